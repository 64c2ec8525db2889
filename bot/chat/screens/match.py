"""A match in words: its score on a board, the break between its duels, its result, and the call to press Ready."""

from bot.chat.api.content import Button, Public, Style, custom_id
from bot.chat.screens.markdown import countdown, escape
from bot.chat.screens.names import names, plain_names
from bot.duels import clocks, scoring
from bot.duels.duel import Duel
from bot.duels.time import DuelTime
from bot.engine.state import SEATS
from bot.games.presenting import Names
from bot.store.matches import Ending, Match, Stage
from bot.store.records import MatchScore
from bot.text import clip, counted

DM_NOTE = "Playing means that I send you your hand by DM, unless you turn that off in `/settings`."


def figures(score: MatchScore, side: int = 0) -> str:
    """As that side sees it."""
    return f"{score.wins[side]}–{score.wins[1 - side]}" + (f" ({counted(score.draws, 'draw')})" if score.draws else "")


def on_the_board(duel: Duel) -> list[str]:
    """While a duel of a match is running."""
    terms, (first, second) = duel.record.terms, names(duel.record)
    if terms.match is None or duel.over:
        return []
    parts = [] if terms.match.tournament is None else [escape(terms.match.tournament)]
    if terms.best_of > 1 or terms.match.score.duels:
        score = terms.match.score
        parts += [f"Best of {terms.best_of}, duel {score.duels + 1}", f"{first} **{figures(score)}** {second}"]
    lines = [f"-# 🏅 {' · '.join(parts)}"]
    if duel.record.last_turn is not None:
        lines.append(f"⏱️ **Time is up.** Unless it is won by the end of turn {duel.record.last_turn}, it is a draw.")
    return lines


def verdict(match: Match, who: Names) -> str:
    """Of a match that is over."""
    if match.ending is Ending.CALLED_OFF:
        return "The match is called off, and counts for nobody."
    prefix = {Ending.TIME: "Time is up. ", Ending.OVERRULED: "An organiser has ruled, which changes no rating. "}.get(
        match.ending or Ending.PLAYED, ""
    )
    if match.drawn:
        return f"{prefix}**The match is drawn**" + (
            "." if match.ending is Ending.OVERRULED else f" at {figures(match.score)}."
        )
    if match.winner is None:
        return (
            "**Neither came**, so both lose and are dropped." if match.ending is Ending.NO_SHOW else "**Both forfeit.**"
        )
    winner, loser = who[match.winner], who[1 - match.winner]
    if match.ending is Ending.NO_SHOW:
        return f"**{winner} takes the match.** {loser} did not come, and is dropped."
    if match.ending is Ending.FORFEIT:
        return f"**{winner} takes the match**, which {loser} forfeits."
    if scoring.leader(match.score) is None:
        return f"{prefix}The match is level at {figures(match.score)}, so **{winner} takes it** as the better seed."
    return f"{prefix}**{winner} takes the match** {figures(match.score, match.winner)}."


def after_duel(duel: Duel, match: Match | None, time: DuelTime) -> list[str]:
    """Below the outcome of a duel."""
    if match is None:
        return []
    who, is_latest = names(duel.record), match.duel_id == duel.id
    if match.over and is_latest:
        return [f"🏅 {verdict(match, who)}"]
    score = scoring.after(duel.record)
    leader = scoring.leader(score)
    standing = "The match stands" if leader is None else f"{who[leader]} leads"
    lines = [f"🏅 **{standing} {figures(score, leader or 0)}**, best of {match.best_of}."]
    if not (is_latest and match.stage is Stage.BREAK):
        return lines
    when = "when both are ready"
    if match.deadline is not None and duel.record.terms.pace != clocks.UNTIMED:
        when = f"{countdown(time.on_the_wall(match.deadline))}, or when both are ready"
    lines.append(f"Duel {score.duels + 1} begins {when}.")
    if match.starter is not None and duel.record.winner is not None:
        loser = 1 - duel.record.winner
        choosing = f"{who[loser]} lost, so chooses who goes first."
        lines.append(f"{who[match.starter]} goes first." if match.ready[loser] else choosing)
    return lines + [f"-# ✅ {who[side]} is ready." for side in SEATS if match.ready[side]]


def break_buttons(duel: Duel, match: Match | None, seat: int | None) -> list[Button]:
    """For that seat, or with None for the channel."""
    if match is None or match.stage is not Stage.BREAK or match.duel_id != duel.id:
        return []
    waiting = [side for side in SEATS if not match.ready[side] and seat in (None, side)]
    choosing = [side for side in waiting if match.starter is not None and side != duel.record.winner]
    where, who = (match.id, match.score.duels), plain_names(duel.record)
    buttons = [Button("Next duel", custom_id("ready", *where), Style.SUCCESS)] * (waiting != choosing)
    for side in (*choosing, *(1 - side for side in choosing)):
        label = "I go first" if side == seat else f"{clip(who[side], 20)} goes first"
        buttons.append(Button(label, custom_id("goes-first", *where, side), Style.PRIMARY))
    return buttons


def ready_button(match: Match) -> Button:
    return Button("Ready", custom_id("ready", match.id, match.score.duels), Style.SUCCESS)


def prompt(match: Match, heading: str, who: Names, users: list[int | None], due: str) -> Public:
    """A tournament's call to two players. `due` says until when they have."""
    if match.stage is not Stage.WAITING:
        status = verdict(match, who) if match.over else "Both are ready, and the match is under way."
        return Public(heading, f"{who[0]} vs {who[1]}", status)
    called = [who[side] if user is None else f"<@{user}>" for side, user in enumerate(users)]
    rules = [f"If it ends level, {who[0]} takes it as the better seed."] * (match.slot is not None)
    return Public(
        heading,
        f"{called[0]} vs {called[1]}: your match begins when you have both pressed **Ready**.",
        due,
        *(f"✅ {who[side]} is ready." for side in SEATS if match.ready[side]),
        f"-# {' '.join([f'Best of {match.best_of}.', *rules, DM_NOTE])}",
        [ready_button(match)],
        ping=tuple(filter(None, users)),
    )
