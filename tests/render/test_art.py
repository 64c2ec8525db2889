"""Picture files as cameras, scanners and editors save them."""

import struct
import zlib

import pytest
from PIL import ExifTags, Image, ImageFile

from bot.games.checking import faults_of
from bot.render import art
from bot.render.cache import artwork
from bot.render.colours import GOLD
from bot.render.looks import Family, look_of, plain_portrait, portrait

RED, BLUE, BLACK, GREY = (255, 0, 0), (0, 0, 255), (0, 0, 0), (128, 128, 128)


@pytest.fixture(autouse=True)
def no_copies(monkeypatch):
    monkeypatch.setattr(art, "copies_folder", None)


@pytest.fixture
def decoded(monkeypatch):
    """The size of each picture that is decoded from now on."""
    sizes, load = [], ImageFile.ImageFile.load

    def counting(file):
        if file.tile:
            sizes.append(file.size)
        return load(file)

    monkeypatch.setattr(ImageFile.ImageFile, "load", counting)
    return sizes


def halves(mode, top, bottom, size=(40, 40)):
    picture = Image.new(mode, size)
    picture.paste(Image.new(mode, (size[0], size[1] // 2), top))
    picture.paste(Image.new(mode, (size[0], size[1] // 2), bottom), (0, size[1] // 2))
    return picture


def paletted():
    picture = halves("P", 0, 1)
    picture.putpalette([*RED, *BLUE])
    return picture


def drawn(folder, size=(40, 40), draw=portrait):
    return draw(look_of("wolf", "Wolf", "wolf-head", Family((20,), True, GOLD), [folder]), size, (20, 20), 20)


def near(colour):
    return pytest.approx(colour, abs=3)


def png_header(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
        + chunk(b"IDAT", b"")
    )


MODES = {
    "16-bit grey": (halves("I;16", 32896, 0), {}, GREY, BLACK),
    "dark 16-bit grey": (halves("I;16", 200, 0), {}, (1, 1, 1), BLACK),
    "16-bit grey with a clear level": (halves("I;16", 32896, 60000), {"transparency": 60000}, GREY, BLACK),
    "big-endian 16-bit grey": (halves("I;16B", 32896, 0), {"format": "TIFF"}, GREY, BLACK),
    "32-bit grey": (halves("I", 32896, 0), {"format": "TIFF"}, GREY, BLACK),
    "float to 1": (halves("F", 0.5, 0), {"format": "TIFF"}, GREY, BLACK),
    "float to 255": (halves("F", 128, 0), {"format": "TIFF"}, GREY, BLACK),
    "one bit": (halves("1", 1, 0), {}, (255, 255, 255), BLACK),
    "grey": (halves("L", 128, 0), {}, GREY, BLACK),
    "grey with alpha": (halves("LA", (255, 128), (255, 0)), {}, GREY, BLACK),
    "palette": (paletted(), {}, RED, BLUE),
    "palette with a clear colour": (paletted(), {"transparency": 1}, RED, BLACK),
    "palette with alpha": (paletted(), {"transparency": bytes([128, 255])}, (128, 0, 0), BLUE),
    "RGB with a clear colour": (halves("RGB", RED, BLUE), {"transparency": BLUE}, RED, BLACK),
    "RGBA": (halves("RGBA", (*RED, 255), (*BLUE, 0)), {}, RED, BLACK),
    "CMYK": (halves("CMYK", (0, 255, 255, 0), (255, 255, 0, 0)), {"format": "JPEG", "quality": 95}, RED, BLUE),
    "WebP": (halves("RGBA", (*RED, 255), (*BLUE, 0)), {"format": "WEBP", "lossless": True}, RED, BLACK),
}


@pytest.mark.parametrize("draw", [portrait, plain_portrait])
@pytest.mark.parametrize(("picture", "how", "top", "bottom"), MODES.values(), ids=MODES)
def test_every_mode_shows_its_own_colours(tmp_path, draw, picture, how, top, bottom):
    picture.save(tmp_path / "wolf.png", **how)
    shown = drawn(tmp_path, draw=draw)
    assert shown.mode == "RGB" and (shown.getpixel((20, 4)), shown.getpixel((20, 36))) == (near(top), near(bottom))


@pytest.mark.parametrize("ending", ["jpg", "png", "webp"])
def test_a_photo_that_was_taken_sideways_is_upright(tmp_path, ending):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    halves("RGB", RED, BLUE, (1000, 750)).save(path := tmp_path / f"wolf.{ending}", exif=exif)
    small = art.shrink(path)
    assert small.size == (672, 896) and (small.getpixel((9, 400)), small.getpixel((660, 400))) == (
        near(BLUE),
        near(RED),
    )


def test_a_large_picture_is_shrunk_without_seams(tmp_path):
    Image.new("I;16", (2051, 2303), 32896).save(path := tmp_path / "wolf.png", compress_level=1)
    assert art.shrink(path).getcolors() == [(672 * 755, GREY)]


def test_a_photo_is_decoded_once_for_all_sizes_and_at_a_fraction_of_its_own(tmp_path, decoded):
    Image.new("L", (8000, 6000), 128).save(tmp_path / "wolf.jpg")
    assert [drawn(tmp_path, (side, side)).getpixel((5, 5)) for side in (30, 44, 536)] == [GREY] * 3
    assert decoded == [(1000, 750)]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("side", "says"), [(9000, "9,000 x 9,000 is over 80,000,000"), (10_000, "is over"), (50_000, "too many pixels")]
)
def test_a_picture_past_the_limit_is_refused_undecoded_and_by_name(tmp_path, decoded, caplog, side, says):
    (tmp_path / "faith").mkdir()
    (path := tmp_path / "faith/noah.png").write_bytes(png_header(side, side))
    (fault,) = faults_of("faith", tmp_path)
    assert fault.startswith(f"{path}: ") and says in fault and "scale it down" in fault
    assert list(art.keep_copies([path], tmp_path / "copies")) == [path] and fault in caplog.text
    assert decoded == []


def test_a_progressive_jpeg_counts_with_all_its_pixels(tmp_path):
    Image.new("L", (9100, 9000)).save(path := tmp_path / "wolf.jpg", progressive=True)
    with pytest.raises(art.Unusable, match="9,100 x 9,000 is over"):
        art.shrink(path)


def test_a_copy_spares_later_starts_the_original_and_goes_with_it(tmp_path, decoded):
    path, copies = tmp_path / "wolf.png", tmp_path / "copies"
    halves("RGB", RED, BLUE, (1400, 1400)).save(path)
    without = drawn(tmp_path)
    list(art.keep_copies([path], copies))
    artwork.clear()
    decoded.clear()
    list(art.keep_copies([path], copies))
    assert drawn(tmp_path).tobytes() == without.tobytes() and decoded == [(672, 672)]

    (copy,) = copies.iterdir()
    copy.write_bytes(b"")
    artwork.clear()
    assert drawn(tmp_path).tobytes() == without.tobytes()
    list(art.keep_copies([path], copies))
    assert copy.stat().st_size

    Image.new("RGB", (50, 50), GREY).save(path)
    list(art.keep_copies([path], copies))
    assert drawn(tmp_path).getpixel((5, 5)) == GREY and not list(copies.iterdir())


def test_art_is_drawn_although_no_copy_can_be_kept(tmp_path, caplog):
    Image.new("RGB", (700, 700), RED).save(path := tmp_path / "wolf.png")
    list(art.keep_copies([path], path / "copies"))
    assert "cannot be kept" in caplog.text and drawn(tmp_path).getpixel((5, 5)) == RED


def test_a_png_of_8000_pixels_is_shrunk_and_a_webp_has_a_lower_limit(tmp_path, monkeypatch):
    Image.new("L", (8000, 8000), 128).save(tmp_path / "wolf.png", compress_level=1)
    shrunk = art.shrink(tmp_path / "wolf.png")
    assert shrunk.size == (art.SIDE, art.SIDE) and shrunk.getpixel((300, 300)) == (128, 128, 128)
    monkeypatch.setattr(art, "MOST_WEBP_PIXELS", 9_999)
    Image.new("RGB", (100, 100)).save(tmp_path / "wolf.webp")
    with pytest.raises(art.Unusable, match="100 x 100 is over 9,999"):
        art.shrink(tmp_path / "wolf.webp")
