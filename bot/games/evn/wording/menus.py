"""The words for each pick."""

from bot.engine.moves import Choice, Move
from bot.games.evn.cards.text import ability_text, figures
from bot.games.evn.rules.options import END, PASS, USE
from bot.games.evn.rules.pool import Pool
from bot.games.evn.view import Preview, Question, SlotView, Spot, View
from bot.games.evn.wording.outcomes import summary
from bot.games.evn.wording.words import fighter_facts, fighter_name, slot_at
from bot.games.presenting import Label, Menu
from bot.games.words import Catalogue
from bot.text import clip, counted

_PLAY = {"soul": "Recruit", "leader": "Recruit", "event": "Cast", "armament": "Equip", "realm": "Invoke"}
_QUESTIONS = {
    "leader": "Which Leader do you put on the altar?",
    "set-up": "Which Soul do you recruit?",
    "redraw": "Which cards do you shuffle back and replace?",
    "turn": "What do you do?",
    "answer": "Do you answer?",
    "reinforcement": "Do you use the Reinforcement of {card}?",
    "aim": "{card} triggers: which target?",
    "discard": "{card}: which card do you discard?",
    "search": "{card}: which card do you take from your deck?",
    "recover": "{card}: which card do you take from your Elysium?",
    "move": "{card}: where does the Soul move?",
    "recruit": "Recruit {first}: onto which slot?",
    "invoke": "Invoke {first}: on which realm slot?",
    "equip": "Equip {first}: to which Soul?",
    "set": "Set {first}: under which Soul?",
    "caster": "Cast {first}: with which Soul?",
    "attack": "Attack with {first}: which target?",
    "target": "{first}: which target?",
}
_PASSES = {
    "set-up": "Pass this recruit",
    "reinforcement": "Don't use it",
    "search": "Nothing to find",
    "redraw": "Keep my hand",
}


class Menus:
    """For one deciding seat's view."""

    def __init__(self, catalogue: Catalogue, pool: Pool, view: View) -> None:
        assert view.secrets is not None and view.secrets.question is not None, "only a deciding seat has menus"
        self._catalogue = catalogue
        self._cards = pool.cards
        self._view = view
        self._secrets = view.secrets
        self._question: Question = view.secrets.question
        self._seat = view.secrets.seat
        self._previews = {preview.move: preview for preview in view.secrets.previews}

    def menu(self, picks: Move, choice: Choice) -> Menu:
        card = self._catalogue[self._question.card].name if self._question.card else ""
        first = self._first_pick(picks[0]) if picks else ""
        if len(picks) > 1:
            first += f", cast by {self._mine(picks[1])}"
        question = _QUESTIONS[choice.kind].format(card=card, first=first)
        labels = [_fitted(self._label(picks, choice.kind, option)) for option in choice.options]
        return Menu(clip(question, 150), labels, empty="Keep my hand")

    def _label(self, picks: Move, kind: str, option: str) -> Label:
        move = (*picks, option)
        if option == END:
            return self._end_turn()
        if option == PASS:
            return Label(_PASSES.get(kind, "Pass"), self._afterwards(self._previews.get(move)), button=True)
        if option == USE:
            return Label(f"Use it: {self._outcome(move)}", button=True)
        if kind in ("turn", "answer"):
            return self._opening(option)
        if kind in ("attack", "target", "aim", "reinforcement"):
            whose, _, slot = option.partition(":")
            return self._aimed(move, Spot(seat=self._seat if whose == "my" else 1 - self._seat, slot=slot))
        if kind == "equip":
            return self._aimed(move, Spot(seat=self._seat, slot=option), own="")
        if kind == "caster" or kind == "set":
            outcome = f": {self._outcome(move)}" if move in self._previews else ""
            behind = kind == "set" and self._line(option) != 1
            note = "Cannot spring it until it is in the Front Line · " * behind
            return Label(self._mine(option) + outcome, note + self._facts(self._seat, option))
        if kind == "recruit" or kind == "invoke":
            return self._empty_slot(self._seat, option)
        if kind == "move":
            assert self._question.spot is not None
            return self._empty_slot(self._question.spot.seat, option)
        if kind == "redraw":
            so_far = [held.card for held in self._secrets.hand[: int(option) + 1]]
            return self._card(so_far[-1], so_far.count(so_far[-1]))
        return self._card(option)

    def _card(self, card_id: str, copy: int = 1) -> Label:
        card = self._catalogue[card_id]
        name = card.name if copy == 1 else f"{card.name} (copy {copy})"
        return Label(f"{name} · {card.summary}", card.text)

    def _opening(self, option: str) -> Label:
        """The first pick of an action or an answer."""
        preview = self._previews.get((option,))
        outcome = f": {self._outcome((option,))}" if preview else ""
        verb, _, slot = option.partition(":")
        if not slot:
            card = self._catalogue[option]
            facts = outcome or f" · {figures(self._cards[option].card)}"
            if card.type == "ambush":
                return Label(f"Set {card.name}{facts}{self._leaves('emplacement')}", card.text, "Play a card")
            return Label(f"{_PLAY[card.type]} {card.name}{facts}", card.text, "Play a card")
        if verb == "attack":
            return Label(
                f"Attack with {self._mine(slot)}{self._leaves('combat')}", self._facts(self._seat, slot), "Attack"
            )
        acting = self._cards[self._card_behind(verb, slot)]
        assert acting.action is not None
        text = ability_text(acting.card, acting.action)
        deed = f"{'Spring' if verb == 'spring' else 'Activate'} {self._first_pick(option)}"
        return Label(deed + outcome, self._afterwards(preview) or text, "Use an effect")

    def _leaves(self, phase: str) -> str:
        now = self._view.phase
        if now == phase:
            return ""
        if now == "preparation":
            return " (ends Preparation)" if phase == "combat" else " (ends Preparation and Combat)"
        return " (ends Combat)"

    def _end_turn(self) -> Label:
        ready = [slot.name for slot in self._view.sides[self._seat].slots if slot.fighter and slot.fighter.attacks_left]
        confirm = f"{', '.join(ready)} can still attack. End your turn anyway?" if ready else ""
        return Label("End turn", button=True, confirm=confirm)

    def _aimed(self, move: Move, spot: Spot, own: str = "Your ") -> Label:
        name = (own if spot.seat == self._seat else "") + fighter_name(
            self._catalogue, self._view, spot.seat, spot.slot
        )
        detail = self._afterwards(self._previews[move]) or self._facts(spot.seat, spot.slot)
        return Label(f"{name}: {self._outcome(move, spot)}", detail)

    def _empty_slot(self, seat: int, name: str) -> Label:
        slot = slot_at(self._view, seat, name)
        waiting = "a Soul here cannot act yet" if slot.parent else "no activated effects here yet"
        notes = [] if slot.proactive or not self._view.turn else [f"{waiting} (Escalation Spiral)"]
        notes += ["Frozen slot"] * slot.frozen + ["has an Ambush"] * slot.ambush
        if slot.parent is None:
            return Label(f"{name} · rank {slot.rank}", ", ".join(notes))
        if _in_front(slot_at(self._view, seat, slot.parent)):
            notes.insert(0, f"{slot.parent} leaves the Front Line")
        superior = fighter_name(self._catalogue, self._view, seat, slot.parent)
        return Label(f"{name}, under {superior}", "; ".join(notes))

    def _outcome(self, move: Move, subject: Spot | None = None) -> str:
        return summary(self._catalogue, self._previews[move].outcome, self._seat, subject)

    def _afterwards(self, preview: Preview | None) -> str:
        return f"Then {summary(self._catalogue, preview.then, self._seat)}" if preview and preview.then else ""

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
        fighter = slot_at(self._view, self._seat, slot).fighter
        assert fighter is not None
        return fighter.armament if verb == "wield" and fighter.armament else fighter.card

    def _mine(self, slot: str) -> str:
        return fighter_name(self._catalogue, self._view, self._seat, slot)

    def _line(self, slot: str) -> int:
        fighter = slot_at(self._view, self._seat, slot).fighter
        return fighter.line if fighter else 0

    def _facts(self, seat: int, name: str) -> str:
        slot = slot_at(self._view, seat, name)
        if slot.fighter is None:
            return ""
        facts = [fighter_facts(self._catalogue, slot.fighter)] + ["over an Ambush"] * slot.ambush
        if slot.fighter.attacks_left > 1:
            facts.append(counted(slot.fighter.attacks_left, "attack"))
        return ", ".join(facts)


def _in_front(slot: SlotView) -> bool:
    return slot.fighter is not None and slot.fighter.line == 1


def _fitted(label: Label) -> Label:
    text, detail, limit = label.text, label.detail, 80 if label.button else 100
    if len(text) > limit and (cut := max(text.rfind("; ", 0, limit), 0) or text.rfind(": ", 0, limit)) > 0:
        text, detail = text[:cut], text[cut + 2 :]  # the rest of a preview matters more than stats or card text
    detail = clip(detail.replace("\n", " "), 100)
    return Label(clip(text, limit), detail, label.group, label.button, clip(label.confirm, 100))
