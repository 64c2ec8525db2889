from PIL import ImageChops

from bot.render.encoding import MOST_BYTES, encode
from bot.render.leaderboard import Line, paint

LINE = Line(4, "Ann", 1234, "12–3", 0, 1, False)


def differing(first, second):
    return ImageChops.difference(paint("Game", "Season 1", [first]), paint("Game", "Season 1", [second])).getbbox()


def test_the_longest_name_stays_clear_of_the_record():
    assert differing(LINE, LINE._replace(name="W" * 32))[2] < differing(LINE, LINE._replace(record="999–999–99"))[0]


def test_a_full_page_with_the_viewer_below_it_has_sky_to_its_foot_and_is_small_enough():
    picture = paint("Game", "Season 1", [LINE] * 10, LINE._replace(place=None, progress=0.4, own=True))
    assert picture.getpixel((2, picture.height - 1)) != (0, 0, 0)
    assert len(encode(picture)) <= MOST_BYTES
