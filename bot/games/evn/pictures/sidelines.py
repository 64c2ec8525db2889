"""What lies beside the trees: the piles, the event slot, and the turn and phase."""

from PIL import Image

from bot.games.evn.pictures import pieces
from bot.games.evn.pictures.backdrop import backdrop
from bot.games.evn.pictures.layout import TURN, Tree, event_box, piles_box
from bot.games.evn.view import Phase
from bot.render.banners import plaque
from bot.render.cache import parts, tiles
from bot.render.colours import BLOOD, GOLD, INK, IVORY, MIST, RED, STEEL, WHITE, faded, mix
from bot.render.fonts import NARROW, NUMERALS, TITLE
from bot.render.looks import Look, portrait
from bot.render.marks import words
from bot.render.sheet import Box, Sheet, Size, metal

_PILES = (("Hand", "hand"), ("Deck", "spades-card"), ("Elysium", "angel-wings"), ("Exile", "implosion"))
_SET_UP = {"leaders": "Choosing Leaders", "recruits": "First recruits", "redraw": "Redraw"}


@tiles
def piles_tile(tree: Tree, seat: int, counts: tuple[int, int, int, int], turns_left: int | None) -> Image.Image:
    box = piles_box(seat)
    sheet = Sheet(_piles_ground(tree, seat, turns_left).copy())
    for row, count in enumerate(counts):
        number = words(str(count), NUMERALS, 34, WHITE if count else mix(STEEL, MIST, 0.4), 46)
        sheet.centre(number, (box.width - 7 - number.width / 2, box.height * (row + 0.5) / 4))
    return sheet.image


@parts
def _piles_ground(tree: Tree, seat: int, turns_left: int | None) -> Image.Image:
    sheet = Sheet(backdrop(tree).crop(piles_box(seat).edges))
    sheet.panel(sheet.box, 9, faded(INK, 0.72), faded(STEEL, 0.6), 1.4)
    pitch = sheet.box.height // len(_PILES)
    for row, (label, icon) in enumerate(_PILES):
        y = pitch * (row + 0.5)
        if label == "Deck" and turns_left is not None:
            sheet.panel(Box(0, row * pitch, sheet.box.width, pitch), 6, BLOOD, RED)
            sheet.text("DECKED OUT", (7, y - 9), NARROW, 19, WHITE, align="left", width=92)
            left = "last turn" if turns_left == 1 else f"{turns_left} turns left"
            sheet.text(left, (8, y + 9), NARROW, 19, GOLD, align="left")
        else:
            sheet.icon(icon, (20, y), 26, mix(GOLD, MIST, 0.4))
            sheet.text(label, (37, y), NARROW, 22, MIST, align="left", width=64)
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


@tiles
def turn_tile(turn: int, phase: Phase, over: bool) -> Image.Image:
    sheet = Sheet(plaque(TURN.size).copy())
    if phase in _SET_UP and not over:
        line = [words(_SET_UP[phase], TITLE, 30, GOLD, TURN.width - 50)]
    else:
        line = [
            words(f"Turn {turn}" if turn else "Set-up", TITLE, 30, GOLD, 122),
            words("Duel over" if over else phase.capitalize(), NARROW, 30, IVORY),
        ]
    x = (TURN.width - sum(word.width + 16 for word in line) + 16) // 2
    for word in line:
        sheet.put(word, x, (TURN.height - word.height) // 2)
        x += word.width + 16
    return sheet.image
