from PIL import Image, ImageChops

from bot.render import bars, cache
from bot.render.banners import Standing, name_plate
from bot.render.sheet import Sheet

TO_MOVE = Standing("TO MOVE", "broadsword", lit=True)


def plate(name, on_right=False):
    return name_plate(name, TO_MOVE, (460, 56), (30, 104, 170), on_right)


def test_more_players_take_no_room_from_the_parts_of_boards():
    plate("First")
    before = cache.parts.size, cache.masks.size
    for number in range(20):
        plate(f"Player {number}")
    assert (cache.parts.size, cache.masks.size) == before


def test_a_long_name_keeps_clear_of_the_standing():
    left, _, right, _ = ImageChops.difference(plate("W" * 32), plate("")).getbbox()
    assert 0 < left < right <= 264
    left, _, right, _ = ImageChops.difference(plate("W" * 32, True), plate("", True)).getbbox()
    assert 196 <= left < right < 460


def test_more_players_on_a_boards_plates_take_no_room_from_its_parts():
    sheet = Sheet(Image.new("RGB", (bars.WIDTH, 200)))
    bars.put_plate(sheet, 0, "First", TO_MOVE, (30, 104, 170), [])
    before = cache.parts.size, cache.masks.size
    for number in range(20):
        bars.put_plate(sheet, 0, f"Player {number}", TO_MOVE, (30, 104, 170), [])
    assert (cache.parts.size, cache.masks.size) == before
