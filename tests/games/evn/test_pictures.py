from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import ImageChops, ImageFilter, ImageFont

from bot.engine.cards import CardInfo
from bot.engine.state import Result
from bot.games.evn.pictures import EvnPainter, layout
from bot.games.evn.pictures.cards import KEYWORD_ICONS
from bot.games.evn.view import FighterView, LastMove, LinkView, SideView, SlotView, Spot, View
from bot.games.presenting import Held
from bot.games.registry import bundled
from bot.games.traits import Trait
from bot.render import cache
from bot.render.bars import CORNER, TAG_WIDTH, TOP, plate_box
from bot.render.encoding import MOST_BYTES, encode
from bot.render.fonts import BODY
from bot.render.text import fit_block
from tests.readme_pictures import positions

NAMES = ("Light", "Dark")
STATS = (25, 5, 50)
TREE = (
    ("L", 3, None),
    *((f"2{letter}", 2, "L") for letter in "AB"),
    *((f"1{letter}", 1, "2" + "AB"[place // 2]) for place, letter in enumerate("ABCD")),
    *((f"0{letter}", 0, "1" + "ABCD"[place // 2]) for place, letter in enumerate("ABCDEFGH")),
)
REALMS = ("R1", "R2", "R3")
SHAPE = layout.Shape(" ".join(name for name, _, _ in TREE), " ".join(REALMS))
CATALOGUE = {
    key: CardInfo(id=key, name=key.title(), type=kind, text="Text.", summary="", cost=1, icon=icon, attribute=side)
    for key, kind, icon, side in (
        ("warden", "soul", "knight-helmet", "light"),
        ("hound", "soul", "wolf-head", "dark"),
        ("axe", "armament", "axe", "dark"),
        ("bow", "armament", "crossbow", "light"),
    )
}
PAINTER = EvnPainter(CATALOGUE, {"warden": STATS, "hound": STATS, "axe": (10, 0, 5), "bow": (5, 0, 5)}, ())
SIDE = SideView(
    slots=tuple(SlotView(name=name, rank=rank, parent=parent) for name, rank, parent in TREE),
    realms=tuple(SlotView(name=name, rank=rank) for rank, name in enumerate(REALMS, 1)),
    hand=5,
    deck=20,
)
EMPTY = View(sides=(SIDE, SIDE), phase="combat", turn=3, turn_player=0, deciders=(0,))
ATTACK = LinkView(seat=0, kind="attack", card="warden", source="0B", targets=(Spot(seat=1, slot="1C"),))


def soul(**changes):
    return replace(FighterView(card="warden", stats=STATS, max_hp=50, printed=STATS, line=2), **changes)


def with_side(seat, **changes):
    side = replace(SIDE, **changes)
    return replace(EMPTY, sides=(SIDE, side) if seat else (side, SIDE))


def with_slot(seat, name, **changes):
    def changed(slots):
        return tuple(replace(slot, **changes) if slot.name == name else slot for slot in slots)

    return with_side(seat, slots=changed(SIDE.slots), realms=changed(SIDE.realms))


def name_box(seat):
    return plate_box(seat, layout.HEIGHT)


def box_of(seat, name):
    return layout.slot_boxes(seat, SHAPE)[name]


def difference(one, other):
    """Only what would still be seen in grey, since nothing is told by colour alone."""
    greys = (PAINTER.board(view, NAMES).convert("L") for view in (one, other))
    return ImageChops.difference(*greys).point(lambda level: 255 * (level > 40))


def differs_in(box, one, other):
    return difference(one, other).crop(box.edges).getbbox() is not None


def differs_only_in(box, one, other):
    changed = difference(one, other)
    inside = changed.crop(box.edges).histogram()[255]
    return inside >= 20 and inside == changed.histogram()[255]


SOUL_FACTS = {
    "card": {"card": "hound"},
    "attack": {"stats": (35, 5, 50), "printed": (35, 5, 50)},
    "defence": {"stats": (25, 10, 50), "printed": (25, 10, 50)},
    "raised attack": {"printed": (20, 5, 50)},
    "lowered defence": {"printed": (25, 10, 50)},
    "raised hp": {"printed": (25, 5, 40)},
    "damage": {"max_hp": 70, "printed": (25, 5, 70)},
    "front line": {"line": 1},
    "captured": {"down": True, "line": 0},
    "frozen": {"frozen": True},
    "barred": {"barred": True},
    "armament": {"armament": "axe"},
    "keyword": {"keywords": (Trait("taunt", (0, 1)),)},
}


@pytest.mark.parametrize(("seat", "slot"), [(0, "0C"), (1, "1B"), (0, "2B"), (1, "L"), (0, "R2")])
@pytest.mark.parametrize("fact", SOUL_FACTS)
def test_each_fact_about_a_card_shows_on_its_slot(fact, seat, slot):
    plain, changed = (with_slot(seat, slot, fighter=fighter) for fighter in (soul(), soul(**SOUL_FACTS[fact])))
    assert differs_only_in(box_of(seat, slot).grown(24, 3), plain, changed)


@pytest.mark.parametrize("fighter", [None, soul(), soul(down=True)], ids=["empty", "active", "captured"])
@pytest.mark.parametrize("fact", ["proactive", "frozen", "ambush"])
@pytest.mark.parametrize(("seat", "slot"), [(1, "0H"), (0, "1A")])
def test_each_fact_about_a_slot_shows_whatever_lies_on_it(fact, fighter, seat, slot):
    plain, changed = with_slot(seat, slot, fighter=fighter), with_slot(seat, slot, fighter=fighter, **{fact: True})
    assert differs_only_in(box_of(seat, slot).grown(8, 3), plain, changed)


def test_a_blocked_slot_is_crossed_out():
    assert differs_only_in(box_of(1, "0D"), EMPTY, with_slot(1, "0D", blocked=True))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (soul(down=True), soul(down=True, card="hound")),
        (soul(armament="axe"), soul(armament="bow")),
        (soul(line=1), soul(line=1, attacks_left=1)),
        (soul(printed=(20, 5, 50)), soul(printed=(30, 5, 50))),
    ],
    ids=["captured name", "which armament", "ready to attack", "raised or lowered"],
)
def test_like_things_are_told_apart(one, other):
    views = (with_slot(0, "0A", fighter=fighter) for fighter in (one, other))
    assert differs_only_in(box_of(0, "0A").grown(24, 3), *views)


def test_each_keyword_has_a_badge_of_its_own():
    views = [with_slot(0, "1A", fighter=soul(keywords=(Trait(keyword),))) for keyword in KEYWORD_ICONS]
    assert len({PAINTER.board(view, NAMES).tobytes() for view in views}) == len(KEYWORD_ICONS)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(
    "change", [{"hand": 6}, {"deck": 19}, {"elysium": ("axe",)}, {"exile": ("axe",)}, {"turns_left": 2}], ids=str
)
def test_piles_and_decked_out_show_on_their_side(seat, change):
    assert differs_only_in(name_box(seat), EMPTY, with_side(seat, **change))


def test_an_event_is_named_at_the_top_with_its_side():
    views = [EMPTY, with_side(1, event="bow"), with_side(1, event="axe"), with_side(0, event="bow")]
    assert all(differs_only_in(TOP, one, other) for one, other in combinations(views, 2))


@pytest.mark.parametrize("change", [{"turn": 4}, {"phase": "emplacement"}, {"phase": "redraw"}], ids=str)
def test_turn_and_phase_stand_at_the_top(change):
    assert differs_only_in(TOP, EMPTY, replace(EMPTY, **change))


def test_whose_move_it_is_stands_beside_their_name():
    assert differs_only_in(name_box(1), EMPTY, replace(EMPTY, deciders=(0, 1)))


def test_a_long_name_stays_on_its_plate():
    changed = ImageChops.difference(PAINTER.board(EMPTY, NAMES), PAINTER.board(EMPTY, ("W" * 32, "Dark")))
    assert changed.getbbox()[2] < name_box(0).right - TAG_WIDTH


@pytest.mark.parametrize(
    "change",
    [
        {"chain": (ATTACK,)},
        {
            "last": LastMove(
                seat=0, kind="attack", card="warden", source=Spot(seat=0, slot="0B"), targets=ATTACK.targets
            )
        },
    ],
    ids=["chain", "last move"],
)
def test_an_attack_is_marked_at_both_ends(change):
    view = replace(EMPTY, **change)
    assert all(differs_in(box, EMPTY, view) for box in (box_of(0, "0B"), box_of(1, "1C")))
    assert not differs_in(box_of(0, "0G"), EMPTY, view)


@pytest.mark.parametrize(
    "change", [{"card": "hound"}, {"kind": "activated"}, {"source": "0C"}, {"targets": ()}], ids=str
)
def test_the_chain_is_spelled_out(change):
    assert differs_in(TOP, *(replace(EMPTY, chain=(link,)) for link in (ATTACK, replace(ATTACK, **change))))


def test_a_negated_link_is_marked():
    assert differs_in(TOP, replace(EMPTY, chain=(ATTACK,)), replace(EMPTY, chain=(replace(ATTACK, negated=True),)))


@pytest.mark.parametrize("length", [1, 3, 6, 20])
def test_the_newest_link_shows_however_long_the_chain(length):
    one, other = (
        replace(EMPTY, chain=(*[ATTACK] * length, LinkView(seat=1, kind="ambush", card=card)))
        for card in ("hound", "warden")
    )
    assert differs_only_in(TOP._replace(x=4, width=CORNER.x - 4), one, other)


def test_the_result_names_the_winner_and_the_ending():
    results = [None, Result(0, "capture"), Result(1, "capture"), Result(1, "surrender"), Result(None, "capture")]
    boards = [PAINTER.board(replace(EMPTY, deciders=(), result=result), NAMES) for result in results]
    assert len({board.crop(TOP.edges).tobytes() for board in boards}) == len(results)


def shape(rows, realms):
    souls = [f"{rows - 1 - row}{chr(ord('A') + place)}" for row in range(rows) for place in range(2**row)]
    return layout.Shape(" ".join(souls), " ".join(f"R{number}" for number in range(realms)))


SHAPES = [(4, 3), (2, 0), (3, 1), (4, 6), (5, 3)]


@pytest.mark.parametrize(("rows", "realms"), SHAPES)
def test_every_slot_of_an_operators_tree_shows_its_card(rows, realms):
    souls, lands = (names.split() for names in shape(rows, realms))
    parents = dict(zip(souls[1:], (souls[place // 2] for place in range(len(souls) - 1)), strict=True))

    def view(fighter):
        slots = [SlotView(name=name, rank=0, parent=parents.get(name), fighter=fighter) for name in souls + lands]
        side = replace(SIDE, slots=tuple(slots[: len(souls)]), realms=tuple(slots[len(souls) :]))
        return replace(EMPTY, sides=(side, side))

    for change in ({"stats": (25, 5, 45)}, {"armament": "axe"}):
        changed = difference(view(soul()), view(soul(**change)))
        assert all(changed.crop(box.edges).getbbox() for box in layout.slot_boxes(1, shape(rows, realms)).values())


@pytest.mark.parametrize(("rows", "realms"), SHAPES)
def test_no_two_tiles_overlap(rows, realms):
    boxes = [box.grown(0, 1) for seat in (0, 1) for box in layout.slot_boxes(seat, shape(rows, realms)).values()]
    boxes += [name_box(0), name_box(1), TOP._replace(width=CORNER.x), CORNER]
    for place, one in enumerate(boxes):
        for other in boxes[place + 1 :]:
            assert one.right <= other.x or other.right <= one.x or one.bottom <= other.y or other.bottom <= one.y


def test_pictures_are_rgb_and_of_the_agreed_sizes():
    pictures = [PAINTER.board(EMPTY, NAMES), PAINTER.card("axe"), PAINTER.hand([Held("axe"), Held("hound")])]
    assert [picture.mode for picture in pictures] == ["RGB"] * 3
    assert pictures[0].size == (800, 720)


def test_a_new_arrangement_of_known_cards_needs_no_text_drawing_or_blur(monkeypatch):
    PAINTER.board(with_slot(0, "1A", fighter=soul(keywords=(Trait("range"),), armament="axe")), NAMES)
    monkeypatch.delattr(ImageFont.FreeTypeFont, "getmask2")
    monkeypatch.delattr(ImageFilter, "GaussianBlur")
    view = with_slot(1, "1A", fighter=soul(keywords=(Trait("range"),)))
    assert differs_in(box_of(1, "1A"), view, with_slot(1, "1A", fighter=soul(armament="axe")))


def test_a_board_is_the_same_from_cold_caches_in_many_threads():
    views = [with_slot(seat, "1B", fighter=soul(**facts)) for seat in (0, 1) for facts in SOUL_FACTS.values()][::3]
    expected = [PAINTER.board(view, NAMES) for view in views]
    for kept in (cache.parts, cache.tiles, cache.masks):
        kept.clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda view: PAINTER.board(view, NAMES), views)) == expected


def test_every_position_of_a_real_duel_is_drawn_and_is_small_enough():
    edition = bundled("evn")
    boards = (edition.painter.board(view, NAMES) for view in positions(edition, 2))
    sizes = [len(encode(board)) for number, board in enumerate(boards) if number % 10 == 0]
    assert len(set(sizes)) > 3
    assert max(sizes) <= MOST_BYTES


def test_every_cards_text_is_large_enough_to_read():
    sizes = [fit_block(card.text, BODY, 32, 500, 230)[1] for card in bundled("evn").game.catalogue.values()]
    assert min(sizes) >= 22
