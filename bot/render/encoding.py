"""Pictures as files to upload."""

import contextlib
import os
import sys
import tempfile
from typing import IO

from PIL.Image import Image

MOST_BYTES = 350_000
_QUALITIES = (78, 66, 50)


def encode(image: Image) -> bytes:
    """JPEG without chroma subsampling, which would smear coloured numerals.

    A picture that comes to more than `MOST_BYTES`, as a board full of detailed art may, is encoded more coarsely.
    """
    image = image if image.mode == "RGB" else image.convert("RGB")
    for quality in _QUALITIES:
        with _scratch_file() as file:
            image.save(file, "JPEG", quality=quality, subsampling=0)
            file.seek(0)
            data = file.read()
        if len(data) <= MOST_BYTES:
            break
    return data


def _scratch_file() -> IO[bytes]:
    """Pillow lets go of the GIL only while it writes to a file descriptor, so `BytesIO` will not do."""
    if sys.platform == "linux":
        # Some builds of Python and some sandboxes have no memfd.
        with contextlib.suppress(AttributeError, OSError):
            return os.fdopen(os.memfd_create("picture"), "w+b")
    return tempfile.TemporaryFile()
