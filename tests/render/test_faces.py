import os

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.render.colours import GOLD, RED
from bot.render.faces import CARD_SIZE, CardFace, Stat, full_card
from bot.render.hands import HandCard, hand_picture
from bot.render.looks import Family, look_of

FAMILY = Family((20, 120, 220), pale=True, trim=GOLD)
MAGENTA = (255, 0, 255)
ART = (300, 250)


def face(card_id="wolf", folders=(), icon="wolf-head", **changes):
    look = look_of(card_id, card_id.title(), icon, FAMILY, folders)
    return CardFace(look, "2", "Beast", "Wild Beast", "Howls.", (Stat("HP", "5", "hearts", RED),))._replace(**changes)


def colours(picture):
    return {colour for _, colour in picture.getcolors(1 << 24)}


def test_long_text_stays_clear_of_the_frame_and_the_stats():
    one, other = (full_card(face(text=f"{word} every Soul. " * 40)) for word in ("Heal", "Wound"))
    left, top, right, bottom = ImageChops.difference(one, other).getbbox()
    assert one.size == CARD_SIZE
    assert left > 32 and right < 568 and top > 466 and bottom < 716


def test_art_from_the_first_folder_that_has_it_replaces_the_icon(tmp_path):
    folders = [tmp_path / name for name in ("missing", "operator", "bundled")]
    for folder, colour in zip(folders[1:], (MAGENTA, RED), strict=True):
        folder.mkdir()
        Image.new("RGB", (30, 50), colour).save(folder / "wolf.png")
    assert full_card(face(folders=folders)).getpixel(ART) == MAGENTA


def test_replaced_art_is_drawn_anew(tmp_path):
    for changed, colour in enumerate((RED, MAGENTA)):
        Image.new("RGB", (30, 50), colour).save(tmp_path / "wolf.png")
        os.utime(tmp_path / "wolf.png", (changed, changed))
        assert colour in colours(hand_picture([HandCard(face(folders=[tmp_path], stats=()))]))


def test_broken_art_leaves_the_icon_and_names_the_file(tmp_path, caplog):
    (tmp_path / "wolf.png").write_text("not a picture")
    assert full_card(face(folders=[tmp_path])) == full_card(face())
    assert "wolf.png" in caplog.text


def test_an_unknown_icon_becomes_a_question_mark():
    assert full_card(face(icon="gone")) == full_card(face(icon="help"))


def test_a_game_can_draw_its_own_emblem_on_cards_and_hands():
    marked = face(emblem=lambda sheet, box: sheet.panel(box, 0, MAGENTA))
    assert MAGENTA in colours(full_card(marked))
    assert MAGENTA in colours(hand_picture([HandCard(marked)]))


@pytest.mark.parametrize("count", [0, 1, 3, 4, 7, 10, 12, 15, 18, 19, 40, 80])
def test_a_hand_of_any_size_is_a_picture_of_modest_size(count):
    picture = hand_picture([HandCard(face(f"wolf-{number}")) for number in range(count)])
    assert picture.mode == "RGB"
    assert picture.width <= 1000 and picture.height <= (760 if count <= 40 else 1010)


@pytest.mark.parametrize("count", [3, 12, 30])
@pytest.mark.parametrize("change", [{"where": "under 1B"}, {"barred": True}, {"face": face("fox")}])
def test_the_last_card_shows_what_it_is_where_it_lies_and_that_it_cannot_be_played(count, change):
    cards = [HandCard(face(f"wolf-{number}")) for number in range(count)]
    plain = hand_picture(cards)
    left, _, _, bottom = ImageChops.difference(
        plain, hand_picture([*cards[:-1], cards[-1]._replace(**change)])
    ).getbbox()
    assert left > plain.width / 2 and bottom > plain.height / 2


def test_an_unplayable_card_is_dimmed():
    bright, dim = (ImageStat.Stat(hand_picture([HandCard(face(), barred=on)]).convert("L")) for on in (False, True))
    assert dim.mean[0] < bright.mean[0] * 0.8


def test_copies_in_a_large_hand_are_stacked_and_counted():
    eleven, twelve = (hand_picture([HandCard(face())] * count) for count in (11, 12))
    assert eleven.size == twelve.size == hand_picture([HandCard(face())]).size
    assert eleven != twelve
