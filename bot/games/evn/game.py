"""EvN with one pack of cards."""

from collections.abc import Iterator
from typing import ClassVar

from bot.engine.card_names import named_in
from bot.engine.cards import Deck, load_cards, load_rules
from bot.engine.formats import Upgrades
from bot.engine.game import Game, Options
from bot.engine.misprints import misprints_in
from bot.engine.moves import Move
from bot.engine.packs import Pack, refuse
from bot.engine.state import State
from bot.games.evn import evaluation
from bot.games.evn.cards.checks import check_card
from bot.games.evn.cards.keywords import keywords_of
from bot.games.evn.cards.kinds import AnyCard, Standing
from bot.games.evn.cards.misprints import misprints
from bot.games.evn.cards.text import card_info
from bot.games.evn.duel import Duel
from bot.games.evn.rules.pool import Pool
from bot.games.evn.rules.tree import Rules
from bot.games.evn.rules.turns import new_table
from bot.games.evn.upgrades import event_from_1
from bot.games.evn.view import Stats, View
from bot.games.words import copies_faults, size_faults
from bot.text.language import phrase


class Evn(Game[View]):
    key = "evn"
    title = "EvN"
    view_type = View
    view_format = 2
    meta_duels = 3_200
    event_upgrades: ClassVar[Upgrades] = {1: event_from_1}
    # "remove" and "recover" are missing because they can change a hand.
    undoable = frozenset(
        {
            *("attack", "activated", "triggered", "reinforcement", "set"),
            *("damage", "strike", "defiance", "pay", "heal", "captured", "shattered", "berserk", "bonus", "frost"),
            *("cleanse", "revive", "move", "disarm", "muster", "negate", "no-battle", "no-caster", "no-target"),
        }
    )

    def __init__(self, pack: Pack) -> None:
        cards: dict[str, AnyCard] = load_cards(pack, AnyCard, check_card)
        self._pack = pack
        self.pool = Pool(load_rules(pack, Rules), cards)
        refuse(pack, self._pack_faults(pack))
        self._cards = cards
        self.word_cards()
        self.keywords = {card_id: keywords_of(card) for card_id, card in cards.items()}
        self.stats: dict[str, Stats] = {
            card_id: (card.atk, card.defense, card.hp) for card_id, card in cards.items() if isinstance(card, Standing)
        }

    def word_cards(self) -> None:
        cards = named_in(self.language, self.key, self._cards)
        self.catalogue = {card_id: card_info(self.language, card) for card_id, card in cards.items()}

    def _pack_faults(self, pack: Pack) -> Iterator[str]:
        if not self.pool.leaders:
            yield f'{pack.game}: there is no Leader; add a card with type = "leader"'

    def misprints(self) -> list[str]:
        return misprints_in(self._pack, {key: facts.card for key, facts in self.pool.cards.items()}, misprints)

    def deck_faults(self, deck: Deck, options: Options) -> list[str]:
        rules, leaders = self.pool.rules, self.pool.leaders
        faults = size_faults(sum(deck.values()), rules.deck_size)
        for card, copies in sorted(deck.items()):
            if copies > rules.copies:
                faults += copies_faults(self.card_name(card), copies, rules.copies)
        if not any(deck.get(leader) for leader in leaders):
            faults.append(phrase("A deck needs a Leader: add one, such as {card}.", card=self.card_name(leaders[0])))
        return list(map(self.language.of, faults))

    def deck_leader(self, deck: Deck) -> str | None:
        held = {card: self.pool.cards[card].traits for card in self.pool.leaders if deck.get(card)}
        return max(held, key=lambda card: (deck[card], held[card].hp + held[card].atk), default=None)

    def start(self, decks: tuple[Deck, Deck], seed: bytes, options: Options) -> Duel:
        return Duel(new_table(self.pool, decks, seed))

    def load(self, snapshot: bytes) -> Duel:
        return Duel.load(self.pool, snapshot)

    def evaluate(self, state: State[View], seat: int) -> float:
        assert isinstance(state, Duel)
        return evaluation.lead(state.table, seat)

    def duel_work(self, decisions: int) -> float:
        """Built decks take from 50 to 600 decisions, and twice as many as the starters on average."""
        return decisions / 240

    def at_rest(self, state: State[View]) -> bool:
        assert isinstance(state, Duel)
        return evaluation.at_rest(state.table)

    def stage(self, state: State[View], pick: str) -> int:
        assert isinstance(state, Duel)
        return evaluation.stage(state.table.pool, pick)

    def reflex(self, state: State[View], seat: int) -> Move | None:
        assert isinstance(state, Duel)
        return evaluation.reflex(state.table, seat)
