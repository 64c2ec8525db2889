"""What a deciding seat is told above its question."""

from collections.abc import Mapping

from bot.games.evn.rules.options import PASS
from bot.games.evn.view import LinkView
from bot.games.evn.wording.deciding import Deciding
from bot.games.evn.wording.outcomes import joined
from bot.games.evn.wording.words import acting_ranks
from bot.text import capitalised, clip, listing

_LONGEST = 800
_PLAIN = {
    "leader": "Capture the opposing Leader to win. Stats read ATK/DEF/HP. "
    "Active Souls are those in play and not captured.",
    "search": "Your opponent sees what you take.",
}
_LINKS = {
    "attack": "{fighter} attacks {target}.",
    "event": "{place} casts **{card}**{at}.",
    "ambush": "{place} springs **{card}**{at}.",
    "activated": "{player} use **{card}** ({place}){at}.",
    "triggered": "**{card}** ({place}) triggers{at}.",
    "reinforcement": "{place} uses the effect of **{card}**{at}.",
}


class Prompts(Deciding):
    def prompt(self, texts: Mapping[str, str]) -> str:
        """`texts` has each card's explained text."""
        kind, card = self._question.kind, self._question.card
        if kind == "answer":
            lines = self._answer(texts)
        elif kind in ("set-up", "turn"):
            lines = self._warnings()
        elif kind in _PLAIN or card is None:
            lines = [_PLAIN.get(kind, "")]
        elif kind in ("discard", "move") and self._view.chain[-1].seat != self._seat:
            lines = [_theirs(texts[card])]
        else:
            lines = [f"-# {line}" for line in texts[card].splitlines()]
        return clip("\n".join(lines), _LONGEST)

    def _warnings(self) -> list[str]:
        """They hold for every card on offer, so they stand here once and not under each."""
        slots, open_slots = self._view.sides[self._seat].slots, self._question.slots
        if not self._view.turn and open_slots and not any(slot.fighter for slot in slots[1:]):
            return ["A recruit shelters the Soul behind it. Only the outermost Souls, the Front Line, fight."]
        lines = []
        held_back = (it for it in slots if it.name in open_slots or (it.fighter and it.fighter.line == 1))
        if self._view.phase == "preparation" and not all(slot.proactive for slot in held_back):
            lines.append(f"-# This early, only Souls on slots numbered {acting_ranks(slots)} can attack or use cards.")
        sheltering: dict[str, list[str]] = {}
        for name in open_slots:
            if superior := self._sheltered_by(self._seat, name):
                sheltering.setdefault(superior, []).append(name)
        if sheltering:
            (soul, on), *more = sheltering.items()
            first = f"A recruit on {'/'.join(on)} takes over the fighting from your {soul}"
            others = [f"on {'/'.join(on)} from your {soul}" for soul, on in more]
            lines.append(f"-# {listing([first, *others])}.")
        return lines

    def _answer(self, texts: Mapping[str, str]) -> list[str]:
        *older, newest = self._view.chain
        lines = [self._link(newest)]
        if self._worth_reading(newest):
            lines.append(_theirs(texts[newest.card]))
        if older:
            waiting = (self._waiting(link) for link in reversed(older))
            lines.append(f"-# Still to come after that: {listing(list(dict.fromkeys(waiting)))}.")
        lines.append(f"If you pass: {joined(self._clauses(self._previews[(PASS,)].then, hp_left=True))}.")
        if len(self._previews) == 1:
            lines.append("-# Asked so your Ambush stays secret.")
        return lines

    def _worth_reading(self, link: LinkView) -> bool:
        """Any card of the opponent's is, except an attacker with nothing but a Reinforcement, which is over."""
        facts = self._cards[link.card]
        spent = facts.reinforcement is not None and not (facts.traits.marks or facts.traits.defiance)
        return link.seat != self._seat and not (link.kind == "attack" and spent)

    def _link(self, link: LinkView) -> str:
        assert link.source is not None
        target = listing([self._fighter(spot.seat, spot.slot, "**") for spot in link.targets])
        words = _LINKS[link.kind].format(
            player="you" if link.seat == self._seat else "they",
            place=self._place(link.seat, link.source),
            fighter=self._fighter(link.seat, link.source, "**"),
            card=self._catalogue[link.card].name,
            target=target,
            at=f" on {target}" if target else "",
        )
        return capitalised(words)

    def _waiting(self, link: LinkView) -> str:
        assert link.source is not None
        place = self._place(link.seat, link.source)
        at = "".join(f" on {self._place(spot.seat, spot.slot)}" for spot in link.targets)
        if link.kind == "attack":
            return f"the attack of {place}{at}"
        return f"the effect of {self._catalogue[link.card].name} ({place}){at}"


def _theirs(text: str) -> str:
    """In quotes, since its "you" is the opponent."""
    return f'-# Their card reads: "{" ".join(text.splitlines())}"'
