"""What lies around the zones: Faith, Wisdom, the piles, what is known of a player, and the turn and round."""

from collections.abc import Mapping

from PIL import Image

from bot.games.faith.pictures.layout import FAITH, NOTES, TINTS, WISDOM, for_seat
from bot.games.faith.view import SideView, View
from bot.games.faith.wording.words import NOTE_NAMES
from bot.render.bars import Line, alarm, count, top_words
from bot.render.cache import parts
from bot.render.colours import BLOOD, BRONZE, GOLD, INK, MIST, RED, SLATE, STEEL, WHITE, mix
from bot.render.fonts import CONDENSED, NARROW, NUMERALS
from bot.render.labels import FIGURE_SIZE, SMALLEST_NAME, name_mask
from bot.render.looks import Look
from bot.render.marks import card_ground
from bot.render.sheet import Box, Sheet
from bot.render.text import line_mask

_LOW_FAITH = 5
_LAMPS = 10
_MOST_NOTES = 3
_PHASES = {"start": "Start", "main": "Main", "attack": "Attack", "block": "Blocking", "blocked": "Combat", "end": "End"}


def put_sideline(sheet: Sheet, seat: int, side: SideView, looks: Mapping[str, Look]) -> None:
    sheet.put(_faith_tile(seat, max(0, side.faith)), *for_seat(seat, FAITH)[:2])
    sheet.put(_wisdom_tile(side.ready, side.wisdom), *for_seat(seat, WISDOM)[:2])
    notes: list[tuple[str, Look | None]] = [(NOTE_NAMES[note], None) for note in side.notes]
    if side.top is not None:
        notes.append(("Top of the deck", looks[side.top]))
    notes += [("Seen in hand", looks[card]) for card in side.shown]
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES - 1 :] = [(f"+{len(notes) - _MOST_NOTES + 1} more", None)]
    elif side.sea and len(notes) < _MOST_NOTES:
        notes.append(("Last into the Sea", looks[side.sea[-1]]))
    pitch = NOTES.width // max(2, len(notes))
    for place, note in enumerate(notes):
        box = for_seat(seat, NOTES._replace(x=NOTES.x + place * pitch, width=pitch - 3))
        sheet.put(_note(*note, box.width), box.x, box.y)


def piles(side: SideView) -> Line:
    return [count("Hand", side.hand), count("Deck", side.deck), count("Sea", len(side.sea)), count("Extra", side.extra)]


def turn_words(view: View) -> tuple[str, str]:
    title = f"Turn {view.turn}" if view.turn else "Set-up"
    if view.result is not None or view.phase == "mulligan":
        return title, ""
    return title, _PHASES[view.phase]


def round_sign(number: int, limit: int | None) -> Image.Image:
    """`number` is 0 before the first round."""
    if limit is None:
        text = f"Round {number}" if number else "No round limit"
    elif number > limit:
        text = f"Tie-break {number - limit}"
    else:
        text = f"Round {number} of {limit}" if number else f"Round limit {limit}"
    return alarm(text) if limit is not None and number >= limit else top_words(text, NARROW, FIGURE_SIZE, MIST)


@parts
def _faith_tile(seat: int, faith: int) -> Image.Image:
    """Opaque."""
    tint, rim = (BLOOD, RED) if faith <= _LOW_FAITH else (mix(TINTS[seat], INK, 0.25), GOLD)
    sheet = Sheet(card_ground(FAITH.size, rim, 3).copy())
    sheet.panel(sheet.box.grown(-3), 3, tint)
    middle = FAITH.height / 2
    sheet.text("Faith", (8, middle), NARROW, FIGURE_SIZE, GOLD, align="left")
    sheet.text(str(faith), (91, middle), NUMERALS, 52, WHITE, width=62)
    return sheet.image


@parts
def _wisdom_tile(ready: int, wisdom: int) -> Image.Image:
    """Opaque. A Wisdom card is alight while ready, hollow once spent, and a dot until it is gained."""
    sheet = Sheet(card_ground(WISDOM.size, BRONZE, 1).copy())
    sheet.text("Wisdom", (5, 20), CONDENSED, 22, GOLD, align="left")
    digits = line_mask(f"{ready}/{wisdom}", NUMERALS, 28)
    sheet.stamp(digits, (WISDOM.width - 3 - digits.width / 2, 19), WHITE if ready else MIST)
    for place in range(_LAMPS):
        lamp = Box(7 + 14 * place, 37, 12, 18)
        if place < wisdom:
            sheet.panel(lamp, 2, GOLD if place < ready else SLATE, None if place < ready else STEEL, 1.4)
        else:
            sheet.disc(lamp.centre, 4, STEEL)
    return sheet.image


@parts
def _note(text: str, card: Look | None, width: int) -> Image.Image:
    """Opaque: a lasting effect, or a card and where it is."""
    sheet = Sheet(Image.new("RGB", (width, NOTES.height), GOLD if card is None else card.shade))
    if card is None:
        sheet.stamp(name_mask(text, width - 6, 2), sheet.box.centre, INK)
    else:
        sheet.text(text, (width / 2, 10), CONDENSED, SMALLEST_NAME, MIST)
        sheet.stamp(name_mask(card.name, width - 6, 1), (width / 2, 29), WHITE)
    return sheet.image
