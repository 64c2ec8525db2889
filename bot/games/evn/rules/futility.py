"""Whether an optional effect is worth a question. Only public facts count, so skipping one gives nothing away."""

from bot.games.evn.cards import vocabulary as v
from bot.games.evn.rules.effects import fetchable, may_muster, objects, souls_in_elysium
from bot.games.evn.rules.field import holds
from bot.games.evn.rules.table import Link, Table


def futile(table: Table, link: Link) -> bool:
    """Whether no part of a link that has yet to be added would have anything to act on."""
    effects = table.pool.cards[link.card].abilities[link.ability].effects
    return not any(_could_act(table, link, effect) for effect in effects)


def _could_act(table: Table, link: Link, effect: v.Effect) -> bool:
    side, slot = table.sides[link.source.seat], link.source.slot
    if effect.condition and not holds(table, effect.condition, side, slot):
        return False
    if isinstance(effect, v.OnField):
        if effect.to == "target":
            return True
        found = objects(table, link, effect.to, side, slot)
        return any(owner.fighters[at].damage for owner, at in found) if isinstance(effect, v.Heal) else bool(found)
    if isinstance(effect, v.OnPlayer):
        if effect.who == "opponent":
            side = table.sides[1 - side.seat]
        return bool(side.hand if isinstance(effect, v.Discard) else side.deck)
    if isinstance(effect, v.Muster):
        return may_muster(table, side)
    if isinstance(effect, v.Recover):
        return bool(fetchable(table, side, effect))
    if isinstance(effect, v.Recycle):
        return bool(souls_in_elysium(table, side))
    return bool(side.deck)  # a search: whether it would find anything is hidden
