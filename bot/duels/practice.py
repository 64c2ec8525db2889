"""Duels against the computer: starting them, making its moves, and hints. They are private, unrated and untimed."""

import asyncio
import contextlib
import logging
import random
import secrets

from bot.duels import clocks, decks
from bot.duels.duel import Duel
from bot.duels.editions import Editions
from bot.duels.referee import Referee
from bot.duels.refusals import Refusal, Stale
from bot.duels.thinking import Thinkers
from bot.engine.game import Options
from bot.engine.moves import IllegalMove, Move
from bot.engine.starters import Starter
from bot.engine.state import SEATS
from bot.games import lessons, registry
from bot.games.edition import Edition
from bot.store import duels, preferences
from bot.store.database import Database
from bot.store.records import NamedDeck, Person, Place, Progress, Seat, Swap, Terms
from bot.text.language import phrase

log = logging.getLogger(__name__)

NOWHERE = Place(None, None)
HINT_LEVEL = "normal"
FIELD_LEVEL = "hard"


class Practice:
    def __init__(
        self, db: Database, editions: Editions, referee: Referee, beat: float, seed: int | None = None
    ) -> None:
        """The computer's answers come on a `beat` of so many seconds. A `seed` fixes its decks and thinking."""
        chance = None if seed is None else random.Random(seed)
        self.thinkers = Thinkers(chance)
        self._choose = chance.choice if chance else secrets.choice
        self._db = db
        self._editions = editions
        self._referee = referee
        self._beat = beat

    async def decks_for(self, user_id: int | None, terms: Terms) -> dict[str, tuple[NamedDeck, str]]:
        return await self._db.read(decks.on_offer, user_id, self._editions.current[terms.game], terms.options)

    async def start(
        self,
        who: Person,
        terms: Terms,
        level: str,
        deck: NamedDeck | None,
        by_dm: bool,
        computer_deck: NamedDeck | None = None,
    ) -> Duel:
        """Without a deck that can be played, they get their default or a starter.

        Without a `computer_deck` that can be played, the computer draws one that is not theirs.
        """
        edition, options = self._editions.current[terms.game], terms.options
        if computer_deck is not None and decks.faults(edition.game, computer_deck.cards, options):
            computer_deck = None
        field = field_at(level, edition, options)
        if not (computer_deck or field or edition.starters_for(options)):
            raise Refusal(
                phrase("No starter deck is legal with these options, so the computer has none. Choose others.")
            )
        deck, swap = await self._db.read(decks.for_a_duel, who.id, edition, options, 0, deck)
        other = computer_deck or self._draw(field or _peers(deck, edition, options), deck)
        seats = (await self._seat(who, deck, by_dm, swap), _computer(level, other))
        named = computer_deck is not None
        terms = Terms(
            terms.game, clocks.UNTIMED, options, casual=True, language=terms.language, named_computer_deck=named
        )
        return await self._referee.start(terms, seats, NOWHERE)

    def _draw(self, among: list[Starter], against: NamedDeck) -> NamedDeck:
        drawn = self._choose([one for one in among if one.deck != against.cards] or among)
        return NamedDeck(drawn.name, dict(drawn.deck))

    async def learn(self, who: Person, game: str, by_dm: bool, language: str | None = None) -> Duel:
        """`language` is for its `Terms`. The position is the same in each, and a panel words the steps."""
        state = lessons.of(game).start()
        mine, theirs = (NamedDeck("Lesson", dict(state.census(seat))) for seat in SEATS)
        seats = (await self._seat(who, mine, by_dm), _computer("easy", theirs, "Teacher"))
        terms = Terms(game, clocks.UNTIMED, casual=True, lesson=True, language=language)
        return await self._referee.start(terms, seats, NOWHERE, prepared=(registry.bundled(game), state))

    async def running_for(self, user_id: int) -> list[int]:
        running = await self._db.read(duels.running_for, user_id)
        alone = (record for record in running if record.terms.match is None)
        return [record.id for record in alone if any(seat.computer for seat in record.seats)]

    async def answer(self, duel: Duel, seat: int) -> None:
        """Make the computer's move, if it is to decide."""
        level, state, decision = duel.record.seats[seat].computer, duel.state, duel.progress(seat).decision
        if level is None or state is None or seat not in duel.deciders:
            return
        if duel.step is not None:
            return  # the learner goes first
        loop = asyncio.get_running_loop()
        began = loop.time()
        try:
            move = await self.thinkers.decide(duel, seat, level)
            if state.choices(seat, move) is not None:
                raise IllegalMove("the move needs another pick")
        except Exception:
            log.exception("duel %d: the computer failed, and plays the default move", duel.id)
            move = state.default_move(seat)
        if self._beat and (state.window(seat) is not None or (state.turn and seat != state.turn_player)):
            # A lone Pass or a discard among equal cards needs no thought, so a quick answer would say what it holds.
            await asyncio.sleep(self._beat - (loop.time() - began) % self._beat)
        with contextlib.suppress(Stale):
            await self._referee.move(duel.id, seat, decision, move)

    async def hint(self, duel: Duel, seat: int) -> Move:
        """What the computer would do, knowing only what that seat knows."""
        if not duel.is_practice:
            raise Refusal(phrase("Hints are for `/practice` only."))
        if seat not in duel.deciders:
            raise Stale(phrase("You have nothing to decide right now."))
        return await self.thinkers.decide(duel, seat, HINT_LEVEL)

    async def _seat(self, who: Person, deck: NamedDeck, by_dm: bool, swap: Swap | None = None) -> Seat:
        order = (await self._db.read(preferences.of_user, who.id)).order
        return Seat(who, deck, Progress(order=order, by_dm=by_dm, swap=swap))


def field_at(level: str, edition: Edition, options: Options) -> list[Starter]:
    """The field decks that the computer draws from at this level."""
    return edition.field_for(options) if level == FIELD_LEVEL else []


def _peers(deck: NamedDeck, edition: Edition, options: Options) -> list[Starter]:
    """The starters. Against a published deck the published ones, as those are a match for each other."""
    published = edition.published_for(options)
    is_published = published[1:] and any(one.deck == deck.cards for one in published)
    return published if is_published else edition.starters_for(options)


def _computer(level: str, deck: NamedDeck, name: str = "") -> Seat:
    return Seat(Person(None, name or f"Computer ({level})", "Computer"), deck, computer=level)
