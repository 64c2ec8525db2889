"""People's own decks: what may be saved, and what may be played. A function of a connection is one transaction."""

import itertools
from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from bot.duels.refusals import Refusal, Stale
from bot.engine.cards import Deck
from bot.engine.game import Game, Options
from bot.engine.packs import FIELD_FOLDER
from bot.engine.starters import Starter
from bot.games.edition import Edition
from bot.store import decks
from bot.store.database import Connection
from bot.store.decks import SavedDeck
from bot.store.records import NamedDeck, Swap
from bot.text.language import Phrase, phrase

MOST_DECKS = 100
MOST_COPIES = 999
LONGEST_NAME = 40
GONE = phrase("That deck is gone, or is not yours. `/deck list` shows your decks.")


def faults(game: Game[Any], cards: Deck, options: Options | None = None) -> list[str]:
    """In its language: why a deck cannot be played under these options, or without any, why no format allows it."""
    known = {card: copies for card, copies in cards.items() if card in game.catalogue}
    gone = [
        game.language.say("'{card}' is no longer in the game: remove it.", card=card)
        for card in sorted(cards.keys() - known.keys())
    ]
    return gone + (game.faults_in_every_format(known) if options is None else game.deck_faults(known, options))


def owned(db: Connection, user_id: int, deck_id: int) -> SavedDeck:
    deck = decks.get(db, user_id, deck_id)
    if deck is None:
        raise Stale(GONE)
    return deck


def check_room(db: Connection, user_id: int) -> list[SavedDeck]:
    """A person's decks, if there is room for another."""
    mine = decks.of_user(db, user_id)
    if len(mine) >= MOST_DECKS:
        raise Refusal(
            phrase("You have {most} decks, which is the limit. Make room with `/deck delete`.", most=MOST_DECKS)
        )
    return mine


def create(db: Connection, user_id: int, game: str, name: str, cards: Deck) -> SavedDeck:
    """A name that is taken gets a number."""
    taken = {deck.name.casefold() for deck in check_room(db, user_id)}
    _check_copies(cards.values())
    endings = itertools.chain([""], (f" ({number})" for number in itertools.count(2)))
    names = (name[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return decks.insert(db, user_id, game, next(one for one in names if one.casefold() not in taken), dict(cards))


def rename(db: Connection, user_id: int, deck_id: int, name: str) -> SavedDeck:
    deck = replace(owned(db, user_id, deck_id), name=name[:LONGEST_NAME].rstrip())
    if not deck.name:
        raise Refusal(phrase("A deck's name needs at least one visible character."))
    if any(
        other.id != deck.id and other.name.casefold() == deck.name.casefold() for other in decks.of_user(db, user_id)
    ):
        raise Refusal(phrase("Another of your decks has that name. Choose a different one."))
    decks.update(db, deck)
    return deck


def add_copies(db: Connection, user_id: int, deck_id: int, card: str, change: int) -> SavedDeck:
    """Or, with a negative change, remove as many of them as there are."""
    deck = owned(db, user_id, deck_id)
    cards = {**deck.cards, card: deck.cards.get(card, 0) + change}
    _check_copies(cards.values())
    deck = replace(deck, cards={one: copies for one, copies in cards.items() if copies > 0})
    decks.update(db, deck)
    return deck


def set_default(db: Connection, user_id: int, deck_id: int, wanted: bool) -> SavedDeck:
    deck = replace(owned(db, user_id, deck_id), is_default=wanted)
    decks.update(db, deck)
    return deck


def playable(db: Connection, user_id: int | None, game: Game[Any], options: Options) -> list[SavedDeck]:
    """The default first."""
    mine = decks.of_user(db, user_id)
    return [deck for deck in mine if deck.game == game.key and not faults(game, deck.cards, options)]


def key_of(deck: SavedDeck) -> str:
    return f"own/{deck.id}"


def on_offer(
    db: Connection, user_id: int | None, edition: Edition, options: Options
) -> dict[str, tuple[NamedDeck, str]]:
    """The decks that a player can pick, by key, with a phrase about each: own, starters, published, field."""
    offered: dict[str, tuple[NamedDeck, str]] = {}
    for deck in playable(db, user_id, edition.game, options):
        offered[key_of(deck)] = NamedDeck(deck.name, deck.cards), _about_own(deck)
    return offered | ready_made_on_offer(edition, options)


def ready_made_on_offer(edition: Edition, options: Options) -> dict[str, tuple[NamedDeck, str]]:
    """A field deck's key begins with `field/` here, so that it is never taken for the name of somebody's copy."""
    by_key = {it.key: it for it in (*edition.starters_for(options), *edition.published_for(options))}
    by_key |= {FIELD_FOLDER + it.key.removeprefix(FIELD_FOLDER): it for it in edition.field_for(options)}
    return {key: (NamedDeck(it.name, dict(it.deck)), _about_ready_made(edition, it)) for key, it in by_key.items()}


def is_field_key(key: str) -> bool:
    return key.startswith(FIELD_FOLDER)


def _about_own(deck: SavedDeck) -> Phrase:
    count = sum(deck.cards.values())
    if deck.is_default:
        return phrase("Your default · {count} card", "Your default · {count} cards", count=count)
    return phrase("Your deck · {count} card", "Your deck · {count} cards", count=count)


def _about_ready_made(edition: Edition, starter: Starter) -> Phrase:
    return Phrase(lambda language: edition.in_language(language).deck_about(starter), starter.about)


def usual(db: Connection, user_id: int | None, edition: Edition, options: Options, seat: int) -> NamedDeck:
    """For a player who picked none: their default, or a starter that differs by seat."""
    if own := next((deck for deck in playable(db, user_id, edition.game, options) if deck.is_default), None):
        return NamedDeck(own.name, own.cards)
    if not (starters := edition.starters_for(options)):
        raise Refusal(
            phrase("No starter deck is legal with these options, so each player must choose a deck of their own.")
        )
    starter = starters[seat % len(starters)]
    return NamedDeck(starter.name, dict(starter.deck))


def for_a_duel(
    db: Connection, user_id: int | None, edition: Edition, options: Options, seat: int, picked: NamedDeck | None
) -> tuple[NamedDeck, Swap | None]:
    """The picked deck, else their usual one, and which deck of theirs had to be passed over for it."""
    if picked is not None and not faults(edition.game, picked.cards, options):
        return picked, None
    unplayable = Swap.DEFAULT if unplayable_default(db, user_id, edition.game, options) else None
    return usual(db, user_id, edition, options, seat), unplayable if picked is None else Swap.PICKED


def unplayable_default(db: Connection, user_id: int | None, game: Game[Any], options: Options) -> SavedDeck | None:
    defaults = (deck for deck in decks.of_user(db, user_id) if deck.is_default and deck.game == game.key)
    return next((deck for deck in defaults if faults(game, deck.cards, options)), None)


def _check_copies(counts: Collection[int]) -> None:
    if max(counts, default=0) > MOST_COPIES:
        raise Refusal(phrase("A deck cannot be saved with over {most} copies of a card. Use fewer.", most=MOST_COPIES))
