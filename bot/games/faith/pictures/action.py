"""The queue and the last move: marked on the field, and spelled out along the foot of the board."""

from collections import Counter
from collections.abc import Mapping, Sequence

from PIL import Image

from bot.games.faith.pictures import pieces
from bot.games.faith.pictures.layout import FAITH, FOOT, TINTS, for_seat
from bot.games.faith.view import LastMove, LinkView, View
from bot.games.presenting import Names
from bot.render.cache import parts
from bot.render.colours import GOLD, INK, IVORY, MIST, RED, WHITE, mix
from bot.render.faces import CardFace
from bot.render.fonts import NARROW, NUMERALS, TITLE
from bot.render.marks import arrowhead, bracket, numbered, words
from bot.render.panels import MARK, line_width, put_line, space, thumbnail
from bot.render.sheet import Box, Sheet, polar

_MOST_TAGS = 4
_MOVES = {
    "play": "played",
    "fuse": "fused",
    "advance": "advanced",
    "retreat": "retreated",
    "equip": "equipped",
    "unequip": "taken off",
    "activate": "activated",
    "attack": "attack",
    "block": "block",
}
_LINKS = {"fusion": "fusion", "activated": "ability", "triggered": "trigger"}


def mark_field(sheet: Sheet, view: View, places: Mapping[str, Box]) -> None:
    """Each item of the queue leaves its number: in a disc on its source, and in a diamond on what it aims at."""
    if not view.queue and not view.attacks and view.last is not None:
        for box in {places[tag] for tag in view.last.tags if tag in places}:
            bracket(sheet, box.grown(-3), MARK)
    marks: Counter[Box] = Counter()
    for number, link in enumerate(view.queue, 1):
        aims = [places[tag] for tag in link.targets if tag in places]
        if link.player is not None:
            aims.append(for_seat(link.player, FAITH))
        source = [places[link.source]] if link.source is not None and link.source in places else []
        for box, aimed in [(box, False) for box in source] + [(box, True) for box in aims]:
            bracket(sheet, box.grown(-3), RED if aimed else MARK)
            at = (max(box.x + 18, box.right - 18 - 30 * marks[box]), box.y + min(box.height / 2, 60))
            sheet.centre(_target(number) if aimed else numbered(number, 32, MARK), at)
            marks[box] += 1


def spell_out(sheet: Sheet, view: View, names: Names, faces: Mapping[str, CardFace]) -> None:
    if view.queue:
        line = _queue(view.queue, names, faces)
    elif view.last is not None:
        line = [words("Last move", TITLE, 26, GOLD), space(), *_move(view.last, names, faces)]
    else:
        line = [words("Bring the opponent's Faith to zero", TITLE, 28, mix(GOLD, INK, 0.25))]
    put_line(sheet, FOOT, line)


@parts
def _target(number: int) -> Image.Image:
    sheet = Sheet((46, 46))
    sheet.polygon([polar(sheet.box.centre, 21, degrees) for degrees in range(0, 360, 90)], RED, INK, 2)
    sheet.text(str(number), sheet.box.centre, NUMERALS, 26, INK, width=24)
    return sheet.image


def _queue(queue: Sequence[LinkView], names: Names, faces: Mapping[str, CardFace]) -> list[Image.Image]:
    """In as much detail as fits. A very long queue loses its oldest items, which resolve last."""
    line: list[Image.Image] = []
    for detail, skipped in [(3, 0), (2, 0), (1, 0), *((0, skipped) for skipped in range(len(queue)))]:
        line = [words("Queue …" if skipped else "Queue", TITLE, 26, GOLD)]
        for number, link in enumerate(queue[skipped:], skipped + 1):
            face = faces[link.card]
            line += [space(), numbered(number, 32, MARK)]
            if detail == 3:
                line.append(_player(link.seat, names))
            line.append(thumbnail(face.look))
            if detail or number == len(queue):
                line.append(words(face.look.name, NARROW, 28, IVORY, 150 if detail == 1 else 260))
            if detail == 3:
                line.append(words(_LINKS.get(link.kind, face.kind or "Hero"), NARROW, 26, face.look.trim))
            if detail >= 2:
                line += _aims(link, names, faces)
        if line_width(line) <= FOOT.width - 16:
            break
    return line


def _aims(link: LinkView, names: Names, faces: Mapping[str, CardFace]) -> list[Image.Image]:
    aims = _tags(link.targets)
    if link.player is not None:
        aims.append(_player(link.player, names))
    if link.aimed_card is not None:
        aims.append(thumbnail(faces[link.aimed_card].look))
    return [arrowhead(0, 24, IVORY), *aims] if aims else []


def _move(move: LastMove, names: Names, faces: Mapping[str, CardFace]) -> list[Image.Image]:
    line = [_player(move.seat, names)]
    if move.card is not None:
        look = faces[move.card].look
        line += [thumbnail(look), words(look.name, NARROW, 30, IVORY, 340)]
    verb = "no block" if move.kind == "block" and not move.tags else _MOVES[move.kind]
    return [*line, words(verb, NARROW, 28, MIST), *_tags(move.tags)]


def _player(seat: int, names: Names) -> Image.Image:
    return words(names[seat], NARROW, 28, mix(TINTS[seat], WHITE, 0.55), 150)


def _tags(tags: Sequence[str]) -> list[Image.Image]:
    line = [pieces.tag(tag, 30) for tag in tags[:_MOST_TAGS]]
    if len(tags) > _MOST_TAGS:
        line.append(words(f"+{len(tags) - _MOST_TAGS}", NARROW, 26, MIST))
    return line
