"""Why a player is asked in a window, from public facts alone. A standing order passes those that hold no news."""

from bot.engine.state import Window
from bot.games.faith.cards import verbs
from bot.games.faith.cards.vocabulary import every_effect
from bot.games.faith.rules.answering import could_answer_cue, could_play
from bot.games.faith.rules.table import Link, Side, Table
from bot.games.faith.rules.targets import only_enters, targets_of

_FORETOLD = ("enter", "hero-enters", "attack", "blocked", "hit")
"""Triggers that follow from a card, an attack or a block, each of which has a window of its own."""
_HARMFUL = (verbs.Damage, verbs.Wound, verbs.Destroy, verbs.Discard, verbs.Salt)
_SUPPLYING = (verbs.Draw, verbs.Ready, verbs.AddWisdom, verbs.Search, verbs.Resurrect, verbs.Look, verbs.Gather)


def window_for(table: Table, seat: int) -> Window:
    if not _has_news(table, seat):
        return Window.CHANCE
    return Window.ATTACK if table.attacks and seat != table.turn_player else Window.ACTION


def _has_news(table: Table, seat: int) -> bool:
    links, defending = table.queue.links, seat != table.turn_player
    if links and links[-1].seat == seat and links[-1].kind != "triggered":
        return False
    if any(cue.seat == seat for cue in table.cues):
        return True
    if links and any(link.seat != seat and _is_new(table, link) for link in links if link.number == links[-1].number):
        return _can_meet(table, table.sides[seat], links[-1])
    if table.phase == "end" and defending:
        return not links or _opens_the_end(table) or _has_supplied(table)
    latest = table.last.kind if table.last else None
    if table.phase == "attack" and defending:
        return latest == "attack" or _has_supplied(table)
    if table.phase == "blocked":
        if not defending and could_answer_cue(table, seat, "unblocked"):
            return True
        if any(table.attacks.values()):
            return latest == "block" or _has_supplied(table)
    return bool(links) and links[-1].seat != seat and links[-1].kind != "triggered" and _has_supplied(table)


def _can_meet(table: Table, side: Side, link: Link) -> bool:
    """A card that only enters is no news to a known list without an answer to it: other cards can wait until later."""
    pool = table.pool
    if not side.listed or table.phase != "main" or not only_enters(table, link):
        return True
    is_exposed = link.kind == "fusion" and link.targets[0] in table.side_of(link.targets[0]).battle
    return could_play(table, side, pool.counters) or (is_exposed and could_play(table, side, pool.removals))


def _opens_the_end(table: Table) -> bool:
    """The newest triggers are those of the turn's end itself, not some that these have set off."""
    links = [link for link in table.queue.links if link.number == table.numbered]
    abilities = [table.pool.routines[link.card][link.ability].ability for link in links if link.kind == "triggered"]
    return any(ability is None or ability.when == "turn-end" for ability in abilities)


def _is_new(table: Table, link: Link) -> bool:
    """Not so a link that comes to the top again, once the answers to it have resolved."""
    if link.kind == "triggered":
        return link.number == table.numbered and _is_worth_a_window(table, link)
    # A card is not the newest link if playing it set off a trigger.
    last = table.last
    return link.number == table.numbered or (last is not None and (last.seat, last.card) == (link.seat, link.card))


def _is_worth_a_window(table: Table, trigger: Link) -> bool:
    pool = table.pool
    routine = pool.routines[trigger.card][trigger.ability]
    if any(trigger.targets) and targets_of(table, trigger):
        return True
    if (trigger.card, trigger.ability) in pool.seekers:
        return could_play(table, table.sides[1 - trigger.seat], pool.search_stoppers)
    if routine.ability and routine.ability.when in _FORETOLD:
        return False
    return any(isinstance(effect, _HARMFUL) for effect in every_effect(routine.effects))


def _has_supplied(table: Table) -> bool:
    """The latest answer brought cards or Wisdom, so a player may have a play that they lacked when last asked."""
    last = table.last
    if last is None or last.card is None:
        return False
    routines = table.pool.routines[last.card]
    played = (it for it in routines if it.kind == "cast" or (it.ability and it.ability.when == "activated"))
    return any(isinstance(effect, _SUPPLYING) for routine in played for effect in every_effect(routine.effects))
