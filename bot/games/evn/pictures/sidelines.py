"""What lies beside the trees: the piles, the event slot, and the turn and phase."""

from PIL import Image

from bot.games.evn.pictures import pieces
from bot.games.evn.pictures.backdrop import backdrop
from bot.games.evn.pictures.layout import Tree, event_box, piles_box
from bot.games.evn.view import View
from bot.render.cache import parts, tiles
from bot.render.colours import BLOOD, GOLD, RED, WHITE
from bot.render.fonts import NARROW
from bot.render.looks import Look, portrait
from bot.render.panels import pile_counts, pile_labels
from bot.render.sheet import Box, Sheet, Size, metal

_PILES = (("Hand", "hand"), ("Deck", "spades-card"), ("Elysium", "angel-wings"), ("Exile", "implosion"))
_SET_UP = {"leaders": "Choosing Leaders", "recruits": "First recruits", "redraw": "Redraw"}


@tiles
def piles_tile(tree: Tree, seat: int, counts: tuple[int, int, int, int], turns_left: int | None) -> Image.Image:
    sheet = Sheet(_piles_ground(tree, seat, turns_left).copy())
    pile_counts(sheet, sheet.box, counts)
    return sheet.image


@parts
def _piles_ground(tree: Tree, seat: int, turns_left: int | None) -> Image.Image:
    sheet = Sheet(backdrop(tree).crop(piles_box(seat).edges))
    pile_labels(sheet, sheet.box, _PILES)
    if turns_left is not None:
        pitch = sheet.box.height // len(_PILES)
        deck = Box(0, pitch, sheet.box.width, pitch)
        sheet.panel(deck, 6, BLOOD, RED)
        sheet.text("DECKED OUT", (7, deck.centre[1] - 9), NARROW, 19, WHITE, align="left", width=92)
        left = "last turn" if turns_left == 1 else f"{turns_left} turns left"
        sheet.text(left, (8, deck.centre[1] + 9), NARROW, 19, GOLD, align="left")
    return sheet.image


@tiles
def event_tile(tree: Tree, seat: int, event: Look | None) -> Image.Image:
    box = event_box(seat)
    sheet = Sheet(backdrop(tree).crop(box.edges))
    sheet.put(pieces.plot("Event", "scroll-unfurled", box.size) if event is None else _event(event, box.size))
    return sheet.image


@parts
def _event(look: Look, size: Size) -> Image.Image:
    width, height = size
    sheet = Sheet(Image.new("RGBA", size, look.shade))
    sheet.put(portrait(look, (54, height), (26, height / 2), 42), width - 54)
    sheet.block(look.name, Box(7, 4, width - 64, height - 8), NARROW, 22, WHITE, "left")
    sheet.panel(sheet.box, 9, None, metal(GOLD), 3)
    return sheet.rounded_off(9)


def turn_words(view: View) -> tuple[str, str]:
    over = view.result is not None
    if view.phase in _SET_UP and not over:
        return _SET_UP[view.phase], ""
    return f"Turn {view.turn}" if view.turn else "Set-up", "Duel over" if over else view.phase.capitalize()
