"""`duelhall doctor`: check settings, database, cards and connection, one line each."""

import argparse
from collections import Counter

from bot.settings import survey
from bot.terminal.checks.findings import Findings, Level
from bot.terminal.common import AddCommand, add_packs_option
from bot.text import counted

TOPICS = {"DUELHALL_DB": "database", "DUELHALL_PACKS": "cards", "DISCORD_TOKEN": "discord"}
SHORTEST_SECRET = 8
"""Anything shorter is no token, and hiding it would garble ordinary words."""


def register(add: AddCommand) -> None:
    parser = add("doctor", help="check the settings, the database, the cards and the connection")
    add_packs_option(parser)
    parser.set_defaults(act=act)


def act(arguments: argparse.Namespace) -> int:
    from bot.terminal.checks import cards, connection, database, settings

    environ, faults, ignored = survey()
    if arguments.packs is not None:
        environ["DUELHALL_PACKS"] = arguments.packs
    checks = {
        "settings": settings.check(environ, [fault.text for fault in faults], ignored),
        "database": database.check(environ),
        "cards": cards.check(environ),
        "discord": connection.check(environ),
    }
    for fault in faults:
        # Its default would be checked in its place, and found to be fine.
        if topic := TOPICS.get(fault.setting or ""):
            checks[topic] = iter([(Level.NOTE, f"Skipped until {fault.setting} is put right.")])
    token = environ.get("DISCORD_TOKEN", "").strip()
    tally: Counter[Level] = Counter()
    for topic, findings in checks.items():
        for level, text in _to_the_end(findings):
            tally[level] += 1
            # People paste this output when they ask for help, and a token can slip into another setting.
            safe = text.replace(token, "[the token]") if len(token) >= SHORTEST_SECRET else text
            print(f"{level:<8}{topic:<10}{' '.join(safe.splitlines())}", flush=True)
    print(f"{counted(tally[Level.PROBLEM], 'problem')} and {counted(tally[Level.WARNING], 'warning')}.")
    return 1 if tally[Level.PROBLEM] else 0


def _to_the_end(findings: Findings) -> Findings:
    """A check that breaks is a finding, and the next check still runs."""
    try:
        yield from findings
    except Exception as error:
        advice = "Put right what it names and try again, or report this line."
        yield Level.PROBLEM, f"The check broke off ({type(error).__name__}: {error}). {advice}"
