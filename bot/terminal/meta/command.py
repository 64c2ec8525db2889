"""The options of `duelhall meta`, and the order of its work."""

import argparse
import json
import os
import sys
from pathlib import Path

from bot.ai.players import PLAYERS
from bot.engine.game import Options
from bot.engine.starters import Starter
from bot.games.edition import Edition
from bot.terminal.arena import Arena
from bot.terminal.balancing import cores
from bot.terminal.common import AddCommand, Refusal, add_game_option, chosen_edition, number_from, picture_path, save
from bot.terminal.duelling import add_jobs_option, add_run_options, chosen_options, described, players, progress_bar
from bot.terminal.meta import files
from bot.terminal.meta.budget import FEWEST, Budget
from bot.terminal.meta.building import Builder, has_choice
from bot.terminal.meta.naming import labels
from bot.terminal.meta.report import Report


def register(add: AddCommand) -> None:
    parser = add("meta", help="search for strong decks, and measure them against each other")
    add_game_option(parser)
    about = "the budget, in duels of ordinary length; default: about ten minutes on two cores"
    parser.add_argument("--duels", type=number_from(1, 1_000_000), metavar="N", help=about)
    about = f"who searches and who judges, of: {', '.join(PLAYERS)}; default: %(default)s"
    parser.add_argument("--players", type=players, default="easy,normal", metavar="SEARCHER,JUDGE", help=about)
    add_run_options(parser)
    add_jobs_option(parser)
    parser.add_argument("--fresh", action="store_true", help="start from the starters and published decks")
    parser.add_argument("--out", type=picture_path, metavar="FILE", help="the picture; default: GAME-meta.png")
    parser.add_argument("--lists", type=Path, metavar="FOLDER", help="for the deck lists; default: GAME-field")
    parser.set_defaults(act=act)


def act(arguments: argparse.Namespace) -> int:
    # Imported late, as numpy takes memory that a running bot can spare. Its idle threads would slow the duels.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from bot.terminal.meta.survey import Survey

    edition = chosen_edition(arguments)
    game, (searcher, judge) = edition.game, arguments.players
    options = _with_a_choice_of_decks(chosen_options(arguments.option, edition), edition)
    known = _known(edition, options, arguments.fresh)
    picture, folder = _outputs(arguments, game.key)
    if picture:
        files.check_picture(picture)
    if folder:
        files.check_lists(folder)

    budget, decks = Budget(arguments.duels or game.meta_duels), [one.deck for one in known]
    builder = Builder(game, options, decks[0])
    with progress_bar(budget.work) as advance, Arena(edition.pack, options, arguments.jobs or cores()) as arena:
        findings = Survey(arena, game, builder, decks, arguments.players, budget, arguments.seed, advance).run()

    measured = f"{findings.standings.first_player.duels:,} duels between {judge} players"
    detail = " · ".join([measured, f"searched with {searcher}", f"seed {arguments.seed}", *described(options, edition)])
    report = Report(game, findings, labels(findings.decks, known, game, arguments.seed), detail)
    try:
        if arguments.json:
            print(json.dumps(report.data()))
        else:
            report.show()
    finally:
        # Even if nobody reads the output. The default names are chosen anew, as another run may have taken them.
        _write(report, *_outputs(arguments, game.key))
    return 0


def _with_a_choice_of_decks(options: Options, edition: Edition) -> Options:
    """These options, or if they leave the format open and the default has a single legal deck, another format."""
    game = edition.game

    def is_fixed(options: Options) -> bool:
        known = _known(edition, options, fresh=False)
        return all(one.deck == known[0].deck for one in known) and not has_choice(game, options, known[0].deck)

    if not is_fixed(options):
        return options
    other = next((one for one in game.formats()[1:] if not is_fixed({**options, **one})), None)
    if other is None:
        raise Refusal("Only one deck is legal, so there is nothing to search for. `duelhall balance` measures it.")
    words = " ".join(f"--option {name}={value}" for name, value in other.items())
    if other.keys() & options.keys():
        raise Refusal(f"Only one deck is legal in this format, so there is nothing to search for. Try {words}.")
    print(f"The default format has only one legal deck, so this run takes {words}.", file=sys.stderr)
    return {**options, **other}


def _known(edition: Edition, options: Options, fresh: bool) -> list[Starter]:
    known = [] if fresh else edition.field_for(options)
    if len(known) < FEWEST:
        known += [*edition.starters_for(options), *edition.published_for(options)]
    if not known:
        raise Refusal("No starter deck is legal with these options. Add one to your pack, for the search to start at.")
    return known


def _outputs(arguments: argparse.Namespace, key: str) -> tuple[Path | None, Path | None]:
    """The picture and the folder for the lists."""
    if arguments.json:
        return arguments.out, arguments.lists
    return (
        arguments.out or files.unused_path(f"{key}-meta", ".png"),
        arguments.lists or files.unused_path(f"{key}-field"),
    )


def _write(report: Report, picture: Path | None, folder: Path | None) -> None:
    try:
        if folder:
            files.write_lists(report.lists(), folder)
    finally:
        if picture:
            save(report.picture(), picture)
