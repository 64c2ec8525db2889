import io
import os

from PIL import Image, JpegImagePlugin

from bot.render.encoding import encode

PICTURE = Image.radial_gradient("L").convert("RGB")


def test_pictures_are_jpeg_without_chroma_subsampling():
    decoded = Image.open(io.BytesIO(encode(PICTURE)))
    assert (decoded.format, decoded.size) == ("JPEG", PICTURE.size)
    assert JpegImagePlugin.get_sampling(decoded) == 0


def test_a_system_without_memfd_gets_the_same_file(monkeypatch):
    expected = encode(PICTURE)
    monkeypatch.delattr(os, "memfd_create", raising=False)
    assert encode(PICTURE) == expected
