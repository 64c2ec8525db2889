"""Where `cards/` and `images/` are."""

from pathlib import Path


def data_root() -> Path:
    """The copy inside an installed wheel, or else the repository root."""
    package = Path(__file__).resolve().parent
    bundled = package / "_data"
    return bundled if bundled.is_dir() else package.parent
