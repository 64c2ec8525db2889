from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from bot.render.cache import PictureCache


def squares(limit):
    cache, drawn = PictureCache(limit), []

    @cache
    def square(shade):
        drawn.append(shade)
        return Image.new("RGB", (100, 100), (shade, 0, 0))

    return cache, square, drawn


def test_a_full_cache_forgets_what_was_used_longest_ago():
    _, square, drawn = squares(90_000)
    for shade in (1, 2, 1, 3, 1, 2):
        square(shade)
    assert drawn == [1, 2, 3, 2]


def test_a_picture_larger_than_the_cache_is_drawn_but_not_kept():
    cache, square, _ = squares(1_000)
    assert square(7).getpixel((0, 0)) == (7, 0, 0)
    assert cache.size == 0


def test_threads_get_their_own_pictures_and_keep_to_the_limit():
    cache, square, _ = squares(200_000)
    shades = [number * number % 11 for number in range(500)]
    with ThreadPoolExecutor(4) as pool:
        assert [picture.getpixel((0, 0))[0] for picture in pool.map(square, shades)] == shades
    assert 0 < cache.size <= 200_000
