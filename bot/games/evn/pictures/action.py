"""The chain and the last move: marked on the field, and spelled out along the foot of the board."""

from collections.abc import Mapping, Sequence

from PIL import Image

from bot.games.evn.pictures import pieces
from bot.games.evn.pictures.layout import FOOT, TINTS
from bot.games.evn.view import LastMove, LinkView, Spot, View
from bot.render.cache import parts
from bot.render.colours import GOLD, INK, IVORY, MIST, RED, WHITE, mix
from bot.render.fonts import NARROW, NUMERALS, TITLE
from bot.render.looks import Look
from bot.render.marks import arrowhead, bracket, crosshair, no_entry, numbered, trail, words
from bot.render.panels import MARK, line_width, put_line, space, thumbnail
from bot.render.sheet import Box, Sheet

Places = Sequence[Mapping[str, Box]]
"""By seat and slot, the box of what is drawn there."""

_MOST_TARGETS = 3
_MOVES = {
    "recruit": "recruited",
    "attack": "attacked",
    "cast": "cast",
    "invoke": "invoked",
    "equip": "equipped",
    "set": "Ambush set",
    "spring": "sprung",
    "activate": "activated",
}
_LINKS = {
    "attack": "attacks",
    "event": "Event",
    "ambush": "Ambush",
    "activated": "effect",
    "triggered": "trigger",
    "reinforcement": "Reinforcement",
}


def mark_field(sheet: Sheet, view: View, places: Places) -> None:
    if not view.chain and view.last is not None:
        _mark(sheet, view.last.seat, view.last.source, view.last.targets, places)
    for link in view.chain:
        _mark(sheet, link.seat, _source(link), () if link.negated else link.targets, places)
    stacked: dict[Box, int] = {}
    for number, link in enumerate(view.chain, 1):
        if link.source is not None:
            box = places[link.seat][link.source]
            earlier = stacked[box] = stacked.get(box, -1) + 1
            sheet.centre(numbered(number, 32, MARK), (_towards_rift(link.seat, box, 13 + 24 * earlier), box.y + 13))


def spell_out(sheet: Sheet, view: View, looks: Mapping[str, Look]) -> None:
    if view.chain:
        line = _chain(view.chain, looks)
    elif view.last is not None:
        line = [words("Last move", TITLE, 26, GOLD), space(), *_move(view.last, looks)]
    else:
        line = [words("Capture the opposing Leader", TITLE, 28, mix(GOLD, INK, 0.25))]
    put_line(sheet, FOOT, line)


def _mark(sheet: Sheet, seat: int, source: Spot | None, targets: Sequence[Spot], places: Places) -> None:
    start = None if source is None else places[source.seat][source.slot]
    for target in targets:
        box = places[target.seat][target.slot]
        hostile = target.seat != seat
        if start is not None:
            trail(sheet, start.centre, box.centre, RED if hostile else MARK, [*places[0].values(), *places[1].values()])
        bracket(sheet, box, RED if hostile else MARK)
        if hostile:
            sheet.centre(crosshair(32, RED), (_towards_rift(target.seat, box, 14), box.bottom - 13))
    if start is not None:
        bracket(sheet, start, MARK)


def _towards_rift(seat: int, box: Box, distance: int) -> int:
    return box.x - distance if seat else box.right + distance


def _chain(chain: Sequence[LinkView], looks: Mapping[str, Look]) -> list[Image.Image]:
    """In as much detail as fits. A very long chain loses its oldest links."""
    line: list[Image.Image] = []
    for detail, skipped in [(2, 0), (1, 0), *((0, skipped) for skipped in range(len(chain)))]:
        line = [words("Chain …" if skipped else "Chain", TITLE, 26, GOLD)]
        for number, link in enumerate(chain[skipped:], skipped + 1):
            look = looks[link.card]
            line += [space(), numbered(number, 32, MARK), thumbnail(look)]
            if detail:
                line.append(words(look.name, NARROW, 28, IVORY, 240 if detail == 2 else 130))
            if detail == 2:
                line.append(words("negated" if link.negated else _LINKS[link.kind], NARROW, 26, MIST))
            line += [no_entry(32)] if link.negated else _route(_source(link), link.targets if detail else ())
        if line_width(line) <= FOOT.width - 16:
            break
    return line


def _move(move: LastMove, looks: Mapping[str, Look]) -> list[Image.Image]:
    if move.card is None:
        card = [pieces.face_down(38)]
    else:
        card = [thumbnail(looks[move.card]), words(looks[move.card].name, NARROW, 30, IVORY, 360)]
    return [*card, words(_MOVES[move.kind], NARROW, 28, MIST), *_route(move.source, move.targets)]


def _route(source: Spot | None, targets: Sequence[Spot]) -> list[Image.Image]:
    line = [] if source is None else [_slot_chip(source.seat, source.slot)]
    targets = [target for target in targets if target != source]
    if line and targets:
        line.append(arrowhead(0, 24, IVORY))
    line += [_slot_chip(target.seat, target.slot) for target in targets[:_MOST_TARGETS]]
    if len(targets) > _MOST_TARGETS:
        line.append(words(f"+{len(targets) - _MOST_TARGETS}", NARROW, 26, MIST))
    return line


def _source(link: LinkView) -> Spot | None:
    return None if link.source is None else Spot(seat=link.seat, slot=link.source)


@parts
def _slot_chip(seat: int, name: str) -> Image.Image:
    """A slot's name on a sign that points to its side of the board."""
    sheet = Sheet((58, 38))
    outline = [(1.0, 19.0), (13, 2), (56, 2), (56, 36), (13, 36)]
    sheet.polygon([(58 - x if seat else x, y) for x, y in outline], TINTS[seat], mix(TINTS[seat], WHITE, 0.5), 1.4)
    sheet.text(name, (25 if seat else 33, 19), NUMERALS, 28, WHITE, width=40)
    return sheet.image
