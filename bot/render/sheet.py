"""Anti-aliased drawing. Pillow's own shapes are jagged, so each is drawn large as a mask and reduced."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.render.cache import masks
from bot.render.colours import Colour, Paint
from bot.render.fonts import Face
from bot.render.icons import icon_mask
from bot.render.text import block_height, fit_block, line_height, line_mask

Point = tuple[float, float]
Size = tuple[int, int]
Align = Literal["left", "centre", "right"]
Fill = Paint | Image.Image
"""A colour, or a picture that is stretched over the shape."""

_OVERSAMPLE = 3
_SHARE_LEFT = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def around(cls, centre: Point, width: int, height: int) -> "Box":
        return cls(round(centre[0] - width / 2), round(centre[1] - height / 2), width, height)

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def edges(self) -> tuple[int, int, int, int]:
        """As Pillow takes a box."""
        return self.x, self.y, self.x + self.width, self.y + self.height

    def grown(self, across: int, down: int | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x - across, self.y - down, self.width + 2 * across, self.height + 2 * down)


class Sheet:
    """A picture being drawn: transparent at first, or an existing RGB or RGBA one, which is changed in place."""

    def __init__(self, start: Size | Image.Image) -> None:
        self.image = start if isinstance(start, Image.Image) else Image.new("RGBA", start)
        self.box = Box(0, 0, *self.image.size)

    def put(self, picture: Image.Image, x: int = 0, y: int = 0) -> None:
        target, source = self.image.im, picture.im
        mode = source.mode
        if target.mode == "RGB" and mode in ("RGB", "RGBA"):
            # A board is a hundred small pastes, and the checks in `Image.paste` take longer than most of them.
            width, height = source.size
            if mode == "RGB":
                target.paste(source, (x, y, x + width, y + height))
            else:
                target.paste(source, (x, y, x + width, y + height), source)
        elif mode == "RGBA":
            self.image.alpha_composite(picture, (x, y))
        else:
            self.image.paste(picture, (x, y))

    def centre(self, picture: Image.Image, at: Point) -> None:
        width, height = picture.size
        self.put(picture, round(at[0] - width / 2), round(at[1] - height / 2))

    def stamp(self, mask: Image.Image, at: Point, colour: Colour) -> None:
        """A plain colour through a mask that is centred on `at`. The picture must be opaque."""
        self.image.paste(colour, (round(at[0] - mask.width / 2), round(at[1] - mask.height / 2)), mask)

    def fill(self, mask: Image.Image, fill: Fill, x: int = 0, y: int = 0) -> None:
        if isinstance(fill, tuple) and len(fill) == 3 and self.image.mode == "RGB":
            self.image.paste(fill, (x, y), mask)
            return
        if isinstance(fill, Image.Image):
            layer = fill.resize(mask.size, Image.Resampling.BILINEAR).convert("RGBA")
        else:
            layer = Image.new("RGBA", mask.size, fill)
        layer.putalpha(ImageChops.multiply(layer.getchannel("A"), mask))
        self.put(layer, x, y)

    def glow(self, mask: Image.Image, colour: Paint, radius: float, x: int = 0, y: int = 0) -> None:
        margin = math.ceil(radius * 2.5)
        wide = mask.crop((-margin, -margin, mask.width + margin, mask.height + margin))
        self.fill(wide.filter(ImageFilter.GaussianBlur(radius)), colour, x - margin, y - margin)

    def panel(self, box: Box, radius: int, fill: Fill | None, outline: Fill | None = None, stroke: float = 2) -> None:
        if fill is not None:
            self.fill(rounded(box.size, radius), fill, box.x, box.y)
        if outline is not None:
            self.fill(rounded(box.size, radius, stroke), outline, box.x, box.y)

    def disc(self, at: Point, size: int, fill: Fill | None, outline: Fill | None = None, stroke: float = 2) -> None:
        self.panel(Box.around(at, size, size), size // 2, fill, outline, stroke)

    def polygon(self, points: Sequence[Point], fill: Fill, outline: Fill | None = None, stroke: float = 2) -> None:
        mask, x, y = path_mask(points)
        self.fill(mask, fill, x, y)
        if outline is not None:
            self.line([*points, *points[:2]], outline, stroke)

    def line(self, points: Sequence[Point], fill: Fill, stroke: float, glow: Paint | None = None) -> None:
        mask, x, y = path_mask(points, stroke)
        if glow is not None:
            self.glow(mask, glow, stroke * 1.5, x, y)
        self.fill(mask, fill, x, y)

    def icon(self, name: str, at: Point, size: int, fill: Fill, glow: Paint | None = None) -> None:
        mask = icon_mask(name, size)
        x, y, *_ = Box.around(at, *mask.size)
        if glow is not None:
            self.glow(mask, glow, max(1.5, size / 14), x, y)
        self.fill(mask, fill, x, y)

    def text(
        self,
        text: str,
        at: Point,
        face: Face,
        size: int,
        fill: Fill,
        *,
        align: Align = "centre",
        width: int | None = None,
        glow: Paint | None = None,
    ) -> int:
        """One line, with the middle of its capitals at the height of `at`. Returns its width."""
        mask = line_mask(text, face, size, width)
        x, y = round(at[0] - mask.width * _SHARE_LEFT[align]), round(at[1] - mask.height / 2)
        if glow is not None:
            self.glow(mask, glow, max(1.5, size / 10), x, y)
        self.fill(mask, fill, x, y)
        return mask.width

    def block(self, text: str, box: Box, face: Face, largest: int, fill: Fill, align: Align = "centre") -> None:
        """Wrapped text, as large as fits, centred vertically."""
        lines, size = fit_block(text, face, largest, box.width, box.height)
        x = box.x + box.width * _SHARE_LEFT[align]
        y = box.y + (box.height - block_height(lines, size)) / 2
        for line in lines:
            if line:
                self.text(line, (x, y + size * 0.56), face, size, fill, align=align)
            y += line_height(line, size)

    def rounded_off(self, radius: int) -> Image.Image:
        """The picture with its corners cut away."""
        self.image.putalpha(ImageChops.multiply(self.image.getchannel("A"), rounded(self.box.size, radius)))
        return self.image


@masks
def rounded(size: Size, radius: int, stroke: float = 0) -> Image.Image:
    """A rounded rectangle, or with `stroke` its outline."""
    large = Image.new("L", (size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE))
    edges = (0, 0, large.width - 1, large.height - 1)
    fill, width = (None, round(stroke * _OVERSAMPLE)) if stroke else (255, 1)
    ImageDraw.Draw(large).rounded_rectangle(edges, radius * _OVERSAMPLE, fill, 255, width)
    return large.reduce(_OVERSAMPLE)


def path_mask(points: Sequence[Point], stroke: float = 0) -> tuple[Image.Image, int, int]:
    """A polygon, or with `stroke` a line, and where its top left corner lies."""
    xs, ys = zip(*points, strict=True)
    left, top = math.floor(min(xs) - stroke), math.floor(min(ys) - stroke)
    width, height = math.ceil(max(xs) + stroke) - left + 1, math.ceil(max(ys) + stroke) - top + 1
    large = Image.new("L", (width * _OVERSAMPLE, height * _OVERSAMPLE))
    path = [((x - left) * _OVERSAMPLE, (y - top) * _OVERSAMPLE) for x, y in points]
    if stroke:
        ImageDraw.Draw(large).line(path, 255, round(stroke * _OVERSAMPLE), "curve")
    else:
        ImageDraw.Draw(large).polygon(path, 255)
    return large.reduce(_OVERSAMPLE), left, top


def gradient(*stops: Paint, across: bool = False) -> Image.Image:
    """A fill that runs evenly through `stops`, from the top down or from left to right."""
    strip = Image.new("RGBA", (1, len(stops)))
    for place, stop in enumerate(stops):
        strip.putpixel((0, place), stop)
    strip = strip.resize((1, 64), Image.Resampling.BILINEAR, (0, 0.5, 1, len(stops) - 0.5))
    return strip.transpose(Image.Transpose.TRANSPOSE) if across else strip


def metal(colour: Colour) -> Image.Image:
    """A fill with the sheen of polished metal."""
    red, green, blue = colour
    light = ((red + 255) // 2, (green + 255) // 2, (blue + 255) // 2)
    return gradient(light, colour, (red * 3 // 4, green * 2 // 3, blue * 3 // 5), colour)


@masks
def spotlight(size: Size) -> Image.Image:
    """A mask that is solid in the middle and fades to nothing at the sides."""
    return _falloff().resize(size, Image.Resampling.BILINEAR)


@masks
def _falloff() -> Image.Image:
    return Image.radial_gradient("L").point(lambda distance: round(255 * max(0, 1 - distance / 180) ** 1.6))


def polar(centre: Point, radius: float, degrees: float) -> Point:
    return centre[0] + radius * math.cos(math.radians(degrees)), centre[1] + radius * math.sin(math.radians(degrees))


def lozenge(box: Box, point: float) -> list[Point]:
    """A plaque whose left and right ends come to a point."""
    left, top, right, bottom = box.edges
    middle = box.centre[1]
    return [
        (left, middle),
        (left + point, top),
        (right - point, top),
        (right, middle),
        (right - point, bottom),
        (left + point, bottom),
    ]
