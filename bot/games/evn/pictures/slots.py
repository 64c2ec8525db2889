"""A slot and all that lies on it, as one opaque tile. This only pastes, so a tile never seen before is cheap too."""

import functools

from PIL import Image

from bot.games.evn.pictures import pieces
from bot.games.evn.pictures.backdrop import backdrop
from bot.games.evn.pictures.cards import STATS, keyword_icons
from bot.games.evn.pictures.layout import Tree, slot_boxes
from bot.games.evn.view import FighterView, SlotView
from bot.render.cache import backdrops, parts, tiles
from bot.render.colours import BLOOD, GOLD, GREEN, ICE, IVORY, MIST, RED, SLATE
from bot.render.fonts import NARROW
from bot.render.looks import Look
from bot.render.marks import badge, no_entry, paragraph
from bot.render.panels import stat_cell
from bot.render.sheet import Box, Sheet


def footprint(slot: SlotView, box: Box) -> tuple[tuple[int, int, int, int], Box]:
    """The edges of the slot's tile, and the box of the card or socket within it."""
    return _footprint(box, _is_bare(slot), slot.ambush or slot.frozen)


def _is_bare(slot: SlotView) -> bool:
    """Whether the slot is drawn as a small socket on its branch."""
    return slot.fighter is None and slot.parent is not None


@functools.lru_cache(maxsize=512)
def _footprint(box: Box, bare: bool, badged: bool) -> tuple[tuple[int, int, int, int], Box]:
    if not bare:
        return box.grown(*pieces.MARGIN).edges, box
    socket = Box.around(box.centre, *pieces.SOCKET)
    return socket.grown(24 if badged else 4, 4).edges, socket


@backdrops
def open_field(tree: Tree, realms: tuple[str, ...]) -> Image.Image:
    """The backdrop with every slot open. Most slots of most boards are, and then need no tile."""
    sheet = Sheet(backdrop(tree).copy())
    for seat in (0, 1):
        boxes = slot_boxes(seat, tree, realms)
        for name, rank, parent in (*tree, *[(realm, 0, None) for realm in realms]):
            slot = SlotView(name=name, rank=rank, parent=parent, proactive=True)
            sheet.put(_vacant_tile(tree, boxes[name], slot), *footprint(slot, boxes[name])[0][:2])
    return sheet.image


def is_open(slot: SlotView) -> bool:
    return slot.fighter is None and slot.proactive and not (slot.blocked or slot.frozen or slot.ambush)


def slot_tile(tree: Tree, box: Box, slot: SlotView, look: Look | None, armament: Look | None) -> Image.Image:
    return _vacant_tile(tree, box, slot) if look is None else _held_tile(tree, box, slot, look, armament)


@parts
def _vacant_tile(tree: Tree, box: Box, slot: SlotView) -> Image.Image:
    """There are few of these, and all duels share them."""
    sheet = Sheet(backdrop(tree).crop(footprint(slot, box)[0]))
    if _is_bare(slot):
        _socket(sheet, slot)
        return sheet.image
    card = Box(*pieces.MARGIN, *box.size)
    altar = slot.name == tree[0][0]
    sheet.put(pieces.altar(box.size) if altar else pieces.plot("Realm", "capitol", box.size), card.x, card.y)
    _label(sheet, card, slot, None)
    return sheet.image


@tiles
def _held_tile(tree: Tree, box: Box, slot: SlotView, look: Look, armament: Look | None) -> Image.Image:
    sheet = Sheet(backdrop(tree).crop(footprint(slot, box)[0]))
    card = Box(*pieces.MARGIN, *box.size)
    leader = slot.name == tree[0][0]
    fighter = slot.fighter
    assert fighter is not None
    if fighter.down:
        sheet.put(pieces.card_back(box.size, slot.parent is None and not leader), card.x, card.y)
        room = (card.width - 12, 28 if pieces.is_low(card.size) else 38)
        sheet.put(paragraph(look.name, NARROW, 20, MIST, room), card.x + 6, card.bottom - room[1] - 2)
    else:
        sheet.put(pieces.card_front(look, box.size), card.x, card.y)
        if fighter.frozen:
            sheet.put(pieces.frost(box.size), card.x, card.y)
        _stats(sheet, card, fighter)
        sheet.put(pieces.frame(box.size, fighter.line == 1, leader, fighter.frozen))
    _label(sheet, card, slot, armament)
    return sheet.image


def _label(sheet: Sheet, card: Box, slot: SlotView, armament: Look | None) -> None:
    sheet.put(pieces.name_tag(slot.name, slot.proactive), card.x + 1, card.y + 1)
    _badges(sheet, card, slot, armament)


def _socket(sheet: Sheet, slot: SlotView) -> None:
    x, y = sheet.box.centre
    sheet.centre(pieces.socket(slot.name, slot.proactive, slot.blocked, slot.frozen), (x, y))
    if slot.ambush:
        sheet.centre(pieces.face_down(36), (x + 46, y))
    if slot.frozen:
        sheet.centre(badge("snowflake", 32, ICE, pieces.DEEP_ICE), (x - 44, y))


def _stats(sheet: Sheet, card: Box, fighter: FighterView) -> None:
    row = pieces.stat_row(card.size)
    left, top, width = card.x + row.x, card.y + row.y, row.width // 3
    attack, defence, health = fighter.stats
    for which, (shown, full) in enumerate(((attack, attack), (defence, defence), (health, fighter.max_hp))):
        printed = fighter.printed[which]
        # A wounded Soul shows its wound: an upward arrow beside its last 5 HP would mislead.
        change = 0 if shown < full else (full > printed) - (full < printed)
        _, icon, colour = STATS[which]
        sheet.put(stat_cell(icon, colour, shown, change, shown < full, (width, row.height)), left + which * width, top)
    share = min(1, max(0, health) / max(1, fighter.max_hp))
    sheet.image.paste(SLATE, (left, top - 4, left + row.width, top - 1))
    colour = GREEN if share > 0.6 else GOLD if share > 0.3 else RED
    sheet.image.paste(colour, (left, top - 4, left + round(row.width * share), top - 1))


def _badges(sheet: Sheet, card: Box, slot: SlotView, armament: Look | None) -> None:
    """Beside the tag on a low card, and down both edges of a tall one. Where there are many, they overlap."""
    low = pieces.is_low(card.size)
    size = 25 if low else 29
    fighter = slot.fighter
    carried, states = [], []
    if slot.ambush:
        carried.append(pieces.face_down(28 if low else 36))
    if armament is not None:
        carried.append(pieces.armament(armament, size))
    if slot.frozen or (fighter is not None and fighter.frozen):
        # Ice on the slot outlasts the Soul that stands there, so its badge is the negative of a Frozen Soul's.
        states.append(badge("snowflake", size, *((pieces.DEEP_ICE, ICE) if slot.frozen else (ICE, pieces.DEEP_ICE))))
    if fighter is not None and not fighter.down:
        if fighter.barred:
            states.append(no_entry(size))
        states += [badge(icon, size, IVORY) for icon in keyword_icons([it.id for it in fighter.keywords])]
    elif slot.blocked:
        states.append(badge("chain", size, IVORY, BLOOD))
    if low:
        first = card.x + pieces.TAG[0] + 2 + size / 2
        for picture, x in _spread(carried + states, first, card.right - 56, size):
            sheet.centre(picture, (x, card.y + 15))
        return
    first, floor = card.y + pieces.TAG[1] + 17, card.y + pieces.stat_row(card.size).y - 38
    on_left = max(2, (len(carried) + len(states)) // 2)
    for picture, y in _spread(carried + states[on_left:], card.y + 21, floor, 35):
        sheet.centre(picture, (card.right - 17, y))
    for picture, y in _spread(states[:on_left], first, floor + 2, size):
        sheet.centre(picture, (card.x + 17, y))


def _spread(pictures: list[Image.Image], first: float, last: float, pitch: float) -> list[tuple[Image.Image, float]]:
    """Places from `first` on, last picture first, so that the earlier ones end up on top."""
    pitch = min(pitch, (last - first) / max(1, len(pictures) - 1))
    return [(picture, first + place * pitch) for place, picture in enumerate(pictures)][::-1]
