"""The cards and numbers of one pack, with all that can be worked out before a duel."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce
from operator import or_

from bot.games.evn.cards import traits as marks
from bot.games.evn.cards import vocabulary as v
from bot.games.evn.cards.kinds import AnyCard, Armament, Keyworded, Soul, Standing, abilities_of
from bot.games.evn.cards.traits import Traits, traits_from
from bot.games.evn.rules.tree import Memo, Rules, Tree

_BROAD = [v.Group(side=side, line=line) for side in ("your", "opposing", "either") for line in ("front", "any")]


@dataclass(frozen=True, slots=True, eq=False)
class Aura:
    """A Static Effect or Moral."""

    group: v.Group | None
    """None if it is for the card itself."""
    condition: v.Condition | None
    stacks: bool
    gives: Traits
    rank: int
    on_own_side: bool
    on_other_side: bool


@dataclass(frozen=True, slots=True)
class Facts:
    card: AnyCard
    kind: str
    """How it is played: a Leader card counts as "soul"."""
    rank: int
    fits: int
    """The slots of at least its rank."""
    traits: Traits
    abilities: tuple[v.Ability, ...]
    action: v.Activated | None
    """What an Event or Ambush does, or the activated effect. It is ability 0."""
    reinforcement: int | None
    """Its place in `abilities`."""
    berserk: v.Berserk | None
    auras: tuple[Aura, ...]
    uses_caster: bool
    """Whether its action depends on which Soul carries it out."""
    broad_target: bool
    """Whether its action can target any Front Line Soul of a side. Only Unyielding can leave it without a target."""


class Pool:
    def __init__(self, rules: Rules, cards: Mapping[str, AnyCard]) -> None:
        self.rules = rules
        self.tree = tree = Tree(rules)
        self.cards = {card_id: _facts(cards[card_id], tree) for card_id in sorted(cards)}
        self.leaders = tuple(card_id for card_id, facts in self.cards.items() if facts.card.kind == "leader")
        self.ambushes = frozenset(card_id for card_id, facts in self.cards.items() if facts.kind == "ambush")
        self.cued = {key for key, facts in self.cards.items() if facts.action and facts.action.when != "any-time"}
        """The cards whose action can only answer something on the chain."""
        self.granted = reduce(or_, (aura.gives.marks for facts in self.cards.values() for aura in facts.auras), 0)
        """The marks that some Static Effect can give."""
        self.hp_givers = {key for key, facts in self.cards.items() if any(aura.gives.hp for aura in facts.auras)}
        self.bonuses: Memo[v.Bonus, Traits] = Memo(traits_from)
        self.slot_picks = tree.picks("")
        self.my_picks = tree.picks("my:")
        self.their_picks = tree.picks("their:")
        self.attack_picks = tree.picks("attack:")
        self.targets = {
            prefix + name: (opposing, slot)
            for opposing, prefix in enumerate(("my:", "their:"))
            for name, slot in tree.index.items()
        }
        """For each pick of a target, 1 if it is the opponent's, and its slot."""
        self.attackers = {"attack:" + name: slot for name, slot in tree.index.items()}
        """For each pick of an attacker, its slot."""


def _facts(card: AnyCard, tree: Tree) -> Facts:
    named = abilities_of(card)
    abilities = tuple(named.values())
    action = abilities[0] if abilities and isinstance(abilities[0], v.Activated) else None
    auras = _auras(card)
    berserk = card.berserk if isinstance(card, Keyworded) else None
    traits = Traits()
    if isinstance(card, Standing):
        roles = marks.ARMED * isinstance(card, Armament) | marks.BERSERK * bool(berserk)
        for aura in auras:
            roles |= marks.STATIC * aura.on_own_side | marks.HOSTILE_STATIC * aura.on_other_side
            roles |= aura.gives.marks << marks.GRANTS
        if action:
            roles |= marks.ACTIVATED | marks.FAST * action.fast
        for trigger in card.triggers:
            roles |= marks.WATCHES[trigger.when]
        traits = traits_from(card.printed(), roles)
    return Facts(
        card=card,
        kind="soul" if isinstance(card, Soul) else card.kind,
        rank=card.rank,
        fits=tree.at_least[card.rank],
        traits=traits,
        abilities=abilities,
        action=action,
        reinforcement=list(named).index("reinforcement") if "reinforcement" in named else None,
        berserk=berserk,
        auras=auras,
        uses_caster=action is not None and (action.pay_hp > 0 or _mentions_self(action)),
        broad_target=action is not None and action.target in _BROAD,
    )


def _auras(card: AnyCard) -> tuple[Aura, ...]:
    statics = list(card.statics) if isinstance(card, Standing) else []
    if isinstance(card, Keyworded) and card.moral:
        statics.append(v.Static(to=v.UNDERLINGS, bonus=card.moral))
    return tuple(_aura(static, card.rank) for static in statics)


def _aura(static: v.Static, rank: int) -> Aura:
    group = static.to if isinstance(static.to, v.Group) else None
    side = group.side if group else "your"
    gives = traits_from(static.bonus)
    return Aura(group, static.condition, static.stacks, gives, rank, side != "opposing", side != "your")


def _mentions_self(part: object) -> bool:
    if isinstance(part, v.Group):
        return part.other or part.underlings
    if isinstance(part, v.Part):
        return any(_mentions_self(getattr(part, name)) for name in part.__struct_fields__)
    return any(map(_mentions_self, part)) if isinstance(part, tuple) else part == "self"
