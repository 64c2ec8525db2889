"""What lies around the court: each seat's Orbs, Soul and piles, and what is left of the turn and the duel."""

from collections.abc import Iterator, Mapping

from PIL import Image

from bot.games.orbs.pictures import pieces
from bot.games.orbs.pictures.layout import DISCARD, LIGHTS, SUPPLIES, for_seat
from bot.games.orbs.view import NEAR_THE_END, SideView, View
from bot.render.bars import Line, alarm, count, top_words
from bot.render.cache import parts
from bot.render.colours import GOLD, INK, MIST, WHITE
from bot.render.fonts import CONDENSED, NARROW, NUMERALS
from bot.render.labels import FIGURE_SIZE, put_marks
from bot.render.looks import Look
from bot.render.panels import miniature
from bot.render.sheet import Box, Sheet
from bot.text import counted

_DISCARDS_SHOWN = 6
_ORB = 24


def put_sideline(sheet: Sheet, seat: int, view: View, fatal_hits: int, looks: Mapping[str, Look]) -> None:
    side = view.sides[seat]
    sheet.put(_supplies(seat, side.orbs, view.max_orbs, side.soul_hits, fatal_hits), *for_seat(seat, SUPPLIES)[:2])
    box = for_seat(seat, DISCARD)
    for place, card in enumerate(side.discard[-_DISCARDS_SHOWN:]):
        sheet.put(miniature(looks[card]), box.x + 72 + 33 * place, box.y)


def piles(side: SideView) -> Line:
    sizes = {"Hand": side.hand, "Deck": side.deck, "Orb pile": side.orb_pile, "Discard": len(side.discard)}
    return [count(label, size) for label, size in sizes.items()]


def what_is_left(view: View) -> Iterator[Line]:
    """For the top bar: the steps and the card that the turn player may still use, and the turns near the end."""
    if not view.turn:
        return
    left = f"{counted(view.steps_left, 'step')}, {counted(int(view.may_enter), 'card')} left"
    line = [top_words(left, NARROW, FIGURE_SIZE, GOLD if view.steps_left or view.may_enter else MIST)]
    if view.turns_left <= NEAR_THE_END:
        level = view.sides[0].soul_hits == view.sides[1].soul_hits
        line.append(alarm(f"{'Draw' if level else 'Ends'} in {counted(view.turns_left, 'turn')}"))
    yield line


@parts
def _supplies(seat: int, orbs: int, most: int, hits: int, fatal: int) -> Image.Image:
    """Opaque."""
    sheet = Sheet(Image.new("RGB", SUPPLIES.size, INK))
    middle = SUPPLIES.height / 2
    sheet.text("Orbs", (2, middle), CONDENSED, 22, LIGHTS[seat], align="left")
    sheet.text(str(orbs), (58, middle), NUMERALS, 28, WHITE)
    put_marks(sheet, Box(75, 2, 100, _ORB), [pieces.orb(_ORB, place < orbs) for place in range(most)])
    sheet.text("Soul", (182, middle), CONDENSED, 22, LIGHTS[seat], align="left")
    sheet.put(pieces.hearts(fatal - hits, fatal, (SUPPLIES.width - 222, 28)), 222, 0)
    return sheet.image
