"""The question and the buttons for a target, by what is done to it."""

from typing import Literal, NamedTuple

from bot.games.faith.cards import verbs
from bot.games.faith.cards.routines import Routine
from bot.games.faith.cards.selectors import Group
from bot.games.faith.cards.verbs import Effect
from bot.games.faith.cards.vocabulary import every_effect


class Words(NamedTuple):
    question: str
    yours: str
    theirs: str
    meant_for: Literal["you", "them", ""] = ""
    """On the other side it is unwise."""

    def is_unwise(self, own: bool) -> bool:
        return self.meant_for == ("them" if own else "you")


_ON_PLAYER: dict[type, Words] = {
    verbs.Gain: Words("who gains {n} Faith?", "You gain {n} Faith", "They gain {n} Faith", "you"),
    verbs.Lose: Words("who loses {n} Faith?", "You lose {n} Faith", "They lose {n} Faith", "them"),
    verbs.Damage: Words("who takes {n} damage?", "You take {n} damage", "They take {n} damage", "them"),
    verbs.Draw: Words("who draws {cards}?", "You draw {n}", "They draw {n}", "you"),
    verbs.Ready: Words("who readies up to {n} Wisdom?", "Ready your Wisdom", "Ready their Wisdom", "you"),
    verbs.Spend: Words("whose Wisdom is spent?", "Spend your Wisdom", "Spend their Wisdom", "them"),
    verbs.AddWisdom: Words("who gets {n} more Wisdom?", "You get {n} Wisdom", "They get {n} Wisdom", "you"),
    verbs.Discard: Words("who discards {cards}?", "You discard {n}", "They discard {n}", "them"),
    verbs.Shed: Words("who discards?", "You discard", "They discard", "them"),
    verbs.Reveal: Words("who shows a card?", "You show a card", "They show a card", "them"),
    verbs.TurnUp: Words("whose top card is shown?", "Your top card", "Their top card", "them"),
    verbs.Retreat: Words("whose Battle Zone?", "Strike your Battle Zone", "Strike their Battle Zone", "them"),
}
_STATUSES = {
    "shelter": Words("who is sheltered?", "Shelter yourself", "Shelter them", "you"),
    "guard": Words("who is safe from Heroes?", "Protect yourself", "Protect them", "you"),
    "passage": Words("whose Heroes cannot be blocked?", "Yours go unblocked", "Theirs go unblocked", "you"),
}
BY_THEIR_HEROES: dict[type, str] = {
    verbs.Gain: "who gains {n} Faith for each of their Heroes?",
    verbs.Damage: "who takes {n} damage for each of their Heroes?",
    verbs.Draw: "who draws {cards} for each of their Heroes?",
}
ANY_PLAYER = Words("on which player?", "On yourself", "On them")

DESTROY = Words("what is destroyed?", "Destroy your {who}", "Destroy their {who}", "them")
_BOOST = Words("who gets {bonus}?", "Your {who} → {after}", "Their {who} → {after}")
_STRIP = Words("whose equipment is destroyed?", "Disarm your {who}", "Disarm their {who}", "them")
_EXILE = Words("who is Exiled?", "Exile your {who}", "Exile their {who}", "them")
_SENDING = {
    "hand": Words("who goes back to hand?", "Return your {who}", "Return their {who}"),
    "deck": Words("who goes into the deck?", "Shuffle in your {who}", "Shuffle in their {who}", "them"),
    "exile": _EXILE,
}
_ON_PIECE: dict[type, Words] = {
    verbs.Destroy: DESTROY,
    verbs.Give: Words("who is {keyword}?", "Your {who}: {keyword}", "Their {who}: {keyword}", "you"),
    verbs.Withdraw: Words("who leaves the fight?", "Stop your {who}", "Stop their {who}", "them"),
    verbs.Salt: Words("who turns to salt?", "Turn your {who} to salt", "Turn their {who} to salt", "them"),
    verbs.Wound: Words("who takes {n} damage?", "Hit your {who}", "Hit their {who}", "them"),
    verbs.Bury: Words("what is buried?", "Bury your {who}", "Bury their {who}", "them"),
    verbs.Confine: _EXILE,
    verbs.Station: Words("who changes sides?", "Choose your {who}", "Take their {who}", "them"),
    verbs.Unequip: Words("whose equipment comes off?", "Unequip your {who}", "Unequip their {who}"),
    verbs.Shield: Words("who is shielded?", "Shield your {who}", "Shield their {who}", "you"),
    verbs.Save: Words("who is kept safe?", "Keep your {who} safe", "Keep their {who} safe", "you"),
    verbs.Fuse: Words("who fuses?", "Fuse your {who}", "Fuse their {who}"),
    verbs.Later: Words("on which Hero?", "On your {who}", "On their {who}"),
    verbs.Search: Words("whose cost counts?", "Match your {who}", "Match their {who}"),
}
_MARK = Words("who gets the marker?", "Mark your {who}", "Mark their {who}", "you")
_ANY_PIECE = Words("on which card?", "On your {who}", "On their {who}")
_COPYING = (
    Words("who becomes a copy?", "Transform your {who}", "Transform their {who}"),
    Words("whom does {earlier} copy?", "Copy your {who}", "Copy their {who}"),
)
OFFERING = Words("which Hero do you bury?", "Bury your {who}", "Bury their {who}")
BASE = Words("with which Hero does it fuse?", "Fuse with your {who}", "Fuse with their {who}")
CANCEL = Words("what is cancelled?", "Cancel your {who}", "Cancel their {who}", "them")
REDIRECT = Words("which card is turned aside?", "Turn your {who}", "Turn their {who}", "them")


def effect_on(routine: Routine, place: int) -> Effect | None:
    """The effect that says best what happens to the target at this place."""
    role = "second-target" if place else "target"
    effects = [*routine.effects, *every_effect(routine.effects)]
    direct = (it for it in effects if role in (getattr(it, "to", None), getattr(it, "of", None)))
    among = (it for it in effects if isinstance(to := getattr(it, "to", None), Group) and to.among == role)
    others = (it for it in effects if isinstance(it, verbs.Copy | verbs.Search | verbs.Redirect))
    return min([*direct, *among, *others], key=lambda it: not isinstance(it, verbs.Fuse), default=None)


def for_player(effect: Effect | None) -> Words:
    if isinstance(effect, verbs.Grant):
        return _STATUSES.get(effect.status, ANY_PLAYER)
    return _ON_PLAYER.get(type(effect), ANY_PLAYER)


def bonus_of(effect: Effect | None) -> tuple[int, int] | None:
    if isinstance(effect, verbs.Mark) and isinstance(effect.counter, tuple):
        return effect.counter
    return effect.stats if isinstance(effect, verbs.Boost) else None


def for_piece(effect: Effect | None, place: int) -> Words:
    if bonus := bonus_of(effect):
        return _BOOST._replace(meant_for="you" if min(bonus) >= 0 else "them" if max(bonus) <= 0 else "")
    match effect:
        case verbs.Copy():
            return _COPYING[place]
        case verbs.Send():
            return _SENDING[effect.into]
        case verbs.Mark():
            return _MARK
        case verbs.Destroy(to=Group(type="equipment")):
            return _STRIP
        case verbs.Give() if effect.keyword not in ("indestructible", "unblockable", "stalwart"):
            return _ANY_PIECE
    return _ON_PIECE.get(type(effect), _ANY_PIECE)
