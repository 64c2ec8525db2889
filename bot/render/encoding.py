"""Pictures as files to upload."""

import contextlib
import os
import sys
import tempfile
from typing import IO

from PIL.Image import Image

QUALITY = 88


def encode(image: Image) -> bytes:
    """JPEG without chroma subsampling, which would smear coloured numerals."""
    with _scratch_file() as file:
        (image if image.mode == "RGB" else image.convert("RGB")).save(file, "JPEG", quality=QUALITY, subsampling=0)
        file.seek(0)
        return file.read()


def _scratch_file() -> IO[bytes]:
    """Pillow lets go of the GIL only while it writes to a file descriptor, so `BytesIO` will not do."""
    if sys.platform == "linux":
        # Some builds of Python and some sandboxes have no memfd.
        with contextlib.suppress(AttributeError, OSError):
            return os.fdopen(os.memfd_create("picture"), "w+b")
    return tempfile.TemporaryFile()
