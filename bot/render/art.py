"""An operator's picture files, each shrunk once to the most that any card shows of it."""

import contextlib
import hashlib
import logging
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import ExifTags, Image, ImageMath, ImageOps

from bot.render.cache import artwork

log = logging.getLogger(__name__)

SIDE = 672
"""Of a shrunk picture's shorter side. A full card shows at most 536 x 662."""
MOST_PIXELS = 80_000_000
"""That are decoded, at four bytes each."""
MOST_WEBP_PIXELS = 25_000_000
"""Its decoder holds four copies."""
_STRIP_PIXELS = 1_000_000
_SCALE_DOWN = "scale it down to about 700 across"
_UNREADABLE = (OSError, ValueError, SyntaxError)

copies_folder: Path | None = None
"""Where `keep_copies` has left shrunk pictures. A process that draws for another takes over its value."""


class Unusable(ValueError):
    """Names the file, and says what to do."""


@artwork
def read(path: str, changed: int) -> Image.Image:
    """As `shrink`, from a copy if there is one. `changed` is the file's time in nanoseconds."""
    if copies_folder is not None:
        copy = copies_folder / _copy_name(Path(path), changed)
        try:
            with Image.open(copy) as file:
                return file.convert("RGB")
        except _UNREADABLE:
            with contextlib.suppress(OSError):
                copy.unlink()  # if it is there, it is damaged, and the next start makes it again
    return shrink(Path(path))


def shrink(path: Path) -> Image.Image:
    """Upright, in RGB and on black. Raises `Unusable`."""
    with _opened(path) as file:
        # Whole, a change of mode or a resize would hold several more copies of it.
        step = max(1, min(file.size) // SIDE)
        rows = step * max(1, _STRIP_PIXELS // (file.width * step))
        small, white = Image.new("RGB", (-(-file.width // step), -(-file.height // step))), _white_level(file)
        for top in range(0, file.height, rows):
            strip = file.crop((0, top, file.width, min(top + rows, file.height)))
            small.paste(_on_black(strip, white).reduce(step), (0, top // step))
        if (scale := SIDE / min(small.size)) < 1:
            small = small.resize((round(small.width * scale), round(small.height * scale)), Image.Resampling.LANCZOS)
        small.getexif()[ExifTags.Base.Orientation] = file.getexif().get(ExifTags.Base.Orientation, 1)
        ImageOps.exif_transpose(small, in_place=True)
    return small


def keep_copies(paths: Iterable[Path], folder: Path) -> Iterator[Path]:
    """Leave a shrunk copy of each large picture in `folder` for `read`, and drop those of earlier pictures.

    Yields each path when it is done, so that the caller can stop in between.
    """
    global copies_folder
    copies_folder, wanted = folder, set()
    try:
        for path in paths:
            wanted.add(copy := folder / _copy_name(path, path.stat().st_mtime_ns))
            try:
                if not copy.exists() and _is_large(path):
                    _save(shrink(path), copy)
            except Unusable as error:
                log.warning("%s. Its card shows its icon", error)
            yield path
        for outdated in set(folder.glob("shrunk-*")) - wanted:
            outdated.unlink()
    except OSError as error:
        log.warning("shrunk art cannot be kept in %s (%s), so boards are slower at first", folder, error.strerror)


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    """Not yet decoded, and known to be within the limit."""
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            file = Image.open(path)
        with file:
            width, height = file.size
            file.draft(None, (SIDE, SIDE))
            # A JPEG is decoded at as little as an eighth of its size, but a progressive one is held whole for that.
            most = MOST_WEBP_PIXELS if file.format == "WEBP" else MOST_PIXELS
            if (width * height if file.info.get("progressive") else file.width * file.height) > most:
                raise Unusable(f"{path}: {width:,} x {height:,} is over {most:,} pixels; {_SCALE_DOWN}")
            yield file
    except Unusable:
        raise
    except Image.DecompressionBombError:
        raise Unusable(f"{path}: has too many pixels; {_SCALE_DOWN}") from None
    except _UNREADABLE:
        raise Unusable(f"{path}: cannot be opened as a picture; save it again as PNG or JPEG") from None


def _white_level(file: Image.Image) -> float | None:
    """For greys of more than 8 bits, which Pillow clips instead of scaling. Only 16 bits say what white is."""
    if file.mode.startswith("I;16"):
        return 65535
    if file.mode not in ("I", "F"):
        return None
    brightest = file.getextrema()[1]
    assert isinstance(brightest, int | float)
    return next((level for level in (1, 255, 65535) if brightest <= level), brightest)


def _on_black(strip: Image.Image, white: float | None) -> Image.Image:
    if white is not None:
        deep = strip if strip.mode == "F" else strip.convert("I")
        if (clear := strip.info.get("transparency")) is not None:
            deep = ImageMath.lambda_eval(lambda it: it["deep"] * (it["deep"] != clear), deep=deep)
        grey = deep.convert("F").point(lambda level: level * (255 / white) + 0.5).convert("L")
        return Image.merge("RGB", [grey] * 3)
    if not strip.has_transparency_data:
        return strip.convert("RGB")
    ground, layer = Image.new("RGB", strip.size), strip.convert("RGBA")
    ground.paste(layer, mask=layer)
    return ground


def _is_large(path: Path) -> bool:
    with _opened(path) as file:
        return min(file.size) >= SIDE


def _save(picture: Image.Image, copy: Path) -> None:
    """Without loss, so that a board is the same with and without the copy."""
    copy.parent.mkdir(exist_ok=True)
    draft = copy.with_suffix(".part")
    picture.save(draft, "PNG", compress_level=1)
    draft.replace(copy)


def _copy_name(path: Path, changed: int) -> str:
    about = f"{path.absolute()!a} {changed} {SIDE}"
    return f"shrunk-{hashlib.sha256(about.encode()).hexdigest()[:32]}.png"
