"""Checking each game's cards, and that its pictures can be drawn."""

from collections.abc import Mapping

from bot.engine.chance import SEED_BYTES
from bot.engine.packs import PackError
from bot.games import registry
from bot.games.checking import faults_of, own_cards
from bot.games.edition import Edition
from bot.render.encoding import encode
from bot.terminal.checks import settings
from bot.terminal.checks.findings import Findings, Level
from bot.text import counted


def check(environ: Mapping[str, str]) -> Findings:
    if (chosen := settings.usable(environ, "DUELHALL_PACKS")) is None:
        yield Level.NOTE, "Skipped until DUELHALL_PACKS is put right."
        return
    told: set[str] = set()
    for key in registry.KEYS:
        # A fault of the folder as a whole comes with every game.
        faults = [fault for fault in faults_of(key, chosen.packs) if fault not in told]
        told.update(faults)
        try:
            edition = registry.editions(chosen.packs, (key,))[key]
        except PackError:
            edition = None
        if faults:
            more = f" 'duelhall cards check' lists {counted(len(faults) - 1, 'more mistake')}." if faults[1:] else ""
            first = faults[0] if faults[0].endswith((".", "?")) else f"{faults[0]}."
            yield Level.WARNING if edition else Level.PROBLEM, first + more
        if edition:
            yield _drawing(edition, own=chosen.packs is not None)


def _drawing(edition: Edition, own: bool) -> tuple[Level, str]:
    game = edition.game
    try:
        options = next(options for options in game.formats() if edition.starters_for(options))
        deck = edition.starters_for(options)[0].deck
        encode(edition.painter.board(game.start((deck, deck), bytes(SEED_BYTES), options).view(None), ("A", "B")))
    except Exception as error:  # a missing font or codec shows in many ways
        advice = "Install Duelhall again with its dependencies."
        return Level.PROBLEM, f"{game.title}: no board can be drawn ({type(error).__name__}: {error}). {advice}"
    cards = counted(len(game.catalogue), "card") + (f" ({len(own_cards(edition.pack))} of your own)" if own else "")
    return Level.OK, f"{game.title}: {cards}, {counted(len(edition.starters), 'starter deck')}, and its board draws."
