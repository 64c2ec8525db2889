"""Orbs with one pack of cards."""

from collections import Counter
from collections.abc import Iterator

from bot.engine.card_names import named_in
from bot.engine.cards import Deck, card_place, load_cards, load_rules, rule_place
from bot.engine.game import DuelOption, Game, Options
from bot.engine.misprints import misprints_in
from bot.engine.moves import Move
from bot.engine.packs import Pack, refuse
from bot.engine.state import State
from bot.games.orbs import evaluation
from bot.games.orbs.cards.kinds import AnyCard, check_card
from bot.games.orbs.cards.misprints import misprints
from bot.games.orbs.cards.text import card_info, printed
from bot.games.orbs.duel import Duel
from bot.games.orbs.rules.grid import Rules
from bot.games.orbs.rules.pool import Pool
from bot.games.orbs.rules.turns import new_table
from bot.games.orbs.view import View
from bot.games.words import copies_faults, size_faults
from bot.text.language import joined, phrase

FORMAT = DuelOption(
    "format",
    phrase("which cards a deck may hold", context="orbs"),
    {"starter": phrase("Starter deck", context="orbs format"), "open": phrase("Open, with boosters")},
    label=phrase("Format", context="orbs"),
)
_BESIDE_THE_SOUL = phrase("cards beside the Soul")


class Orbs(Game[View]):
    key = "orbs"
    title = "Orbs"
    options = (FORMAT,)
    view_type = View
    view_format = 2
    meta_duels = 13_000
    has_answers = False
    loser_chooses_start = True
    undoable = frozenset({"orbs", "decline", "move", "attack", "guard"})

    def __init__(self, pack: Pack) -> None:
        cards: dict[str, AnyCard] = load_cards(pack, AnyCard, check_card)
        self._pack = pack
        self.pool = Pool(load_rules(pack, Rules), cards)
        self.word_cards()
        self.printed = {card_id: printed(card) for card_id, card in cards.items()}
        refuse(pack, self._pack_faults(pack))

    def word_cards(self) -> None:
        self.named_cards = named_in(self.language, self.key, self.pool.cards)
        self.catalogue = {card_id: card_info(card, self.language) for card_id, card in self.named_cards.items()}

    def _pack_faults(self, pack: Pack) -> Iterator[str]:
        pool, where = self.pool, rule_place(pack, "starter_deck")
        starter, most = pool.rules.starter_deck, pool.max_orbs
        for card in starter:
            if card not in pool.cards:
                yield f"{where}: there is no card '{card}'; use a card's id"
        if len(pool.souls) != 1:
            yield f'{pack.game}: there are {len(pool.souls)} cards with type = "soul"; keep exactly one'
        elif starter.count(pool.souls[0]) != 1:
            yield f"{where}: name '{pool.souls[0]}' exactly once"
        for card, cost in pool.costs.items():
            if cost > most:
                yield f"{card_place(pack, card)}: field 'cost': nobody can hold {cost} Orbs; use at most {most}"

    def misprints(self) -> list[str]:
        return misprints_in(self._pack, self.pool.cards, misprints)

    def deck_faults(self, deck: Deck, options: Options) -> list[str]:
        faults = self._open_faults(deck) if _is_open(options) else self._starter_faults(deck)
        return list(map(self.language.of, faults))

    def _starter_faults(self, deck: Deck) -> list[str]:
        starter, brought = Counter(self.pool.rules.starter_deck), Counter(deck)
        lacking, spare = starter - brought, brought - starter
        if lacking and spare:
            fault = phrase(
                "The starter format takes only the starter deck: choose the open format, or add {lacking} and remove "
                "{spare}."
            )
        elif lacking:
            fault = phrase("The starter format takes only the starter deck: choose the open format, or add {lacking}.")
        elif spare:
            fault = phrase("The starter format takes only the starter deck: choose the open format, or remove {spare}.")
        else:
            return []
        return [fault.given(lacking=self._listed(lacking), spare=self._listed(spare))]

    def _listed(self, cards: Deck) -> str:
        return joined([joined([str(copies), self.card_name(card)]) for card, copies in sorted(cards.items())], ", ")

    def _open_faults(self, deck: Deck) -> list[str]:
        rules, soul = self.pool.rules, self.pool.souls[0]
        faults: list[str] = []
        if not (souls := deck.get(soul, 0)):
            faults.append(phrase("A deck has exactly one {soul}: add it.", soul=self.card_name(soul)))
        elif souls > 1:
            fault = phrase("A deck has exactly one {soul}: remove {number}.")
            faults.append(fault.given(soul=self.card_name(soul), number=souls - 1))
        faults += size_faults(sum(deck.values()) - souls, rules.deck_size, _BESIDE_THE_SOUL)
        for card in sorted(deck.keys() - {soul}):
            faults += copies_faults(self.card_name(card), deck[card], rules.copies)
        return faults

    def start(self, decks: tuple[Deck, Deck], seed: bytes, options: Options) -> Duel:
        return Duel(new_table(self.pool, decks, seed, open_format=_is_open(options)))

    def let_start(self, state: State[View], seat: int) -> None:
        assert isinstance(state, Duel)
        state.table.first_player = state.table.turn_player = seat

    def load(self, snapshot: bytes) -> Duel:
        return Duel.load(self.pool, snapshot)

    def evaluate(self, state: State[View], seat: int) -> float:
        assert isinstance(state, Duel)
        return evaluation.lead(state.table, seat)

    def stage(self, state: State[View], pick: str) -> int:
        return evaluation.stage(pick)

    def reflex(self, state: State[View], seat: int) -> Move | None:
        assert isinstance(state, Duel)
        return evaluation.reflex(state.table, seat)


def _is_open(options: Options) -> bool:
    return options.get(FORMAT.name) == "open"
