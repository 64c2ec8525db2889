"""Whether one card does all that another does, with numbers at least as good."""

from itertools import combinations, permutations

from bot.games.evn.cards import vocabulary as v

_LOOKS = ("id", "name", "icon", "aliases")
_STATS = ("atk", "defense", "hp", "defiance")


def outclasses(better, worse):
    """Cards of different type, rank or attribute are never compared. Twins outclass each other."""
    return (better.rank, better.attribute) == (worse.rank, worse.attribute) and _covers(better, worse)


def _covers(better, worse):
    if type(better) is not type(worse):
        return False
    return all(
        _field_covers(better, name, getattr(better, name), getattr(worse, name))
        for name in better.__struct_fields__
        if name not in _LOOKS
    )


def _field_covers(owner, name, better, worse):
    if better == worse:
        return True
    match name:
        case "hp" if isinstance(owner, v.Revive):
            return better is None or (worse is not None and better > worse)
        case _ if name in _STATS:
            # A penalty is meant for the opponent, so the deeper the better.
            return better < worse <= 0 or better > worse >= 0
        case "amount" | "count" | "max_rank":
            return better > worse
        case "turns":
            return (better or 1) >= (worse or 1)
        case "pay_hp":
            return better < worse
        case "condition":
            return better is None
        case "fast" | "stacks" | "half_damage":
            return better
        case "keywords":
            return set(better) >= set(worse)
        case "taunt":
            return worse is None or (better is not None and better[0] <= worse[0] and better[1] >= worse[1])
        case "when":
            return (better, worse) == ("opponent-attacks", "attacked")
        case "effects" | "statics" | "triggers":
            pick = combinations if name == "effects" else permutations
            return any(all(map(_covers, some, worse)) for some in pick(better, len(worse)))
        case "reinforcement" | "activated" | "berserk" | "moral" | "bonus":
            return worse is None or _covers(better, worse)
    return False
