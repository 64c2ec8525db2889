"""Pictures as files to upload."""

import contextlib
import os
import sys
import tempfile
from typing import IO

from PIL.Image import Image

MOST_BYTES = 350_000


def _table(first: float, step: float) -> list[int]:
    """A quantisation table that grows by `step` from one diagonal to the next."""
    return [min(255, round(first + step * (row + column))) for row in range(8) for column in range(8)]


# JPEG's usual tables are made for photographs. Flatter ones keep letters as sharp in a fifth fewer bytes.
_TABLES = [[_table(8 * coarse, 3.8 * coarse), _table(8 * coarse, 9 * coarse)] for coarse in (1, 1.6, 2.6)]


def encode(image: Image) -> bytes:
    """JPEG without chroma subsampling, which would smear coloured numerals.

    A picture that comes to more than `MOST_BYTES`, as a board full of detailed art may, is encoded more coarsely.
    """
    image = image if image.mode == "RGB" else image.convert("RGB")
    for tables in _TABLES:
        with _scratch_file() as file:
            image.save(file, "JPEG", qtables=tables, subsampling=0)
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
