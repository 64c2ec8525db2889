"""The picks that aim a card or an ability, and pay for it. Their words come from its effects."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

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


_ON_PLAYER = {
    "gain": _Words("who gains {n} Faith?", "You gain {n} Faith", "They gain {n} Faith"),
    "damage": _Words("who takes {n} damage?", "You take {n} damage", "They take {n} damage"),
    "draw": _Words("who draws {cards}?", "You draw {n}", "They draw {n}"),
    "ready": _Words("who readies up to {n} Wisdom?", "Ready your Wisdom", "Ready their Wisdom"),
    "add-wisdom": _Words("who gets {n} more Wisdom?", "You get {n} Wisdom", "They get {n} Wisdom"),
    "discard": _Words("who discards {cards}?", "You discard {n}", "They discard {n}"),
    "show-hand": _Words("who shows a card?", "You show a card", "They show a card"),
    "show-top": _Words("whose top card hurts them?", "Your top card", "Their top card"),
    "shelter": _Words("who is sheltered?", "Shelter yourself", "Shelter them"),
    "guard": _Words("who is safe from Heroes?", "Protect yourself", "Protect them"),
    "passage": _Words("whose Heroes cannot be blocked?", "Yours go unblocked", "Theirs go unblocked"),
}
_BY_THEIR_HEROES = {
    "gain": "who gains {n} Faith for each of their Heroes?",
    "damage": "who takes {n} damage for each of their Heroes?",
    "draw": "who draws {cards} for each of their Heroes?",
}
_ANY_PLAYER = _Words("whose Heroes count?", "Count your Heroes", "Count their Heroes")
_ON_PIECE = {
    "destroy": _Words("what is destroyed?", "Destroy your {who}", "Destroy their {who}"),
    "boost": _Words("who gets {bonus}?", "Your {who} → {after}", "Their {who} → {after}"),
    "evade": _Words("who cannot be blocked?", "Your {who}: Unblockable", "Their {who}: Unblockable"),
    "withdraw": _Words("who leaves the fight?", "Stop your {who}", "Stop their {who}"),
    "strip": _Words("whose equipment is destroyed?", "Disarm your {who}", "Disarm their {who}"),
    "salt": _Words("who turns to salt?", "Turn your {who} to salt", "Turn their {who} to salt"),
}
_ANY_PIECE = _Words("on which card?", "On your {who}", "On their {who}")
_BY_KIND = {
    "plain-hero": _Words("who becomes a copy?", "Transform your {who}", "Transform their {who}"),
    "model": _Words("whom does {earlier} copy?", "Copy your {who}", "Copy their {who}"),
    "offering": _Words("which Hero do you bury?", "Bury your {who}", "Bury their {who}"),
    "base": _Words("with which Hero does it fuse?", "Fuse with your {who}", "Fuse with their {who}"),
    "queued": _Words("what is cancelled?", "Cancel your {who}", "Cancel their {who}"),
}
_QUESTIONS = {
    "fallen": "who comes back, and where?",
    "zone": "into which zone?",
    "payment": "how do you pay?",
}
_ZONES = {
    "battle": ("{name} to the Battle Zone", "To the Battle Zone"),
    "preparation": ("{name} to Preparation", "To Preparation"),
}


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

    def menu(self, earlier: Move, choice: Choice) -> Menu:
        """`earlier` are the picks that have aimed it so far."""
        question = f"{self._outlook.name(self._card)}: {self.question(choice.kind, earlier)}"
        labels = [self._label(choice.kind, option, earlier) for option in choice.options]
        several = groups(choice.options) if choice.some else {}
        return Menu(
            question, labels, shortcuts={pick: self._pieces(choice.kind, tags) for pick, tags in several.items()}
        )

    def _words(self, kind: str) -> _Words:
        verb = self._effect.do if self._effect else ""
        if kind == "player":
            return _ON_PLAYER.get(verb, _ANY_PLAYER)
        return _BY_KIND.get(kind) or _ON_PIECE.get(verb, _ANY_PIECE)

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
                return named(name, whole.format(name=name), short)
            case "payment":
                return self._payment(int(option), earlier)
            case "offering":
                label = self._pieces(kind, [option])
                return replace(label, note=" · ".join(filter(None, [label.note, self._aimed(earlier)])))
        return self._pieces(kind, [option])

    def _player(self, option: str) -> Label:
        words, seat, player = self._words("player"), self._outlook.seat, PLAYERS.index(option)
        number = self._forecast.amount(self._effect, seat, player) if self._effect else 0
        text = (words.yours if player == seat else words.theirs).format(n=number)
        return Label(f"{text}: you win", strong=True) if self._forecast.wins(self.link(option)) else Label(text)

    def _queued(self, option: str) -> Label:
        queue, words = self._outlook.view.queue, _BY_KIND["queued"]
        place, link = next(pair for pair in enumerate(queue, 1) if pair[1].id == option)
        pattern, name = words.yours if link.seat == self._outlook.seat else words.theirs, self._outlook.name(link.card)
        twice = sum((other.seat, other.card) == (link.seat, link.card) for other in queue) > 1
        whole = pattern.format(who=f"{name} ({place})" if twice else name)
        return named(f"Card {place} of the queue is {name}.", whole, pattern.format(who=f"card {place}"))

    def _fallen(self, option: str) -> Label:
        sea, _, card = option.partition(":")
        title = self._outlook.title(card)
        own = sea == f"sea{self._outlook.seat}"
        heading = f"{title}, your Sea: into which zone?" if own else f"{title}, their Sea: into which zone?"
        return Label(fitting(f"Bring back {self._outlook.name(card)}", "Bring it back"), heading=heading, card=card)

    def _payment(self, wisdom: int, earlier: Move) -> Label:
        held = self._outlook.held[self._card]
        faith = self._outlook.pool.rules.sin_faith + (held.wide_cost if self._wide else held.cost) - wisdom
        text = f"Pay {wisdom} Wisdom, {faith} Faith" if wisdom else f"Pay {faith} Faith"
        return Label(text, note=self._aimed(earlier))

    def _aimed(self, earlier: Move) -> str:
        """What the card will do to its target, which the panel takes by itself if there is no other."""
        kinds = self._outlook.pool.cards[self._card].targets
        if len(kinds) != 1:
            return ""
        some = kinds[0] == "attackers"
        label = self._pieces(kinds[0], members(earlier[0])) if some else self._label(kinds[0], earlier[0], ())
        return " · ".join(filter(None, [label.text, label.note]))

    def _pieces(self, kind: str, tags: Sequence[str]) -> Label:
        field, words, tag = self._field, self._words(kind), tags[0]
        own, aiming = self._outlook.owns(tag), kind not in _BY_KIND
        pattern, link = words.yours if own else words.theirs, self.link(some_of(tags))
        stats = self._forecast.boosted([link]).get(tag) or (field.pieces[tag].stats if tag in field.pieces else None)
        after = f"{stats[0]}/{stats[1]}" if stats else ""
        if len(tags) > 1:
            whom = ("+".join(tags), f"{len(tags)} Heroes")
            text, note = fitting(*(pattern.format(who=who, after=after) for who in whom)), ""
        else:
            label = named(field.figure(tag), *(pattern.format(who=who, after=after) for who in (field.name(tag), tag)))
            text, note = label.text, label.note
        kills = aiming and words is _ON_PIECE["destroy"] and not own and tag in self._forecast.destroyed(link)
        remark = self._remark(tags) if aiming else ""
        detail = field.details(tag) if len(tags) == 1 else ""
        return Label(text, detail, note=" · ".join(filter(None, [note, remark])), strong=kills)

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
            return f"It also destroys {listing(others)}."
        boosted = self._forecast.boosted([link])
        fights = self._outlook.fights(boosted, tags[0]) if boosted else []
        return f"On {tags[0]}: {fights[0]}" if fights else ""
