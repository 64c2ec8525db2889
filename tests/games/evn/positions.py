"""Lay out a position and play it by the moves that a player has. "I" am seat 0, and it is my Preparation Phase."""

import itertools
from collections import Counter
from dataclasses import dataclass, replace

import msgspec

from bot.engine.chance import seed_from
from bot.games.evn.cards.checks import check_card
from bot.games.evn.cards.kinds import AnyCard
from bot.games.evn.duel import Duel
from bot.games.evn.rules import changes
from bot.games.evn.rules.pool import Pool
from bot.games.evn.rules.table import AskAction
from bot.games.evn.rules.turns import new_table
from bot.games.registry import bundled

EDITION = bundled("evn")
GAME = EDITION.game
ME, THEM = 0, 1
NAMES = ("Ana", "Ben")

FOE = {"side": "opposing"}
ANY_SOUL = {"side": "either", "line": "any"}
MY_CAPTURED = {"what": "captured-soul", "side": "your"}

_made = {}
_numbers = itertools.count()


def _card(kind, fields):
    """Make up a card, spelled as in a card file, and return its id."""
    card_id = f"{kind}-{next(_numbers)}"
    fields = {{"defense": "def", "condition": "if"}.get(name, name): value for name, value in fields.items()}
    basics = {"id": card_id, "name": card_id, "type": kind, "icon": "sun", "rank": 0, "attribute": "light"}
    card = _made[card_id] = msgspec.convert(basics | fields, AnyCard)
    assert not list(check_card(card))
    return card_id


def made(card_id):
    return _made[card_id]


def soul(**fields):
    return _card("soul", {"atk": 20, "hp": 50} | fields)


def leader(**fields):
    return _card("leader", {"atk": 40, "defense": 10, "hp": 70, "rank": 3} | fields)


def realm(**fields):
    return _card("realm", {"atk": 15, "defense": 5, "hp": 30, "rank": 1} | fields)


def armament(**fields):
    return _card("armament", fields)


def event(*effects, **fields):
    return _card("event", {"effects": effects} | fields)


def ambush(when, *effects, **fields):
    return _card("ambush", {"when": when, "effects": effects} | fields)


def do(verb, **fields):
    return {"do": verb} | fields


def damage(amount, to="target"):
    return do("damage", amount=amount, to=to)


def bolt(amount, **fields):
    return event(damage(amount), **{"target": FOE} | fields)


def ability(*effects, **fields):
    return {"effects": effects} | fields


@dataclass(frozen=True)
class Placed:
    card: str
    damage: int = 0
    armament: str | None = None
    down: bool = False


def _placed(card):
    return card if isinstance(card, Placed) else Placed(card)


def wounded(card, amount):
    return replace(_placed(card), damage=amount)


def armed(card, weapon):
    return replace(_placed(card), armament=weapon)


def captured(card=None):
    return Placed(card or FILLER, down=True)


FILLER = soul()
LEADER = leader()


def _pool(cards):
    shipped = {card: facts.card for card, facts in GAME.pool.cards.items()}
    return Pool(GAME.pool.rules, shipped | {card: _made[card] for card in cards if card in _made})


def position(
    mine=(),
    theirs=(),
    *,
    hand=(),
    their_hand=(),
    deck=(FILLER,) * 10,
    their_deck=(FILLER,) * 10,
    ambushes=(),
    their_ambushes=(),
    elysium=(),
    my_turn=5,
):
    """Decks are listed from the top. A side that names no Leader has a plain 40/10/70."""
    fields = [{slot: _placed(card) for slot, card in ({"L": LEADER} | dict(side)).items()} for side in (mine, theirs)]
    traps = [dict(ambushes), dict(their_ambushes)]
    cards = [*hand, *their_hand, *deck, *their_deck, *elysium, *traps[0].values(), *traps[1].values()]
    cards += [card for field in fields for it in field.values() for card in (it.card, it.armament)]
    table = new_table(_pool(cards), ({}, {}), seed_from("position"))
    index = table.pool.tree.index
    for side, field, trap, held, pile in zip(
        table.sides, fields, traps, (hand, their_hand), (deck, their_deck), strict=True
    ):
        side.hand, side.deck = list(held), list(reversed(pile))
        for name, it in field.items():
            slot = index[name]
            changes.enter(table, side, slot, it.card)
            changes.alter(table, side, slot, msgspec.structs.replace(side.fighters[slot], armament=it.armament))
            changes.set_damage(table, side, slot, it.damage)
            if it.down:
                changes.turn_face_down(table, side, slot)
        side.ambushes = {index[name]: card for name, card in trap.items()}
        side.trapped = sum(1 << slot for slot in side.ambushes)
        side.turns = my_turn - side.seat
        side.proactive = table.pool.tree.proactive(side.turns)
        side.fresh = 0
    table.sides[ME].elysium = tuple(elysium)
    table.phase, table.turn, table.recruits_left = "preparation", 2 * my_turn - 1, 1
    table.stack, table.deciders, table.waiting, table.log = [AskAction()], (ME,), (), []
    return Play(Duel(table))


def shipped(mine=(), theirs=(), **setting):
    """A position of shipped cards only, which the narrator can name."""
    chief = {"L": "aurel-the-last-dawn"}
    decks = {"deck": ["sunlance"] * 5, "their_deck": ["sunlance"] * 5}
    return position(chief | dict(mine), chief | dict(theirs), **decks | setting)


def new_duel(mine, theirs=None, seed=0):
    """A duel before the Leaders are chosen, from lists of cards."""
    decks = (Counter(mine), Counter(theirs or mine))
    return Play(Duel(new_table(_pool(decks[0] + decks[1]), decks, seed_from(seed))))


class Board:
    """One side, as its player sees it."""

    def __init__(self, state, seat):
        view = state.view(seat)
        self.side = view.sides[seat]
        self.slots = {slot.name: slot for slot in self.side.slots + self.side.realms}
        fighters = {name: slot.fighter for name, slot in self.slots.items() if slot.fighter}
        self.front_line = [name for name, it in fighters.items() if it.line == 1]
        self.captured = [name for name, it in fighters.items() if it.down]
        self.hand = [held.card for held in view.secrets.hand]
        self.elysium, self.exile = list(self.side.elysium), list(self.side.exile)

    def __getitem__(self, name):
        return self.slots[name].fighter

    def atk(self, name):
        return self[name].stats[0]

    def hp(self, name):
        return self[name].stats[2]


class Play:
    """Each move is made by whoever is asked."""

    def __init__(self, state):
        self.state = state
        self.events = []

    @property
    def mine(self):
        return Board(self.state, ME)

    @property
    def theirs(self):
        return Board(self.state, THEM)

    @property
    def view(self):
        return self.state.view(None)

    @property
    def asked(self):
        return self.state.deciders()[0]

    @property
    def question(self):
        return self.state.choices(self.asked).kind

    def options(self, *picks):
        return list(self.state.choices(self.asked, picks).options)

    @property
    def attackers(self):
        return [option.removeprefix("attack:") for option in self.options() if option.startswith("attack:")]

    def targets(self, attacker):
        return [option.removeprefix("their:") for option in self.options(f"attack:{attacker}")]

    def play(self, *picks, seat=None):
        self.events += self.state.apply(self.asked if seat is None else seat, picks)
        return self

    def attack(self, attacker, target):
        return self.play(f"attack:{attacker}", f"their:{target}")

    def spring(self, slot, *target):
        return self.play(f"spring:{slot}", *target)

    def pass_all(self):
        while self.state.deciders() and self.question == "answer":
            self.play("Pass")
        return self

    def end_turn(self, times=1):
        for _ in range(times):
            self.play("End").pass_all()
        return self

    def happened(self, *kinds):
        return [(event.seat, *event.facts) for event in self.events if event.kind in kinds]

    def menu(self, *picks):
        return EDITION.narrator.menu(self.state.view(self.asked), picks, self.state.choices(self.asked, picks))

    def labels(self, *picks):
        return dict(zip(self.options(*picks), self.menu(*picks).labels, strict=True))

    @property
    def prompt(self):
        return EDITION.narrator.prompt(self.state.view(self.asked), NAMES).splitlines()

    def why_not(self, card):
        return next(held.why_not for held in EDITION.narrator.held(self.state.view(self.asked)) if held.card == card)
