"""The Cards tab: each side's cards in play and its piles, and what was just played."""

from bot.engine.state import SEATS
from bot.games.evn.view import SideView, View
from bot.games.evn.wording import board
from bot.games.presenting import Listed, Names, Shelf
from bot.games.words import Catalogue, listed


def shelves(catalogue: Catalogue, view: View, names: Names) -> list[Shelf]:
    if view.secrets:
        titles = {view.secrets.seat: "Your side", 1 - view.secrets.seat: "Their side"}
    else:
        titles = {seat: f"Side {seat + 1}" for seat in SEATS}
    found = [Shelf(title, _side(catalogue, view.sides[seat], names[seat])) for seat, title in titles.items()]
    played = _just_played(catalogue, view, names)
    return [*found, Shelf("Just played", played)] if played else found


def _side(catalogue: Catalogue, side: SideView, name: str) -> list[Listed]:
    lines = [Listed(f"**{name}** · {board.piles(side)}")]
    for part, slots in board.by_line(side).items():
        lines.append(Listed(f"__{part}__"))
        for slot in slots:
            fighter, facts = slot.fighter, board.slot_facts(catalogue, slot)
            if fighter is None:
                lines.append(Listed(f"{slot.name} {facts}"))
                continue
            lines.append(Listed(f"{slot.name} **{catalogue[fighter.card].name}** {facts}", fighter.card))
            if fighter.armament:
                lines.append(Listed(f"Armament: **{catalogue[fighter.armament].name}**", fighter.armament))
    piles = (("Elysium (used cards)", side.elysium), ("Exile", side.exile), ("Seen in hand", side.shown))
    return lines + [Listed(f"__{pile}__: {listed(catalogue, cards)}") for pile, cards in piles if cards]


def _just_played(catalogue: Catalogue, view: View, names: Names) -> list[Listed]:
    words = board.chain_words(catalogue, view, names)
    lines = [Listed(line, link.card) for line, link in zip(words, view.chain, strict=True)]
    if view.last and not any(link.card == view.last.card and link.seat == view.last.seat for link in view.chain):
        lines.insert(0, Listed(board.last_words(catalogue, view, names), view.last.card or ""))
    return lines
