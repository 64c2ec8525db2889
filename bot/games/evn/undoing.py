"""The events that a player may take back."""

from bot.games.evn.cards import vocabulary as v
from bot.games.evn.rules.pool import Pool

# "remove" and "recover" are missing because they can change a hand.
UNDOABLE = frozenset(
    {
        *("attack", "activated", "triggered", "reinforcement", "set"),
        *("damage", "strike", "defiance", "pay", "heal", "captured", "shattered", "berserk", "bonus", "frost"),
        *("cleanse", "revive", "move", "disarm", "muster", "negate", "no-battle", "no-caster", "no-target"),
    }
)


def searching_links(pool: Pool) -> set[str]:
    """The kinds of link with which a face-up card of this pool searches a deck.

    A search shows its cards before it has an event of its own, so the event of its link has to bar Undo.
    """
    return {
        "activated" if ability is facts.action else "triggered" if isinstance(ability, v.Trigger) else "reinforcement"
        for facts in pool.cards.values()
        if facts.kind not in ("event", "ambush")
        for ability in facts.abilities
        if any(isinstance(effect, v.Search) for effect in ability.effects)
    }
