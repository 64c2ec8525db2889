"""The words of each option: what it is, what it costs and what it will do."""

from bot.engine.moves import Choice, Move
from bot.games.faith.cards.text import ability_text
from bot.games.faith.rules.combat import NO_MORE, UNBLOCKED
from bot.games.faith.rules.options import ALL, ATTACK, END, OFF, PASS, RETREAT
from bot.games.faith.rules.pool import Pool
from bot.games.faith.rules.questions import NOTHING, PAY
from bot.games.faith.rules.targets import PLAYERS
from bot.games.faith.view import SEAT_LETTERS, PieceView, Question, Secrets, View
from bot.games.faith.wording.words import Field, ability_words
from bot.games.presenting import Label, Menu
from bot.games.words import Catalogue
from bot.text import clip, counted

_PLAY, _MOVE, _USE = "Play a card", "Advance a Hero", "Equip, or use an ability"
_QUESTIONS = {
    "turn": "What do you do?",
    "answer": "Do you answer?",
    "mulligan": "Which cards do you exchange?",
    "discard": "Discard {count}.",
    "attack": "Which Heroes attack?",
    "retreat": "Which Heroes go back to Preparation?",
    "block": "Who blocks {attacker}?",
    "order": "Which trigger resolves next?",
    "pay": "{card}: do you pay?",
    "search-hand": "{card}: which card do you take?",
    "search-top": "{card}: which card goes on top of your deck?",
    "arrange": "{card}: which card do you draw {place}?",
    "base": "{card}: on which Hero?",
    "bearer": "{card}: who carries it?",
    "player": "{card}: for which player?",
    "queued": "{card}: which card do you counter?",
    "fallen": "{card}: which Hero comes back?",
    "zone": "{card}: into which zone?",
    "plain-hero": "{card}: which Hero changes?",
    "model": "{card}: what does {earlier} become?",
    "hero": "{card}: on which Hero?",
    "attacker": "{card}: which attacker?",
    "attackers": "{card}: which attackers?",
    "offering": "{card}: which Hero do you bury?",
    "payment": "{card}: how do you pay?",
}
_FOR_PLAYER = {
    "gain": "{card}: who gains the Faith?",
    "damage": "{card}: who takes the damage?",
    "draw": "{card}: who draws?",
    "ready": "{card}: whose Wisdom is readied?",
    "guard": "{card}: who is protected?",
    "shelter": "{card}: who is protected?",
    "passage": "{card}: whose Heroes cannot be blocked?",
}
"""By what happens to the chosen player. Asked only for a player, a newcomer heals the opponent with Burning Bush."""


class Menus:
    def __init__(self, catalogue: Catalogue, pool: Pool, view: View, secrets: Secrets, question: Question) -> None:
        self.catalogue, self.pool, self.view, self.secrets, self.question = catalogue, pool, view, secrets, question
        self.field = Field(catalogue, view)
        self.own = view.sides[secrets.seat]
        self.held = {card.card: card for card in secrets.hand + secrets.extra}

    def menu(self, picks: Move, choice: Choice) -> Menu:
        card = self._subject(picks)
        question = self._asking(choice.kind, card).format(
            card=self.catalogue[card].name if card else "",
            count=counted(self.question.count, "card"),
            attacker=self.field.figure(self.question.tag or ""),
            place="next" if picks else "first",
            earlier=self.field.name(picks[-1]) if picks else "",
        )
        labels = [self._label(choice.kind, option, picks, card) for option in choice.options]
        return Menu(question, labels, "Keep this hand")

    def _asking(self, kind: str, card: str) -> str:
        if kind == "player":
            effects = [effect for ability in self.pool.abilities[card] for effect in ability.effects]
            verbs = [effect.do for effect in effects if effect.to == "target"]
            if len(verbs) == 1 and verbs[0] in _FOR_PLAYER:
                return _FOR_PLAYER[verbs[0]]
        return _QUESTIONS.get(kind, "{card}: which target?")

    def _subject(self, picks: Move) -> str:
        """The card that the pick is for."""
        if self.question.card or not picks:
            return self.question.card or ""
        verb, _, what = picks[0].partition(":")
        return self.field.card(what) if verb == "equip" else what.rpartition(":")[2]

    def _text(self, card: str) -> str:
        return clip(self.catalogue[card].text.replace("\n", " "), 100)

    def _card(self, card: str, suffix: str = "", group: str = "") -> Label:
        info = self.catalogue[card]
        return Label(f"{info.name}{suffix} · {info.summary}", self._text(card), group)

    def _label(self, kind: str, option: str, picks: Move, card: str) -> Label:
        head, _, rest = option.partition(":")
        match kind:
            case "turn" | "answer":
                return self._action(head, rest)
            case "mulligan" | "discard":
                copy = sum(held.card == rest for held in self.secrets.hand[: int(head) + 1])
                return self._card(rest, f" (copy {copy})" if copy > 1 else "")
            case "block":
                return self._block(option)
            case "order":
                link = next(link for link in self.question.waiting if link.id == option)
                source = self.field.name(link.source or "")
                return Label(
                    f"{int(option) + 1}. {source}", clip(ability_words(self.pool, link.card, link.ability), 100)
                )
            case "pay":
                return Label(f"Pay {self.question.count} Wisdom" if option == PAY else "Do not pay", button=True)
            case "search-hand" | "search-top":
                if option == NOTHING:
                    return Label("Take nothing", button=True)
                return self._card(rest, group="From your deck" if head == "deck" else "From your Sea")
            case "arrange":
                return self._card(option)
            case "player":
                seat = PLAYERS.index(option)
                return Label("You" if seat == self.secrets.seat else "Your opponent", button=True)
            case "zone":
                return Label(f"{option.capitalize()} Zone", button=True)
            case "fallen":
                return self._card(rest, group="Your Sea" if head[-1] == str(self.secrets.seat) else "Their Sea")
            case "queued":
                place, link = next(pair for pair in enumerate(self.view.queue, 1) if pair[1].id == option)
                whose = "your" if link.seat == self.secrets.seat else "their"
                return Label(f"{place}. Counter {whose} {self.catalogue[link.card].name}", self._text(link.card))
            case "payment":
                held = self.held[card]
                cost = held.wide_cost if picks[0].startswith("wide:") else held.cost
                faith = self.pool.rules.sin_faith + cost - int(option)
                return Label(f"Pay {option} Wisdom and {faith} Faith", f"Leaves you {self.own.faith - faith} Faith")
        return Label("Take it off", button=True) if option == OFF else self._piece(kind, option, card)

    def _action(self, verb: str, what: str) -> Label:
        if verb == PASS:
            return Label("Pass", button=True)
        if verb == END:
            unused = not self.view.attacked and any(piece.stats and piece.stats[0] for piece in self.own.battle)
            return Label("End turn", button=True, confirm="You have not attacked. End your turn?" if unused else "")
        if verb in (ATTACK, RETREAT):
            return Label(verb.capitalize(), button=True)
        if verb == "advance":
            if what == ALL:
                tags = ", ".join(piece.tag for piece in self.own.preparation if piece.may_move)
                return Label("Advance all who can to the Battle Zone", clip(tags, 100), _MOVE)
            return Label(f"Advance {self.field.figure(what)}", self._text(self.field.card(what)), _MOVE)
        if verb == "equip":
            name = self.field.name(what)
            text = f"Move {name} off {self.field.gear[what][1].tag}" if what in self.field.gear else f"Equip {name}"
            return Label(text, self._text(self.field.card(what)), _USE)
        if verb == "use":
            tag, index, card = what.split(":")
            ability = self.pool.abilities[card][int(index)]
            does = ability_text(ability, self.pool.cards)
            return Label(clip(f"{tag} {self.catalogue[card].name}, {ability.pay} Wisdom: {does}", 100), group=_USE)
        printed, held = self.pool.cards[what], self.held[what]
        name = printed.name + (f" {printed.stats[0]}/{printed.stats[1]}" if printed.stats else "")
        price = f"{held.wide_cost if verb == 'wide' else held.cost} Wisdom"
        if printed.type == "sin":
            price += f" or Faith, plus {self.pool.rules.sin_faith} Faith"
        lead = {"fuse": f"Fuse {name}", "wide": f"{name}, both Battle Zones"}.get(verb, name)
        return Label(f"{lead} · {price}", self._text(what), _PLAY)

    def _piece(self, kind: str, tag: str, card: str) -> Label:
        group = "Yours" if tag[0] == SEAT_LETTERS[self.secrets.seat] else "Your opponent's"
        piece = self.field.pieces.get(tag)
        if piece is None:
            gear, hero = self.field.gear[tag]
            return Label(f"{self.field.name(tag)}, on {self.field.name(hero.tag)}", self._text(gear), group)
        detail = self.field.facts(piece) or ("" if piece.salt else self._text(piece.card))
        text = self.field.figure(tag)
        if kind == "bearer" and piece.stats and any(bonus := self.pool.cards[card].bonus):
            text += f" → {piece.stats[0] + bonus[0]}/{piece.stats[1] + bonus[1]}"
        elif kind in ("card", "attacker") and "indestructible" in piece.keywords:
            text += " (Indestructible)"
        return Label(text, clip(detail, 100), "" if kind in (ATTACK, RETREAT, "bearer", "base", "offering") else group)

    def _block(self, option: str) -> Label:
        attacker = self.field.pieces[self.question.tag or ""]
        if option == NO_MORE:
            stopped = {block.attacker for block in self.question.blocks if block.blocked}
            rest = [self.field.pieces[fight.attacker] for fight in self.view.attacks if fight.attacker not in stopped]
            return Label(f"No more blocks: take {self._taken(rest)} in all", button=True)
        if option == UNBLOCKED:
            return Label(f"Let {attacker.tag} through: take {self._taken([attacker])}", button=True)
        blocker = self.field.pieces[option]
        kills, dies = self._kills(blocker, attacker), self._kills(attacker, blocker)
        outcome = f"{'kills' if kills else 'stops'} {attacker.tag} and {'dies' if dies else 'survives'}"
        return Label(f"{self.field.figure(option)}: {outcome}", clip(self.field.facts(blocker), 100))

    def _taken(self, attackers: list[PieceView]) -> int:
        safe = "shelter" in self.own.notes or "guard" in self.own.notes
        return 0 if safe else sum(piece.stats[0] for piece in attackers if piece.stats)

    def _kills(self, striker: PieceView, struck: PieceView) -> bool:
        if not striker.stats or not struck.stats or "truce" in self.own.notes or "indestructible" in struck.keywords:
            return False
        return striker.stats[0] + struck.damage >= struck.stats[1]
