"""The words for each pick."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from bot.engine.moves import Choice, Move, some_of
from bot.games.evn.rules.options import END, PASS, USE
from bot.games.evn.view import Preview, Spot
from bot.games.evn.wording.forecasts import Forecast, Forecasts
from bot.games.evn.wording.outcomes import ADDS_NOTHING, WIN, Weight, for_a_captive
from bot.games.evn.wording.unused import FOLDERS, Unused
from bot.games.evn.wording.words import fighter_facts, slot_at
from bot.games.presenting import Label, Menu
from bot.text import capitalised, counted, listing

_PLAY = {"soul": "Recruit", "event": "Cast", "armament": "Equip", "realm": "Invoke", "ambush": "Set"}
_TAKE = {"leader": "Choose this Leader", "discard": "Discard", "search": "Take", "recover": "Take"}
_QUESTIONS = {
    "leader": "Who is your Leader?",
    "set-up": "Whom do you recruit? You have {recruits} left before the first turn.",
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
    "attack": "Attack with {first}: which of their cards?",
    "target": "{first}: which target?",
    "cast-target": "{first}, cast by {caster}: which target?",
}
_NOTHING_TO_PICK = {
    "set-up": "You have no Soul to recruit. Go on?",
    "redraw": "No cards to swap. Go on?",
    "search": "{card} finds nothing in your deck. Go on?",
    "answer": "You have no answer. Pass?",
}
_PASSES = {"set-up": "Skip this recruit", "reinforcement": "Don't use it", "search": "Go on", "redraw": "Go on"}


class Menus(Forecasts):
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
        return Menu(question, labels, folders=FOLDERS)

    @cached_property
    def _unused(self) -> Unused:
        return Unused.of(self._pool, self._secrets)

    def _asked(self, picks: Move, choice: Choice) -> str:
        kind, question = choice.kind, self._question
        card = self._catalogue[question.card].name if question.card else ""
        if choice.options == (PASS,):
            return _NOTHING_TO_PICK[kind].format(card=card)
        if kind == "turn":
            return self._unused.question
        if kind == "answer":
            link = self._view.chain[-1]
            own, name = link.seat == self._seat, self._catalogue[link.card].name
            if link.kind == "attack":
                return "Do you play a card before your attack lands?" if own else "Do you answer the attack?"
            return f"Do you play another card before {name} happens?" if own else f"Do you answer {name}?"
        if len(picks) > 1:
            kind = "cast-target"
        elif kind == "discard" and question.count > 1:
            kind = "discards"
        spot = question.spot
        return _QUESTIONS[kind].format(
            card=card,
            count=question.count,
            recruits=counted(question.count, "recruit"),
            soul=self._fighter(spot.seat, spot.slot) if spot else "",
            first=self._first_pick(picks[0]) if picks else "",
            caster=self._fighter(self._seat, picks[1]) if len(picks) > 1 else "",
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
            label = self._deed(f"With your {option}", move)
            detail = self._facts(self._seat, option)
            return replace(label, heading=f"{self._subject(option)} casts it", detail=detail)
        if kind == "equip":
            outcome = self._clauses(self._previews[move].outcome, Spot(seat=self._seat, slot=option))
            return Label(f"On {option}", f"{self._name_on(self._seat, option)} {'; '.join(it.words for it in outcome)}")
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
                heading=f"{self._subject(slot)} attacks their side{warning}",
                folder=self._unused.folder("attack"),
            )
        deed, card = "Spring" if verb == "spring" else "Use", self._card_behind(verb, slot)
        heading = f"{deed} **{self._catalogue[card].name}** (your {slot})"
        return replace(self._deed(deed, (option,)), heading=heading, card=card)

    def _deed(self, lead: str, move: Move) -> Label:
        """An option without a target. If it completes its move, it says what that does."""
        return self._forecast(self._previews[move]).label(lead) if move in self._previews else Label(lead)

    def _targets(self, picks: Move, choice: Choice) -> list[Label]:
        spots = {option: self._spot(option) for option in choice.options if option not in (USE, PASS)}
        labels = {
            option: self._target(self._previews[(*picks, option)], spot, choice.kind == "attack")
            for option, spot in spots.items()
        }
        # Targets with the same note share one line.
        sharing: dict[str, list[str]] = {}
        for option, label in labels.items():
            sharing.setdefault(label.note, []).append(option)
        for note, options in sharing.items():
            if note and len(options) < len(spots):
                places = self._either([spots[option] for option in options])
                labels |= {it: replace(labels[it], note=note.replace(":", f" for {places}:", 1)) for it in options}
        return [
            labels.get(option)
            or (self._deed("Use", (USE,)) if option == USE else self._label(picks, choice.kind, PASS))
            for option in choice.options
        ]

    def _either(self, spots: Sequence[Spot]) -> str:
        """Such as "their 1A or 1B or your 2A"."""
        slots: dict[int, list[str]] = {}
        for spot in spots:
            slots.setdefault(spot.seat, []).append(spot.slot)
        return " or ".join(self._place(seat, listing(names, "or")) for seat, names in slots.items())

    def _target(self, preview: Preview, spot: Spot, attack: bool) -> Label:
        """An attack's heading or question says whose card it is."""
        forecast, fighter = self._forecast(preview, spot), slot_at(self._view, spot.seat, spot.slot).fighter
        verb = for_a_captive(preview.outcome, spot) if fighter and fighter.down else ""
        if verb and ADDS_NOTHING not in forecast.outcome:
            return self._captive(forecast, spot, verb)
        label = forecast.label(spot.slot if attack else capitalised(self._place(spot.seat, spot.slot)))
        unused = self._unused.confirm("attack") if attack and WIN not in forecast.news else ""
        return replace(label, detail=self._facts(spot.seat, spot.slot), confirm=label.confirm or unused)

    def _captive(self, forecast: Forecast, spot: Spot, verb: str) -> Label:
        """It lies face down, so the board does not name it. The card's text says the rest of its fate."""
        place = spot.slot if spot.seat == self._seat else self._place(spot.seat, spot.slot)
        others = [clause for clause in forecast.outcome if clause.weight != Weight.TARGET]
        text = f"{verb} {place} {self._name_on(spot.seat, spot.slot)}"
        return forecast.labelled(text, others)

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
        facts = [f"{self._place(seat, superior)} leaves the Front Line"] if superior else []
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
        if verb == "attack":
            return self._fighter(self._seat, slot)
        return self._catalogue[self._card_behind(verb, slot)].name

    def _subject(self, slot: str) -> str:
        return capitalised(self._fighter(self._seat, slot, "**"))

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
