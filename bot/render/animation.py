"""A run of boards as one GIF that fits a size limit."""

import io
from collections.abc import Callable

from PIL import Image

WIDTHS = (800, 560, 400)
MOST_FRAMES = 150
FRAME_MS, LAST_FRAME_MS = 1100, 4000
_PALETTE_SAMPLES = 6


class TooLarge(ValueError):
    """Even the smallest animation is over the limit."""


def spread(count: int, most: int) -> list[int]:
    """At most that many of `range(count)`, evenly spaced, with the first and the last."""
    return list(range(count)) if count <= most else [round(n * (count - 1) / (most - 1)) for n in range(most)]


def animate(count: int, draw: Callable[[int], Image.Image], limit: int) -> bytes:
    """Frames 0 to `count` - 1. To fit `limit` bytes it gets smaller, and skips more frames."""
    for attempt, width in enumerate(WIDTHS):
        data = _gif(spread(count, MOST_FRAMES >> attempt), draw, width)
        if len(data) <= limit:
            return data
    raise TooLarge(f"{len(data)} bytes at the least")


def _gif(numbers: list[int], draw: Callable[[int], Image.Image], width: int) -> bytes:
    def frame(number: int) -> Image.Image:
        picture = draw(number)
        return picture.resize((width, picture.height * width // picture.width), Image.Resampling.HAMMING)

    # With one palette and no dithering, what did not change between two frames costs next to nothing.
    samples = [frame(numbers[position]).reduce(2) for position in spread(len(numbers), _PALETTE_SAMPLES)]
    sheet = Image.new("RGB", (samples[0].width, samples[0].height * len(samples)))
    for row, sample in enumerate(samples):
        sheet.paste(sample, (0, row * sample.height))
    palette = sheet.quantize(255, Image.Quantize.MEDIANCUT)
    first, *rest = (frame(number).quantize(palette=palette, dither=Image.Dither.NONE) for number in numbers)
    saved = io.BytesIO()
    durations = [FRAME_MS] * len(rest) + [LAST_FRAME_MS]
    first.save(saved, "GIF", save_all=True, append_images=rest, duration=durations if rest else LAST_FRAME_MS, loop=0)
    return saved.getvalue()
