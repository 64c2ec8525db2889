"""Faith Battle with one pack of cards."""

from bot.engine.cards import Deck, card_place, load_cards, load_rules
from bot.engine.game import DuelOption, Game, Options
from bot.engine.moves import Move
from bot.engine.packs import Pack, refuse
from bot.engine.state import State
from bot.games.faith import evaluation
from bot.games.faith.cards.checks import check_card, check_references
from bot.games.faith.cards.text import card_info
from bot.games.faith.cards.vocabulary import FaithCard, Rules
from bot.games.faith.duel import Duel
from bot.games.faith.odds import mulligan, odds
from bot.games.faith.rules.pool import Pool
from bot.games.faith.rules.turns import new_table
from bot.games.faith.view import Printed, View
from bot.games.words import copies_faults, size_faults

ROUND_LIMIT = DuelOption("round_limit", "after this many rounds, the most Faith wins", range(1, 31))


class FaithBattle(Game[View]):
    key = "faith"
    title = "Faith Battle"
    options = (ROUND_LIMIT,)
    view_type = View
    view_format = 2
    # Not "entered" and "fused": the Search that they can lead to shows the deck before it makes an event.
    undoable = frozenset(
        {"advanced", "retreated", "equipped", "unequipped", "attacked", "used", "declined", "ended"}
        | {"triggered", "aimless", "fizzled", "countered", "fought", "stopped", "hurt", "prevented", "gained"}
        | {"readied", "wiser", "shelter", "guard", "passage", "truce", "boosted", "evading", "withdrawn"}
        | {"destroyed", "buried", "crumbled", "endured", "salted", "transformed"}
    )

    def __init__(self, pack: Pack) -> None:
        cards = load_cards(pack, FaithCard, check_card)
        faults = ((card.id, *fault) for card in cards.values() for fault in check_references(card, cards))
        refuse(pack, (f"{card_place(pack, card)}: field '{field}': {why}" for card, field, why in faults))
        self.pool = Pool(load_rules(pack, Rules), cards)
        self.catalogue = {card.id: card_info(card, cards) for card in cards.values()}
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

    def deck_faults(self, deck: Deck, options: Options) -> list[str]:
        pool, rules = self.pool, self.pool.rules
        extra = sum(deck.get(legend, 0) for legend in pool.legends)
        faults = size_faults(sum(deck.values()) - extra, rules.deck_size, "cards besides its Legendary Heroes")
        if extra > rules.extra_size:
            faults.append(
                f"The Extra deck holds {rules.extra_size} Legendary Heroes: remove {extra - rules.extra_size}."
            )
        for card_id, copies in sorted(deck.items()):
            card = pool.cards[card_id]
            faults += copies_faults(card.name, copies, pool.copies(card_id))
            if copies and card.basic and (basics := deck.get(card.basic, 0)) != 1:
                change = f"remove {basics - 1}" if basics else "add 1"
                faults.append(
                    f"{card.name} needs exactly 1 copy of {pool.cards[card.basic].name}, "
                    f"and the deck has {basics} copies: {change}."
                )
        return faults

    def start(self, decks: tuple[Deck, Deck], seed: bytes, options: Options) -> Duel:
        limit = options.get(ROUND_LIMIT.name)
        return Duel(new_table(self.pool, decks, seed, None if limit is None else int(limit)))

    def load(self, snapshot: bytes) -> Duel:
        return Duel.load(self.pool, snapshot)

    def evaluate(self, state: State[View], seat: int) -> float:
        assert isinstance(state, Duel)
        return evaluation.lead(state.table, seat)

    def forecast(self, state: State[View], seat: int) -> float:
        assert isinstance(state, Duel)
        return odds(state.table, seat)

    def at_rest(self, state: State[View]) -> bool:
        assert isinstance(state, Duel)
        return evaluation.at_rest(state.table)

    def stage(self, state: State[View], pick: str) -> int:
        return evaluation.stage(pick)

    def reflex(self, state: State[View], seat: int) -> Move | None:
        assert isinstance(state, Duel)
        return evaluation.reflex(state.table, seat)

    def opening(self, state: State[View], seat: int) -> Move | None:
        assert isinstance(state, Duel)
        return mulligan(state.table, seat)
