"""What lies beside the zones: Faith, Wisdom, the piles, what is known of a player, and the turn and round."""

from collections.abc import Mapping

from PIL import Image

from bot.games.faith.pictures import layout
from bot.games.faith.pictures.backdrop import backdrop
from bot.games.faith.pictures.layout import NOTES, ROUND, TINTS, for_seat
from bot.games.faith.view import SideView, View
from bot.games.faith.wording.words import NOTE_NAMES
from bot.render.cache import parts, tiles
from bot.render.colours import BLACK, BLOOD, BRONZE, GOLD, INK, IVORY, MIST, RED, SLATE, STEEL, WHITE, faded, mix
from bot.render.fonts import NARROW, NUMERALS, TITLE
from bot.render.looks import Look
from bot.render.marks import words
from bot.render.panels import pile_counts
from bot.render.sheet import Box, Sheet, gradient, lozenge, metal, polar

_LOW_FAITH = 5
_LAMPS = 10
_NOTE_HEIGHT = 62
_PHASES = {"start": "Start", "main": "Main", "attack": "Attack", "block": "Blocking", "blocked": "Combat", "end": "End"}


def put_sideline(sheet: Sheet, seat: int, side: SideView, looks: Mapping[str, Look]) -> None:
    sheet.put(_faith_tile(seat, side.faith), *for_seat(seat, layout.FAITH)[:2])
    sheet.put(_wisdom_tile(seat, side.ready, side.wisdom), *for_seat(seat, layout.WISDOM)[:2])
    pile_counts(sheet, for_seat(seat, layout.PILES), (side.hand, side.deck, len(side.sea), side.extra))
    notes: list[tuple[str, Look | None]] = [(NOTE_NAMES[note], None) for note in side.notes]
    if side.top is not None:
        notes.append(("Top of the deck", looks[side.top]))
    notes += [("Seen in hand", looks[card]) for card in side.shown]
    room = NOTES.height // _NOTE_HEIGHT
    if len(notes) > room:
        notes[room - 1 :] = [(f"+{len(notes) - room + 1} more", None)]
    elif side.sea and len(notes) < room:
        notes.append(("Last into the Sea", looks[side.sea[-1]]))
    for place, note in enumerate(notes):
        sheet.put(_note(*note), for_seat(seat, NOTES).x, NOTES.y + place * _NOTE_HEIGHT)


def turn_words(view: View) -> tuple[str, str]:
    title = f"Turn {view.turn}" if view.turn else "Set-up"
    if view.result is not None:
        return title, "Duel over"
    return ("Mulligans", "") if view.phase == "mulligan" else (title, _PHASES[view.phase])


@parts
def round_sign(number: int, limit: int | None) -> Image.Image:
    """`number` is 0 before the first round."""
    last = limit is not None and number >= limit
    if limit is None:
        text = f"Round {number}" if number else "No round limit"
    elif number > limit:
        text = f"Tie-break {number - limit}"
    else:
        text = f"Round {number} of {limit}" if number else f"Round limit {limit}"
    sheet = Sheet(ROUND.size)
    sheet.polygon(lozenge(sheet.box.grown(-2), 14), BLOOD if last else INK, metal(GOLD if last else BRONZE), 2)
    sheet.text(text, sheet.box.centre, NARROW, 27, IVORY, width=ROUND.width - 30)
    return sheet.image


def _ground(seat: int, place: Box) -> Sheet:
    sheet = Sheet(backdrop().crop(for_seat(seat, place).edges))
    sheet.panel(sheet.box, 9, faded(INK, 0.72), faded(STEEL, 0.6), 1.4)
    return sheet


@tiles
def _faith_tile(seat: int, faith: int) -> Image.Image:
    sheet = Sheet(_halo(seat, faith <= _LOW_FAITH).copy())
    sheet.centre(words(str(max(0, faith)), NUMERALS, 76, WHITE, 84), (sheet.box.width / 2, 66))
    return sheet.image


@parts
def _halo(seat: int, low: bool) -> Image.Image:
    sheet = _ground(seat, layout.FAITH)
    centre = (sheet.box.width / 2, 66)
    tint, rim = (BLOOD, RED) if low else (TINTS[seat], GOLD)
    sheet.polygon([polar(centre, (64, 52, 59, 52)[step % 4], step * 7.5) for step in range(48)], metal(rim))
    sheet.disc(centre, 102, gradient(tint, mix(tint, INK, 0.75)), INK, 2)
    sheet.text("Faith", (centre[0], 143), TITLE, 28, rim, glow=BLACK)
    return sheet.image


@tiles
def _wisdom_tile(seat: int, ready: int, wisdom: int) -> Image.Image:
    sheet = Sheet(_wisdom_ground(seat).copy())
    middle = sheet.box.width / 2
    sheet.centre(words(f"{ready}/{wisdom}", NUMERALS, 42, WHITE if ready else MIST), (middle, 52))
    for place in range(_LAMPS):
        at = (middle + (place % 5 - 2) * 27, 91 + place // 5 * 34)
        sheet.centre(_lamp(place < wisdom, place < ready), at)
    return sheet.image


@parts
def _wisdom_ground(seat: int) -> Image.Image:
    sheet = _ground(seat, layout.WISDOM)
    sheet.text("Wisdom", (sheet.box.width / 2, 19), TITLE, 26, GOLD, width=sheet.box.width - 12)
    return sheet.image


@parts
def _lamp(owned: bool, ready: bool) -> Image.Image:
    """A Wisdom card: alight while ready, struck through once spent, and a dot until it is gained."""
    sheet = Sheet((24, 31))
    if ready:
        sheet.panel(sheet.box, 4, metal(GOLD))
        sheet.icon("small-fire", sheet.box.centre, 21, mix(BLOOD, INK, 0.4))
    elif owned:
        sheet.panel(sheet.box, 4, SLATE, MIST, 1.7)
        sheet.line([(5, 25), (19, 6)], MIST, 2)
    else:
        sheet.disc(sheet.box.centre, 6, faded(STEEL, 0.7))
    return sheet.image


@parts
def _note(text: str, card: Look | None) -> Image.Image:
    """A lasting effect, or a card and where it is."""
    sheet = Sheet((NOTES.width, _NOTE_HEIGHT - 3))
    if card is None:
        sheet.panel(sheet.box, 7, metal(GOLD))
        sheet.block(text, sheet.box.grown(-5, -1), NARROW, 26, INK)
    else:
        sheet.panel(sheet.box, 7, card.shade, faded(card.trim, 0.6), 1.4)
        sheet.text(text, (7, 11), NARROW, 16, MIST, align="left", width=NOTES.width - 14)
        sheet.block(card.name, Box(7, 19, NOTES.width - 14, 39), NARROW, 25, WHITE, "left")
    return sheet.image
