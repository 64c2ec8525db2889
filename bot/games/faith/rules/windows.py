"""Why a player is asked in a window, from public facts alone. A standing order passes those that hold no news."""

from bot.engine.state import Window
from bot.games.faith.rules.table import Link, Table

_FORETOLD = ("enter", "hero-enters", "attack", "blocked", "hit")
"""Triggers that follow from a card, an attack or a block, each of which has a window of its own."""
_SUPPLYING = ("draw", "ready", "add-wisdom", "search-hand", "resurrect")


def window_for(table: Table, seat: int) -> Window:
    if not _has_news(table, seat):
        return Window.CHANCE
    return Window.ATTACK if table.attacks and seat != table.turn_player else Window.ACTION


def _has_news(table: Table, seat: int) -> bool:
    links, defending = table.queue.links, seat != table.turn_player
    if links and links[-1].seat == seat and links[-1].kind != "triggered":
        return False
    if links and any(link.seat != seat and _is_new(table, link) for link in links if link.number == links[-1].number):
        return True
    if table.phase == "end" and defending:
        return True
    latest = table.last.kind if table.last else None
    if table.phase == "attack" and defending:
        return latest == "attack" or _has_supplied(table)
    if table.phase == "blocked" and any(table.attacks.values()):
        return latest == "block" or _has_supplied(table)
    return bool(links) and links[-1].seat != seat and links[-1].kind != "triggered" and _has_supplied(table)


def _is_new(table: Table, link: Link) -> bool:
    """Not so a link that comes to the top again, once the answers to it have resolved."""
    if link.kind == "triggered":
        foretold = not link.targets and table.pool.abilities[link.card][link.ability].when in _FORETOLD
        return link.number == table.numbered and not foretold
    # A card is not the newest link if playing it set off a trigger.
    last = table.last
    return link.number == table.numbered or (last is not None and (last.seat, last.card) == (link.seat, link.card))


def _has_supplied(table: Table) -> bool:
    """The latest answer brought cards or Wisdom, so a player may have a play that they lacked when last asked."""
    last = table.last
    if last is None or last.card is None:
        return False
    abilities = (ability for ability in table.pool.abilities[last.card] if ability.when in ("cast", "activated"))
    return any(effect.do in _SUPPLYING for ability in abilities for effect in ability.effects)
