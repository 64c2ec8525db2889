"""What a deciding seat is told above its question."""

from collections.abc import Mapping

from bot.games.evn.rules.options import PASS
from bot.games.evn.view import LinkView
from bot.games.evn.wording.deciding import Deciding
from bot.games.evn.wording.outcomes import joined
from bot.games.evn.wording.words import acting_ranks, fighter_name
from bot.text import clip, listing

_LONGEST = 800
_PLAIN = {
    "leader": "Capture the opposing Leader to win. Stats read ATK/DEF/HP.",
    "search": "Your opponent sees what you take.",
}
# For the opponent's link, and for one's own.
_LINKS = {
    "attack": ("**{slot} {card}** attacks {target}.", "Your **{slot} {card}** attacks {target}."),
    "event": ("Their {slot} casts **{card}**{at}.", "Your {slot} casts **{card}**{at}."),
    "ambush": ("Their {slot} springs **{card}**{at}.", "Your {slot} springs **{card}**{at}."),
    "activated": ("They use **{card}** ({slot}){at}.", "You use **{card}** ({slot}){at}."),
    "triggered": ("Their **{card}** ({slot}) triggers{at}.", "Your **{card}** ({slot}) triggers{at}."),
    "reinforcement": ("Their new **{slot} {card}** acts{at}.", "Your new **{slot} {card}** acts{at}."),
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
        else:
            lines = _small(texts[card])
        return clip("\n".join(lines), _LONGEST)

    def _warnings(self) -> list[str]:
        """They hold for every card on offer, so they stand here once and not under each."""
        slots, open_slots = self._view.sides[self._seat].slots, self._question.slots
        if not self._view.turn and open_slots and not any(slot.fighter for slot in slots[1:]):
            return ["A recruit shelters the Soul behind it. Only the outermost Souls, the Front Line, fight."]
        lines = []
        held_back = (it for it in slots if it.name in open_slots or (it.fighter and it.fighter.line == 1))
        if self._view.phase == "preparation" and not all(slot.proactive for slot in held_back):
            lines.append(f"-# Only rank {acting_ranks(slots)} slots can act this turn.")
        sheltering: dict[str, list[str]] = {}
        for name in open_slots:
            if superior := self._sheltered_by(self._seat, name):
                sheltering.setdefault(superior, []).append(name)
        return lines + [f"-# Recruit on {'/'.join(on)}: {soul} leaves the front." for soul, on in sheltering.items()]

    def _answer(self, texts: Mapping[str, str]) -> list[str]:
        *older, newest = self._view.chain
        lines = [self._link(newest)]
        if self._worth_reading(newest):
            lines += _small(texts[newest.card])
        if older:
            waiting = (self._waiting(link) for link in reversed(older))
            lines.append(f"-# After it: {listing(list(dict.fromkeys(waiting)))}.")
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
        target = listing(
            [
                f"{'your' if spot.seat == self._seat else 'their'} "
                f"**{fighter_name(self._catalogue, self._view, spot.seat, spot.slot)}**"
                for spot in link.targets
            ]
        )
        words = _LINKS[link.kind][link.seat == self._seat]
        at = f" on {target}" if target else ""
        return words.format(slot=link.source, card=self._catalogue[link.card].name, target=target, at=at)

    def _waiting(self, link: LinkView) -> str:
        whose = "your" if link.seat == self._seat else "their"
        if link.kind == "attack":
            return f"the attack of {whose} {link.source} on {listing([spot.slot for spot in link.targets])}"
        return f"{whose} {self._catalogue[link.card].name}"


def _small(text: str) -> list[str]:
    return [f"-# {line}" for line in text.splitlines()]
