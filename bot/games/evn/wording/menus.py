"""The words for each pick."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from bot.engine.moves import Choice, Move, some_of
from bot.games.evn.rules.options import END, PASS, USE
from bot.games.evn.view import Preview, Spot
from bot.games.evn.wording.deciding import Deciding
from bot.games.evn.wording.outcomes import Clause, Weight, joined, on_a_button
from bot.games.evn.wording.unused import Unused
from bot.games.evn.wording.words import fighter_facts, fighter_name, slot_at
from bot.games.presenting import Label, Menu
from bot.text import listing

_PLAY = {"soul": "Recruit", "event": "Cast", "armament": "Equip", "realm": "Invoke", "ambush": "Set"}
_TAKE = {"leader": "Choose this Leader", "discard": "Discard", "search": "Take", "recover": "Take"}
_QUESTIONS = {
    "leader": "Who is your Leader?",
    "set-up": "Whom do you recruit? ({count} left)",
    "redraw": "Which cards do you swap for new ones? You may do this once.",
    "reinforcement": "Do you use the effect of {card}?",
    "aim": "{card} triggers: which target?",
    "discard": "{card}: which card do you discard?",
    "discards": "{card}: which card do you discard next? ({count} left)",
    "search": "{card}: which card do you take from your deck?",
    "recover": "{card}: which card do you take from your Elysium?",
    "move": "{card}: where does {soul} move?",
    "recruit": "Recruit {first}: onto which slot?",
    "invoke": "Invoke {first}: on which realm slot?",
    "equip": "Equip {first}: to which Soul?",
    "set": "Set {first}: under which Soul?",
    "caster": "Cast {first}: with which Soul?",
    "attack": "Attack with {first}: which target?",
    "target": "{first}: which target?",
    "cast-target": "{first}, cast by {caster}: which target?",
}
_NOTHING_TO_PICK = {
    "set-up": "No Soul to recruit. Pass? ({count} left)",
    "redraw": "No cards to swap. Go on?",
    "search": "{card} finds nothing in your deck. Go on?",
    "answer": "You have no answer. Pass?",
}
_PASSES = {"reinforcement": "Don't use it", "search": "Go on", "redraw": "Go on"}


class Menus(Deciding):
    def menu(self, picks: Move, choice: Choice) -> Menu:
        question = self._asked(picks, choice)
        if choice.some:
            return self._redraw(question, choice.options)
        if choice.kind in ("attack", "target", "aim", "reinforcement"):
            labels = self._targets(picks, choice)
        elif choice.kind == "set":
            labels = self._hiding_places(choice.options)
        else:
            labels = [self._label(picks, choice.kind, option) for option in choice.options]
        if not picks:
            labels = [self._answerable(*pair) for pair in zip(choice.options, labels, strict=True)]
        return Menu(question, labels)

    @cached_property
    def _unused(self) -> Unused:
        return Unused.of(self._pool, self._secrets)

    def _asked(self, picks: Move, choice: Choice) -> str:
        kind, question = choice.kind, self._question
        card = self._catalogue[question.card].name if question.card else ""
        if choice.options == (PASS,):
            return _NOTHING_TO_PICK[kind].format(card=card, count=question.count)
        if kind == "turn":
            return self._unused.question
        if kind == "answer":
            link = self._view.chain[-1]
            own, name = link.seat == self._seat, self._catalogue[link.card].name
            if link.kind == "attack":
                return "Do you add to your attack?" if own else "Do you answer the attack?"
            return f"Do you add to {name}?" if own else f"Do you answer {name}?"
        if len(picks) > 1:
            kind = "cast-target"
        elif kind == "discard" and question.count > 1:
            kind = "discards"
        spot = question.spot
        return _QUESTIONS[kind].format(
            card=card,
            count=question.count,
            soul=fighter_name(self._catalogue, self._view, spot.seat, spot.slot) if spot else "",
            first=self._first_pick(picks[0]) if picks else "",
            caster=self._mine(picks[1]) if len(picks) > 1 else "",
        )

    def _label(self, picks: Move, kind: str, option: str) -> Label:
        move = (*picks, option)
        if option == END:
            return Label("End turn", button=True, confirm=self._unused.confirm("end"))
        if option == PASS:
            return Label(_PASSES.get(kind, "Pass"), button=True)
        if kind in _TAKE:
            return Label(_TAKE[kind], card=option)
        if kind in ("turn", "answer", "set-up"):
            return self._from_hand(option) if option in self._catalogue else self._from_field(option)
        if kind == "caster":
            label = self._deed(f"With {option}", move)
            detail = self._facts(self._seat, option)
            return replace(label, heading=f"**{self._mine(option)}** casts it", detail=detail)
        if kind == "equip":
            outcome = self._clauses(self._previews[move].outcome, Spot(seat=self._seat, slot=option))
            return Label(f"On {option}", f"{self._name_on(self._seat, option)} {joined(outcome)}")
        if kind == "invoke":
            waits = self._cards[picks[0]].action and not self._slot(option).proactive
            return Label(f"On {option}", note=f"On {option} its effect cannot be used yet." if waits else "")
        moved = self._question.spot
        return self._soul_slot(moved.seat, option, "To") if moved else self._soul_slot(self._seat, option, "On")

    def _answerable(self, option: str, label: Label) -> Label:
        cards = [card for it in self._secrets.previews if it.answers and it.move[0] == option for card in it.answers]
        return replace(label, answers=tuple(dict.fromkeys(cards))) if cards else label

    def _from_hand(self, card: str) -> Label:
        facts, copies = self._cards[card], sum(held.card == card for held in self._secrets.hand)
        verb = _PLAY[facts.kind]
        heading = f"{verb} **{self._catalogue[card].name}**" + f" ×{copies}" * (copies > 1)
        if facts.kind in ("soul", "realm"):
            heading += f" {facts.traits.atk}/{facts.traits.defense}/{facts.traits.hp}"
        if facts.kind != "ambush":
            return replace(self._deed(verb, (card,)), heading=heading, card=card)
        unused = self._unused
        heading += unused.warning("set")
        return Label(verb, heading=heading, card=card, folder=unused.folder("set"), confirm=unused.confirm("set"))

    def _from_field(self, option: str) -> Label:
        verb, _, slot = option.partition(":")
        if verb == "attack":
            warning = self._unused.warning("attack")
            return Label(
                f"Attack with {slot}",
                self._facts(self._seat, slot),
                group=f"**Attackers**{warning}",
                heading=f"**{self._mine(slot)}** attacks{warning}",
                folder=self._unused.folder("attack"),
            )
        deed, card = "Spring" if verb == "spring" else "Use", self._card_behind(verb, slot)
        heading = f"{deed} **{self._catalogue[card].name}** ({slot})"
        return replace(self._deed(deed, (option,)), heading=heading, card=card)

    def _deed(self, lead: str, move: Move) -> Label:
        """An option without a target. If it completes its move, it says what that does."""
        if move not in self._previews:
            return Label(lead)
        outcome, then = self._foreseen(self._previews[move])
        text, rest = on_a_button(lead, outcome)
        note = _note("Also: {}." if len(rest) < len(outcome) else "Result: {}.", rest, then)
        return Label(text, note=note, strong=outcome[0].strong and outcome[0] not in rest)

    def _targets(self, picks: Move, choice: Choice) -> list[Label]:
        labels: dict[str, Label] = {}
        sharing: dict[tuple[tuple[Clause, ...], str], dict[str, str]] = {}
        spots = {option: self._spot(option) for option in choice.options if option not in (USE, PASS)}
        for option, spot in spots.items():
            outcome, then = self._foreseen(self._previews[(*picks, option)], spot)
            name = f"Your {spot.slot}" if spot.seat == self._seat else spot.slot
            text, rest = on_a_button(name, outcome)
            final = any(clause.weight == Weight.ENDING for clause in outcome)
            confirm = self._unused.confirm("attack") if choice.kind == "attack" and not final else ""
            labels[option] = Label(text, confirm=confirm, strong=outcome[0].strong)
            sharing.setdefault((tuple(rest), then), {})[option] = name
        # Targets with the same note share one line.
        for (left, then), names in sharing.items():
            note = _note("Also: {}.", left, then)
            if note and len(names) < len(spots):
                note = f"{', '.join(names.values())}: {_note('also {}.', left, then)}"
            for option in names:
                detail = self._facts(spots[option].seat, spots[option].slot)
                labels[option] = replace(labels[option], note=note, detail=detail)
        return [
            labels.get(option)
            or (self._deed("Use", (USE,)) if option == USE else self._label(picks, choice.kind, PASS))
            for option in choice.options
        ]

    def _foreseen(self, preview: Preview, target: Spot | None = None) -> tuple[list[Clause], str]:
        """What a move does, and a sentence on what the links below it then do."""
        chain, outcome = self._view.chain, preview.outcome
        first, *later = preview.move
        caster_unseen = first in self._catalogue and not any(pick in self._pool.tree.index for pick in later)
        if not caster_unseen:  # the card's text names the price, so only who pays it can be news
            outcome = tuple(event for event in outcome if event.kind != "pay")
        if chain and target is None and all(link.seat == self._seat for link in chain):
            return self._clauses(outcome + preview.then), ""  # it adds to the player's own action
        negated = any(event.kind == "negate" for event in preview.outcome)
        then = [event for event in preview.then if not (negated and event.kind == "no-battle")]
        return self._clauses(outcome, target), f"Then {joined(self._clauses(then))}." if then else ""

    def _hiding_places(self, slots: Sequence[str]) -> list[Label]:
        behind = [name for name in slots if (fighter := self._slot(name).fighter) and fighter.line != 1]
        note = f"Under {listing(behind, 'or')} it cannot spring until that Soul is in the Front Line."
        return [
            Label(f"Under {name}", note=note)
            if name in behind
            else Label(f"Under {name}", self._facts(self._seat, name))
            for name in slots
        ]

    def _soul_slot(self, seat: int, name: str, lead: str) -> Label:
        slot, superior = slot_at(self._view, seat, name), self._sheltered_by(seat, name)
        facts = [f"{superior} leaves the Front Line"] if superior else []
        facts += ["cannot act yet"] * bool(self._view.turn and not slot.proactive) + ["over an Ambush"] * slot.ambush
        return Label(f"{lead} {name} (Frozen)" if slot.frozen else f"{lead} {name}", "; ".join(facts))

    def _redraw(self, question: str, options: Sequence[str]) -> Menu:
        hand = [held.card for held in self._secrets.hand]
        labels = []
        for place, card in enumerate(hand):
            name, copy = self._catalogue[card].name, hand[: place + 1].count(card)
            labels.append(Label(name if copy == 1 else f"{name} (copy {copy})", card=card))
        if len(hand) == 1:
            return Menu(question, [Label("Swap", card=hand[0])], "Keep my hand")
        others = [option for option, card in zip(options, hand, strict=True) if self._cards[card].kind != "soul"]
        shortcuts = {some_of(others): Label("Keep only Souls")} if others else {}
        return Menu(question, labels, "Keep my hand", shortcuts | {some_of(options): Label("Swap all")})

    def _spot(self, target: str) -> Spot:
        whose, _, slot = target.partition(":")
        return Spot(seat=self._seat if whose == "my" else 1 - self._seat, slot=slot)

    def _first_pick(self, option: str) -> str:
        verb, _, slot = option.partition(":")
        if not slot:
            return self._catalogue[option].name
        if verb in ("attack", "use"):
            return self._mine(slot)
        return f"{self._catalogue[self._card_behind(verb, slot)].name} ({slot})"

    def _card_behind(self, verb: str, slot: str) -> str:
        if verb == "spring":
            return next(hidden.card for hidden in self._secrets.ambushes if hidden.slot == slot)
        fighter = self._slot(slot).fighter
        assert fighter is not None
        return fighter.armament if verb == "wield" and fighter.armament else fighter.card

    def _name_on(self, seat: int, slot: str) -> str:
        fighter = slot_at(self._view, seat, slot).fighter
        assert fighter is not None
        return self._catalogue[fighter.card].name

    def _facts(self, seat: int, name: str) -> str:
        """A fighter's name and stats."""
        slot = slot_at(self._view, seat, name)
        assert slot.fighter is not None
        facts = f"{self._name_on(seat, name)} {fighter_facts(self._catalogue, slot.fighter)}"
        return facts + ", over an Ambush" * slot.ambush


def _note(sentence: str, rest: Sequence[Clause], then: str) -> str:
    return " ".join(filter(None, [sentence.format(joined(rest)) if rest else "", then]))
