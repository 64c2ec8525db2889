"""The picks that aim a card or an ability, and pay for it. Their words come from its effects."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from bot.engine.moves import Choice, Move, members, some_of
from bot.games.faith.cards.text import signed
from bot.games.faith.cards.vocabulary import Effect
from bot.games.faith.rules.targets import PLAYERS
from bot.games.faith.view import LinkView
from bot.games.faith.wording.outlook import Outlook
from bot.games.faith.wording.words import groups, named
from bot.games.presenting import Label, Menu
from bot.games.words import fitting
from bot.text import counted, listing


class _Words(NamedTuple):
    question: str
    yours: str
    theirs: str
    meant_for: Literal["you", "them", ""] = ""
    """On the other side it is unwise."""

    def is_unwise(self, own: bool) -> bool:
        return self.meant_for == ("them" if own else "you")


_ON_PLAYER = {
    "gain": _Words("who gains {n} Faith?", "You gain {n} Faith", "They gain {n} Faith", "you"),
    "damage": _Words("who takes {n} damage?", "You take {n} damage", "They take {n} damage", "them"),
    "draw": _Words("who draws {cards}?", "You draw {n}", "They draw {n}", "you"),
    "ready": _Words("who readies up to {n} Wisdom?", "Ready your Wisdom", "Ready their Wisdom", "you"),
    "add-wisdom": _Words("who gets {n} more Wisdom?", "You get {n} Wisdom", "They get {n} Wisdom", "you"),
    "discard": _Words("who discards {cards}?", "You discard {n}", "They discard {n}", "them"),
    "show-hand": _Words("who shows a card?", "You show a card", "They show a card", "them"),
    "show-top": _Words("whose top card hurts them?", "Your top card", "Their top card", "them"),
    "shelter": _Words("who is sheltered?", "Shelter yourself", "Shelter them", "you"),
    "guard": _Words("who is safe from Heroes?", "Protect yourself", "Protect them", "you"),
    "passage": _Words("whose Heroes cannot be blocked?", "Yours go unblocked", "Theirs go unblocked", "you"),
}
_BY_THEIR_HEROES = {
    "gain": "who gains {n} Faith for each of their Heroes?",
    "damage": "who takes {n} damage for each of their Heroes?",
    "draw": "who draws {cards} for each of their Heroes?",
}
_ANY_PLAYER = _Words("whose Heroes count?", "Count your Heroes", "Count their Heroes")
_ON_PIECE = {
    "destroy": _Words("what is destroyed?", "Destroy your {who}", "Destroy their {who}", "them"),
    "boost": _Words("who gets {bonus}?", "Your {who} → {after}", "Their {who} → {after}"),
    "evade": _Words("who cannot be blocked?", "Your {who}: Unblockable", "Their {who}: Unblockable", "you"),
    "withdraw": _Words("who leaves the fight?", "Stop your {who}", "Stop their {who}", "them"),
    "strip": _Words("whose equipment is destroyed?", "Disarm your {who}", "Disarm their {who}", "them"),
    "salt": _Words("who turns to salt?", "Turn your {who} to salt", "Turn their {who} to salt", "them"),
}
_ANY_PIECE = _Words("on which card?", "On your {who}", "On their {who}")
_BY_KIND = {
    "plain-hero": _Words("who becomes a copy?", "Transform your {who}", "Transform their {who}"),
    "model": _Words("whom does {earlier} copy?", "Copy your {who}", "Copy their {who}"),
    "offering": _Words("which Hero do you bury?", "Bury your {who}", "Bury their {who}"),
    "base": _Words("with which Hero does it fuse?", "Fuse with your {who}", "Fuse with their {who}"),
    "queued": _Words("what is cancelled?", "Cancel your {who}", "Cancel their {who}", "them"),
}
_QUESTIONS = {
    "fallen": "who comes back?",
    "payment": "how do you pay?",
}
_MOST_TAGS = 5
_ZONES = {
    "battle": ("{name} to the Battle Zone", "To the Battle Zone"),
    "preparation": ("{name} to Preparation", "To Preparation"),
}


def own_loss(outlook: Outlook, card: str, destroyed: Sequence[str]) -> str:
    """The question before a card that destroys nothing but its player's own."""
    if not destroyed or not all(map(outlook.owns, destroyed)):
        return ""
    lost = outlook.field.name(destroyed[0]) if len(destroyed) == 1 else "cards"
    return f"{outlook.name(card)} would destroy only your own {lost}. Go on?"


class Aims:
    """For one ability of one card. `wide` is for a card that is played at its higher cost."""

    def __init__(
        self, outlook: Outlook, card: str, ability: int | None, source: str | None = None, wide: bool = False
    ) -> None:
        self._outlook, self._field, self._forecast = outlook, outlook.field, outlook.forecast
        self._card, self._ability, self._source, self._wide = card, ability, source, wide
        effects = () if ability is None else outlook.pool.abilities[card][ability].effects
        aimed = [effect for effect in effects if effect.to == "target"]
        self._effect: Effect | None = min(aimed, key=lambda effect: bool(effect.only), default=None)
        """What happens to whichever target is chosen."""

    def link(self, pick: str = "") -> LinkView:
        """As it would join the queue."""
        return LinkView(
            seat=self._outlook.seat,
            kind="card",
            card=self._card,
            source=self._source,
            ability=self._ability,
            targets=() if pick in PLAYERS else tuple(members(pick)),
            player=PLAYERS.index(pick) if pick in PLAYERS else None,
        )

    def question(self, kind: str, earlier: Move = ()) -> str:
        """What follows the card's name and a colon."""
        effect = self._effect
        if kind in _QUESTIONS:
            return _QUESTIONS[kind]
        if kind == "zone":
            return f"where does {self._outlook.name(earlier[0].partition(':')[2])} go?"
        question, number = self._words(kind).question, 0
        if effect and effect.per_hero_of == "target":
            question, number = _BY_THEIR_HEROES.get(effect.do, _ANY_PLAYER.question), effect.amount
        elif effect:
            number = self._forecast.amount(effect, self._outlook.seat)
        return question.format(
            n=number,
            cards=counted(number, "card"),
            bonus=signed(effect.stats) if effect else "",
            earlier=self._field.name(earlier[0]) if kind == "model" else "",
        )

    def effect(self, earlier: Move) -> str:
        """What a card with one kind of target does to the one picked, to follow the card's name and a colon."""
        kind, pick = self._outlook.pool.cards[self._card].targets[0], earlier[0]
        tags = members(pick)
        if all(tag in self._field.pieces or tag in self._field.gear for tag in tags):
            who = self._field.name(pick) if len(tags) == 1 else listing(tags) if len(tags) <= _MOST_TAGS else "Heroes"
            text = self._pattern(kind, tags).format(who=who)
        else:
            text = self._label(kind, pick, ()).text
        return text[0].lower() + text[1:]

    def prices(self) -> str:
        """Of a Sin: the way to pay with the most Wisdom, and any with the least."""
        own, cost = self._outlook.own, self._cost()
        spare_faith = own.faith - 1 - self._outlook.pool.rules.sin_faith
        ways = dict.fromkeys([min(cost, own.ready), max(0, cost - spare_faith)])
        return ", or ".join(self._price(wisdom, " + ") for wisdom in ways)

    def menu(self, earlier: Move, choice: Choice) -> Menu:
        """`earlier` are the picks that have aimed it so far."""
        question = self.question(choice.kind, earlier)
        if choice.kind in ("payment", "offering") and self._has_one_aim():
            question = f"{self.effect(earlier)}; {question}"
        question = f"{self._outlook.name(self._card)}: {question}"
        labels = [self._label(choice.kind, option, earlier) for option in choice.options]
        if self._outlook.question.card and all(label.confirm for label in labels):
            labels = [replace(label, confirm="") for label in labels]  # a trigger leaves no way out
        several = groups(choice.options) if choice.some else {}
        return Menu(
            question, labels, shortcuts={pick: self._pieces(choice.kind, tags) for pick, tags in several.items()}
        )

    def _words(self, kind: str) -> _Words:
        verb = self._effect.do if self._effect else ""
        if kind == "player":
            return _ON_PLAYER.get(verb, _ANY_PLAYER)
        words = _BY_KIND.get(kind) or _ON_PIECE.get(verb, _ANY_PIECE)
        if self._effect and words is _ON_PIECE["boost"]:
            stats = self._effect.stats
            return words._replace(meant_for="you" if min(stats) >= 0 else "them" if max(stats) <= 0 else "")
        return words

    def _label(self, kind: str, option: str, earlier: Move) -> Label:
        match kind:
            case "player":
                return self._player(option)
            case "queued":
                return self._queued(option)
            case "fallen":
                return self._fallen(option)
            case "zone":
                name = self._outlook.name(earlier[0].partition(":")[2])
                whole, short = _ZONES[option]
                return Label(fitting(whole.format(name=name), short))
            case "payment":
                return self._payment(int(option), earlier)
        return self._pieces(kind, [option])

    def _player(self, option: str) -> Label:
        words, seat, player = self._words("player"), self._outlook.seat, PLAYERS.index(option)
        number = self._forecast.amount(self._effect, seat, player) if self._effect else 0
        text = (words.yours if player == seat else words.theirs).format(n=number)
        if self._forecast.wins(self.link(option)):
            return Label(f"{text}: you win", strong=True)
        if words is _ON_PLAYER["draw"] and player != seat and number >= self._outlook.foe.deck:
            return Label(f"{text}: their deck runs out")
        return Label(text, unwise=words.is_unwise(player == seat))

    def _queued(self, option: str) -> Label:
        queue, words = self._outlook.view.queue, _BY_KIND["queued"]
        place, link = next(pair for pair in enumerate(queue, 1) if pair[1].id == option)
        pattern, name = words.yours if link.seat == self._outlook.seat else words.theirs, self._outlook.name(link.card)
        twice = sum((other.seat, other.card) == (link.seat, link.card) for other in queue) > 1
        whole = pattern.format(who=f"{name} ({place})" if twice else name)
        label = named(f"Card {place} of the queue is {name}.", whole, pattern.format(who=f"card {place}"))
        return replace(label, unwise=words.is_unwise(link.seat == self._outlook.seat))

    def _fallen(self, option: str) -> Label:
        sea, _, card = option.partition(":")
        title = self._outlook.title(card)
        own = sea == f"sea{self._outlook.seat}"
        heading = f"{title}, from your Sea" if own else f"{title}, from their Sea"
        return Label(fitting(f"Bring back {self._outlook.name(card)}", "Bring it back"), heading=heading, card=card)

    def _cost(self) -> int:
        held = self._outlook.held[self._card]
        return held.wide_cost if self._wide else held.cost

    def _price(self, wisdom: int, joint: str) -> str:
        faith = self._outlook.pool.rules.sin_faith + self._cost() - wisdom
        return f"{wisdom} Wisdom{joint}{faith} Faith" if wisdom else f"{faith} Faith"

    def _has_one_aim(self) -> bool:
        return len(self._outlook.pool.cards[self._card].targets) == 1

    def _payment(self, wisdom: int, earlier: Move) -> Label:
        """The last tap of a Sin, so it carries what there is to say of the target."""
        text = f"Play: {self._price(wisdom, ', ')}"
        if not self._has_one_aim():
            return Label(text)
        kind, tags = self._outlook.pool.cards[self._card].targets[0], members(earlier[0])
        aimed = self._pieces(kind, tags) if kind == "attackers" else self._label(kind, earlier[0], ())
        return Label(text, note=self._remark(tags) if tags[0] in self._field.pieces else "", unwise=aimed.unwise)

    def _pattern(self, kind: str, tags: Sequence[str]) -> str:
        """With "{who}" left to fill in."""
        words, tag, pieces = self._words(kind), tags[0], self._field.pieces
        stats = self._forecast.boosted([self.link(some_of(tags))]).get(tag) or (tag in pieces and pieces[tag].stats)
        pattern = words.yours if self._outlook.owns(tag) else words.theirs
        return pattern.format(who="{who}", after=f"{stats[0]}/{stats[1]}" if stats else "")

    def _pieces(self, kind: str, tags: Sequence[str]) -> Label:
        words, pattern, own = self._words(kind), self._pattern(kind, tags), self._outlook.owns(tags[0])
        if len(tags) > 1:
            label = Label(fitting(*(pattern.format(who=who) for who in ("+".join(tags), f"{len(tags)} Heroes"))))
        else:
            label = self._field.button(tags[0], pattern)
            if not label.note:
                # Beside the new stats, the present ones would read as a second change.
                label = replace(label, detail=self._field.details(tags[0], stats="{after}" not in words.yours))
        if kind in _BY_KIND:
            return label
        note = " ".join(filter(None, [label.note, self._remark(tags)]))
        if words is not _ON_PIECE["destroy"]:
            return replace(label, note=note, unwise=words.is_unwise(own))
        destroyed = self._forecast.destroyed(self.link(some_of(tags)))
        return replace(
            label,
            note=note,
            strong=not own and tags[0] in destroyed,
            unwise=all(map(self._outlook.owns, destroyed)),
            confirm=own_loss(self._outlook, self._card, destroyed),
        )

    def _remark(self, tags: Sequence[str]) -> str:
        """What aiming at them comes to, beyond the button's own words."""
        link, field = self.link(some_of(tags)), self._field
        destroyed = self._forecast.destroyed(link)
        if self._effect and self._effect.do == "destroy":
            if spared := [tag for tag in tags if tag not in destroyed]:
                return f"It cannot destroy {listing(spared)}."
        elif chosen := [field.name(tag) for tag in tags if tag in destroyed]:
            return f"If chosen, it destroys {listing(chosen)}."
        if others := [tag for tag in destroyed if tag not in tags]:
            return f"Aimed at {listing(tags)}, it also destroys {listing(others)}."
        boosted = self._forecast.boosted([link])
        fights = self._outlook.fights(boosted, tags[0]) if boosted else []
        return f"On {tags[0]}: {fights[0]}" if fights else ""
