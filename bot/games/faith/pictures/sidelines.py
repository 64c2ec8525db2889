"""What lies around the zones: Faith, Wisdom, the piles, what is known of a player, and the turn and round."""

from collections.abc import Mapping

from PIL import Image

from bot.games.faith.pictures.layout import FAITH, NOTES, TINTS, WISDOM, for_seat
from bot.games.faith.pictures.pieces import shortened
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
_PLACES = 3
"""For notes. Each takes a card, or two lasting effects."""
_PHASES = {"start": "Start", "main": "Main", "attack": "Attack", "block": "Blocking", "blocked": "Combat", "end": "End"}
_SHORTER = {NOTE_NAMES["truce"]: "Heroes safe", NOTE_NAMES["cheaper"]: "Card discount"}
"""For notes that share a place, and so have one line each."""

_Note = tuple[tuple[str, ...], Look | None]
"""Lines of text, and the card that they are about."""


def put_sideline(sheet: Sheet, seat: int, side: SideView, looks: Mapping[str, Look]) -> None:
    sheet.put(_faith_tile(seat, max(0, side.faith)), *for_seat(seat, FAITH)[:2])
    sheet.put(_wisdom_tile(side.ready, side.wisdom), *for_seat(seat, WISDOM)[:2])
    notes = _notes(side, looks)
    pitch = NOTES.width // max(2, len(notes))
    for place, note in enumerate(notes):
        box = for_seat(seat, NOTES._replace(x=NOTES.x + place * pitch, width=pitch - 3))
        sheet.put(_note(*note, box.width), box.x, box.y)


def piles(side: SideView) -> Line:
    sizes = {"Hand": side.hand, "Deck": side.deck, "Sea": len(side.sea), "Extra": side.extra}
    if side.exile:
        sizes["Exile"] = len(side.exile)
    return [count(pile, size) for pile, size in sizes.items()]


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


def _notes(side: SideView, looks: Mapping[str, Look]) -> list[_Note]:
    """The top card always has a place. Then come the lasting effects, the cards seen in hand, and the Sea."""
    notes: list[_Note] = [(("Top of the deck",), looks[side.top])] if side.top else []
    # A top card that is drawn needs no note that it is public.
    effects = [NOTE_NAMES[note] for note in side.notes if not (note == "open-top" and side.top)]
    room = _PLACES - len(notes)
    if len(effects) + len(side.shown) <= room:
        notes += [((effect,), None) for effect in effects]
        notes += [(("Seen in hand",), looks[card]) for card in side.shown]
        if side.sea and len(notes) < _PLACES:
            notes.append((("Last into the Sea",), looks[side.sea[-1]]))
        return notes
    lines = 2 * room - len(effects)
    seen = side.shown if 2 * len(side.shown) <= lines else side.shown[: max(0, lines - 1) // 2]
    unnamed = len(side.shown) - len(seen)
    if lines < bool(unnamed):
        effects[2 * room - 1 :] = [f"+{1 - lines + unnamed} more"]
    elif unnamed:
        effects.append(f"+{unnamed} seen in hand")
    notes += [(tuple(effects[first : first + 2]), None) for first in range(0, len(effects), 2)]
    return notes + [(("Seen in hand",), looks[card]) for card in seen]


@parts
def _faith_tile(seat: int, faith: int) -> Image.Image:
    """Opaque."""
    tint, rim = (BLOOD, RED) if faith <= _LOW_FAITH else (mix(TINTS[seat], INK, 0.25), GOLD)
    sheet = Sheet(card_ground(FAITH.size, rim, 3).copy())
    sheet.panel(sheet.box.grown(-3), 3, tint)
    middle = FAITH.height / 2
    sheet.text("Faith", (8, middle), NARROW, FIGURE_SIZE, GOLD, align="left")
    sheet.text(str(faith), (92, middle), NUMERALS, 52 if faith < 100 else 34, WHITE, width=62)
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
def _note(lines: tuple[str, ...], card: Look | None, width: int) -> Image.Image:
    """Opaque: one or two lasting effects, or a card and where it is."""
    sheet = Sheet(Image.new("RGB", (width, NOTES.height), GOLD if card is None else card.shade))
    if card is not None:
        sheet.text(lines[0], (width / 2, 10), CONDENSED, SMALLEST_NAME, MIST)
        sheet.stamp(name_mask(shortened(card.name, width - 6), width - 6, 1), (width / 2, 29), WHITE)
    elif len(lines) == 1:
        sheet.stamp(name_mask(lines[0], width - 6, 2), sheet.box.centre, INK)
    else:
        sheet.image.paste(INK, (0, NOTES.height // 2, width, NOTES.height // 2 + 1))
        for line, y in zip(lines, (9, 31), strict=True):
            sheet.stamp(name_mask(_SHORTER.get(line, line), width - 4, 1), (width / 2, y), INK)
    return sheet.image
