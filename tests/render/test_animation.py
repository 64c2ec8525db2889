import io
import random

import pytest
from PIL import Image

from bot.render.animation import TooLarge, animate, spread


def noise(number):
    return Image.frombytes("RGB", (160, 20), random.Random(number).randbytes(160 * 20 * 3))


def test_an_animation_shrinks_to_fit_its_limit():
    whole = animate(6, noise, 10**9)
    fitted = animate(6, noise, len(whole) - 1)
    assert len(fitted) < len(whole)
    assert [Image.open(io.BytesIO(data)).n_frames for data in (whole, fitted)] == [6, 6]
    with pytest.raises(TooLarge):
        animate(6, noise, 100)


def test_a_long_run_is_thinned_but_keeps_its_ends():
    assert spread(1000, 4) == [0, 333, 666, 999]
    assert spread(1, 4) == [0]
