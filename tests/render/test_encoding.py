import io
import os
import random

from PIL import Image, JpegImagePlugin

from bot.render.encoding import MOST_BYTES, encode

PICTURE = Image.radial_gradient("L").convert("RGB")


def test_pictures_are_jpeg_without_chroma_subsampling():
    decoded = Image.open(io.BytesIO(encode(PICTURE)))
    assert (decoded.format, decoded.size) == ("JPEG", PICTURE.size)
    assert JpegImagePlugin.get_sampling(decoded) == 0


def test_a_system_without_memfd_gets_the_same_file(monkeypatch):
    expected = encode(PICTURE)
    monkeypatch.delattr(os, "memfd_create", raising=False)
    assert encode(PICTURE) == expected


def test_a_very_detailed_picture_is_encoded_more_coarsely_to_stay_small():
    noise = Image.frombytes("RGB", (640, 480), random.Random(0).randbytes(640 * 480 * 3))
    assert len(encode(noise)) <= MOST_BYTES
