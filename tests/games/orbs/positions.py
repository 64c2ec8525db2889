"""Positions set up by hand, and moves in the game's own words. "Mine" is seat 0, whose home is rank 1."""

from bot.engine.chance import seed_from
from bot.engine.packs import Pack
from bot.games import registry
from bot.games.orbs.rules.actions import put
from bot.games.orbs.rules.table import Piece

EDITION = registry.bundled("orbs")
GAME, NARRATOR = EDITION.game, EDITION.narrator
STARTER = EDITION.starters["basic"].deck
OPEN = {"format": "open"}
NAMES = ("Ana", "Ben")


class Play:
    """Each move is made by whoever must decide."""

    def __init__(self, state):
        self.state, self.table = state, state.table
        self.mine, self.theirs = state.table.sides
        self.events = []

    @property
    def seat(self):
        return self.state.turn_player

    @property
    def result(self):
        return self.state.result

    def do(self, *move):
        self.events += self.state.apply(self.seat, move)

    def move(self, start, to):
        self.do(f"move:{start}", to)

    def attack(self, start, target):
        self.do(f"attack:{start}:{target}")

    def play(self, card, square):
        self.do(f"play:{card}", square)

    def next_turn(self):
        """End the turn, and pass the next one's draw."""
        self.do("end")
        if self.result is None and self.table.phase == "draw":
            self.do("pass")

    def next_round(self):
        self.next_turn()
        self.next_turn()

    def options(self, *picks):
        return set(self.state.choices(self.seat, picks).options)

    def reach(self, start):
        return self.options(f"move:{start}") if f"move:{start}" in self.options() else set()

    def places(self, card):
        return self.options(f"play:{card}") if f"play:{card}" in self.options() else set()

    def targets(self, start):
        return {option.split(":")[2] for option in self.options() if option.startswith(f"attack:{start}:")}

    def at(self, square):
        return next((piece for piece in self.state.view(None).pieces if square in piece.squares), None)

    def stats(self, square):
        return self.at(square).attack, self.at(square).health

    def labels(self, *picks):
        choice = self.state.choices(self.seat, picks)
        return dict(zip(choice.options, NARRATOR.menu(self.state.view(self.seat), picks, choice).labels, strict=True))

    def log(self, viewer=None):
        return [NARRATOR.tell(event.seen_by(viewer), NAMES) for event in self.events]


def start(seed=0, decks=(STARTER, STARTER), options=None):
    return Play(GAME.start(decks, seed_from(seed), options or {}))


def position(mine=None, theirs=None, *, hand=(), deck=(), discard=(), orbs=0, phase="act", seat=0):
    """A square holds "card", "card+spell" or (cards, damage). Souls not given stand on a1 and f7.

    The piles and the Orbs are those of `seat`, whose turn it is.
    """
    duel = start(options=OPEN)
    table = duel.table
    for side, pieces, corner in ((duel.mine, mine or {}, "a1"), (duel.theirs, theirs or {}, "f7")):
        side.hand = side.deck = ()
        pieces = {square: (it, 0) if isinstance(it, str) else it for square, it in pieces.items()}
        if all(cards != "soul" for cards, _ in pieces.values()):
            pieces[corner] = ("soul", 0)
        for square, (cards, damage) in pieces.items():
            put(table, side, table.pool.grid.numbers[square], Piece(tuple(cards.split("+")), damage))
    side = table.sides[seat]
    side.hand, side.deck, side.discard, side.orbs = tuple(hand), tuple(deck), tuple(discard), orbs
    table.first_player = table.turn_player = seat
    table.phase, table.turn, table.steps, table.may_enter = phase, 1, 2, True
    return duel


def squares(names):
    return set(names.split())


def edited(file, old, new):
    """The bundled pack with one change."""
    files = EDITION.pack.files
    assert old in files[file]
    return registry.open_edition(Pack("orbs", {**files, file: files[file].replace(old, new, 1)}))
