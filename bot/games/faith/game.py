"""Faith Battle with one pack of cards."""

import functools

from bot.engine.card_names import named_in
from bot.engine.cards import Deck, load_rules
from bot.engine.game import DuelOption, Game, Options
from bot.engine.moves import Move
from bot.engine.packs import Pack
from bot.engine.starters import bundled_lists
from bot.engine.state import State
from bot.games.faith import evaluation
from bot.games.faith.cards.loading import read_cards
from bot.games.faith.cards.text import card_info
from bot.games.faith.cards.vocabulary import Rules
from bot.games.faith.duel import Duel
from bot.games.faith.judging import reflexes
from bot.games.faith.odds import mulligan, odds
from bot.games.faith.rules.pool import Pool
from bot.games.faith.rules.turns import new_table
from bot.games.faith.view import Printed, View
from bot.games.words import copies_faults, size_faults
from bot.text.language import phrase

ROUND_LIMIT = DuelOption(
    "round_limit",
    phrase("after this many rounds, the most Faith wins; 0 for no limit"),
    range(31),
    zero=phrase("none", context="round limit"),
    meaning=phrase("After that many turns each, whoever has more Faith wins."),
    label=phrase("Round limit"),
)
CARD_POOL = DuelOption(
    "cards",
    phrase("which cards a deck may hold"),
    {"all": phrase("All sets"), "base": phrase("Base set only")},
    allows="fewer",
    meaning=phrase("Decks may hold only the 46 cards that the game began with."),
    label=phrase("Cards"),
)
LISTS = DuelOption(
    "lists",
    phrase("whether both players can read both deck lists"),
    {"hidden": phrase("Hidden", context="deck lists"), "open": phrase("Open", context="deck lists")},
    allows="same",
    meaning=phrase(
        "Both players can read which cards are in both decks, but not in hands. That spares needless prompts."
    ),
    opens_lists=True,
    label=phrase("Lists", context="deck lists"),
)
_BESIDES_LEGENDS = phrase("cards besides its Legendary Heroes")
_EXTRA_IS_FULL = phrase("The Extra deck holds {most} Legendary Heroes: remove {number}.")
_NOT_IN_BASE = phrase("{card} is not in the base set, to which this duel is limited: remove it.")
_NO_BASIC = phrase("{card} needs exactly 1 copy of {basic}, and the deck has 0 copies: add 1.")
_SPARE_BASICS = phrase("{card} needs exactly 1 copy of {basic}, and the deck has {copies} copies: remove {number}.")


class FaithBattle(Game[View]):
    key = "faith"
    title = "Faith Battle"
    options = (ROUND_LIMIT, CARD_POOL, LISTS)
    knows_bundled_lists = True
    view_type = View
    view_format = 2
    meta_duels = 3_200
    # Not "entered" and "fused": the Search that they can lead to shows the deck before it makes an event.
    undoable = frozenset(
        {"advanced", "retreated", "equipped", "unequipped", "attacked", "used", "declined", "ended"}
        | {"triggered", "aimless", "fizzled", "lapsed", "countered", "fought", "struck", "stopped"}
        | {"hurt", "prevented", "gained", "lost", "readied", "spent", "wiser", "granted", "cheapened"}
        | {"boosted", "long-boost", "given", "shielded", "counted", "tallied", "marked", "watched", "withdrawn"}
        | {"wounded", "shrugged", "destroyed", "buried", "faded", "crumbled", "endured", "salted", "transformed"}
    )

    def __init__(self, pack: Pack) -> None:
        cards, self._misprints = read_cards(pack)
        self._pack, self._in_file_order = pack, cards
        self.pool = Pool(load_rules(pack, Rules), cards)
        self.word_cards()
        armor = {piece for card in cards.values() if card.wins_with for piece in (card.id, *card.wins_with)}
        self.printed = {
            card.id: Printed(
                stats=card.stats,
                legendary=card.legendary,
                equipment=card.equipment,
                bonus=card.bonus,
                armor=card.id in armor,
            )
            for card in cards.values()
        }

    def word_cards(self) -> None:
        self.named_cards = cards = named_in(self.language, self.key, self._in_file_order)
        """As the pool's, with their names in the language."""
        self.with_tokens = {card.id: card_info(card, cards, self.language) for card in cards.values()}
        """The catalogue, and the cards that only other cards make."""
        self.catalogue = {key: info for key, info in self.with_tokens.items() if not cards[key].token}

    def deck_faults(self, deck: Deck, options: Options) -> list[str]:
        pool, rules, name = self.pool, self.pool.rules, self.card_name
        extra = sum(deck.get(legend, 0) for legend in pool.legends)
        faults = size_faults(sum(deck.values()) - extra, rules.deck_size, _BESIDES_LEGENDS)
        if extra > rules.extra_size:
            faults.append(_EXTRA_IS_FULL.given(most=rules.extra_size, number=extra - rules.extra_size))
        for card_id, copies in sorted(deck.items()):
            basic, allowed = pool.cards[card_id].basic, pool.copies(card_id)
            if copies and options.get(CARD_POOL.name) == "base" and card_id not in pool.base:
                faults.append(_NOT_IN_BASE.given(card=name(card_id)))
            if copies > allowed:
                faults += copies_faults(name(card_id), copies, allowed)
            if copies and basic and (basics := deck.get(basic, 0)) != 1:
                fault = _SPARE_BASICS if basics else _NO_BASIC
                faults.append(fault.given(card=name(card_id), basic=name(basic), copies=basics, number=basics - 1))
        return list(map(self.language.of, faults))

    def start(self, decks: tuple[Deck, Deck], seed: bytes, options: Options) -> Duel:
        limit = options.get(ROUND_LIMIT.name)
        table = new_table(self.pool, decks, seed, int(limit) if limit else None)
        table.base_only = options.get(CARD_POOL.name) == "base"
        for side, deck in zip(table.sides, decks, strict=True):
            side.listed = self.has_open_lists(options) or _as_list(deck) in self._known_lists
        return Duel(table)

    def hide_lists(self, state: State[View]) -> None:
        assert isinstance(state, Duel)
        for side in state.table.sides:
            side.listed = False

    @functools.cached_property
    def _known_lists(self) -> set[frozenset[tuple[str, int]]]:
        return {_as_list(starter.deck) for starter in bundled_lists(self._pack, self)}

    def misprints(self) -> list[str]:
        return self._misprints

    def load(self, snapshot: bytes) -> Duel:
        return Duel.load(self.pool, snapshot)

    def evaluate(self, state: State[View], seat: int) -> float:
        assert isinstance(state, Duel)
        return evaluation.lead(state.table, seat)

    def forecast(self, state: State[View], seat: int) -> float:
        assert isinstance(state, Duel)
        return odds(state.table, seat)

    def duel_work(self, decisions: int) -> float:
        """A long duel fills the field, which makes each of its decisions slower too."""
        return (decisions / 140) ** 2

    def at_rest(self, state: State[View]) -> bool:
        assert isinstance(state, Duel)
        return evaluation.at_rest(state.table)

    def stage(self, state: State[View], pick: str) -> int:
        return reflexes.stage(pick)

    def reflex(self, state: State[View], seat: int) -> Move | None:
        assert isinstance(state, Duel)
        return reflexes.reflex(state.table, seat)

    def opening(self, state: State[View], seat: int) -> Move | None:
        assert isinstance(state, Duel)
        return mulligan(state.table, seat)


def _as_list(deck: Deck) -> frozenset[tuple[str, int]]:
    return frozenset(entry for entry in deck.items() if entry[1])
