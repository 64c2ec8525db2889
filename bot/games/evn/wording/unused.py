"""What is still unused in a turn, and so what an option that ends a phase would give up."""

from dataclasses import dataclass
from typing import Literal

from bot.games.evn.rules.pool import Pool
from bot.games.evn.view import Secrets
from bot.text import listing

Leaving = Literal["attack", "set", "end"]

_ATTACKS, _AMBUSHES = "Attack", "Set an Ambush"
FOLDERS = {_ATTACKS: "Which attack do you make?", _AMBUSHES: "Which Ambush do you set?"}
_FEW_OFFERS = 3
"""So many fit on a phone, where a folder would only cost a tap."""
_ANYWAY = {"attack": "Attack anyway?", "set": "Set the Ambush anyway?", "end": "End your turn anyway?"}


@dataclass(frozen=True, slots=True)
class Unused:
    recruit: bool
    plays: int
    """The cards and effects on offer that need the Preparation Phase, Souls included."""
    attackers: tuple[str, ...]
    ambushes: int
    """The different ones that could be set."""
    springs: bool
    idle: bool

    @staticmethod
    def of(pool: Pool, secrets: Secrets) -> "Unused":
        assert secrets.question is not None
        playable = {held.card for held in secrets.hand if not held.why_not}
        firsts = [pick.partition(":") for pick in dict.fromkeys(preview.move[0] for preview in secrets.previews)]
        return Unused(
            recruit=bool(secrets.question.slots),
            plays=len(playable - pool.ambushes) + sum(verb in ("use", "wield") for verb, _, slot in firsts if slot),
            attackers=tuple(slot for verb, _, slot in firsts if slot and verb == "attack"),
            ambushes=len(playable & pool.ambushes),
            springs=any(verb == "spring" for verb, _, slot in firsts if slot),
            idle=secrets.question.idle,
        )

    @property
    def question(self) -> str:
        if self.plays:
            return "What do you play?"
        if self.springs:
            if self.attackers:
                return "Do you attack, or spring an Ambush?"
            return (
                "Do you set or spring an Ambush?" if self.ambushes else "Do you spring an Ambush before your turn ends?"
            )
        if self.attackers:
            return FOLDERS[_ATTACKS]
        return "Do you set an Ambush?" if self.ambushes else "Nothing more to do. End turn?"

    def folder(self, leaving: Leaving) -> str:
        if leaving == "attack":
            return _ATTACKS * bool(self.plays and self.plays + len(self.attackers) > _FEW_OFFERS)
        crowded = self.plays and self.plays + self.ambushes > _FEW_OFFERS
        return _AMBUSHES * bool(self.recruit or self.attackers or crowded)

    def warning(self, leaving: Leaving) -> str:
        """For a heading. It names only a phase in which something is left to do."""
        combat = leaving == "set" and self.attackers
        if self.plays:
            return " (ends Preparation and Combat)" if combat else " (ends Preparation)"
        return " (ends Combat)" if combat else ""

    def confirm(self, leaving: Leaving) -> str:
        attackers = listing(self.attackers) if leaving != "attack" else ""
        if self.recruit and attackers:
            lost = f"You can still recruit, and attack with {attackers}."
        elif self.recruit:
            lost = (
                "You can still recruit, but not after an attack." if leaving == "attack" else "You can still recruit."
            )
        elif attackers:
            lost = f"You can still attack with {attackers}."
        elif self.idle and leaving != "attack" and self.plays:
            lost = "You have done nothing yet, and can still use a card."
        elif self.idle and leaving == "end" and self.ambushes:
            lost = "You have done nothing yet, and can still set an Ambush."
        else:
            return ""
        return f"{lost} {_ANYWAY[leaving]}"
