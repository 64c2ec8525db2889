"""The one message that holds a tournament's rules, its entrants, Join and Leave."""

from bot.chat.api.content import Box, Button, Public, Style, custom_id
from bot.chat.screens.markdown import countdown
from bot.chat.screens.match import DM_NOTE
from bot.chat.screens.tournament.overview import PLAYERS, Overview, my_match_button, page_id, tab_buttons, title
from bot.community.formats import course
from bot.duels import clocks
from bot.games.edition import Edition
from bot.store.tournaments import Format, Stage, Tournament
from bot.text import counted, listing
from bot.text.times import span

FORMATS = {
    Format.SWISS: ("Swiss", "everybody plays every round, against those with as many points"),
    Format.SINGLE: ("Single elimination", "one lost match and you are out"),
    Format.DOUBLE: ("Double elimination", "two lost matches and you are out"),
    Format.ROUND_ROBIN: ("Round robin", "everybody meets everybody once"),
}
MOST_NAMED = 48
FILLED_TO = 8


def sign_up_message(overview: Overview, edition: Edition, timed: bool, computers: bool) -> Public:
    """With `computers` it offers to fill the field with them."""
    tournament = overview.tournament
    top = f"🏆 {title(tournament)} · a tournament of **{edition.game.title}**"
    is_open = tournament.stage is Stage.SIGN_UP or course.takes_late_entries(tournament)
    join = Button("Join", custom_id("event-join", tournament.id), Style.SUCCESS)
    leave = Button("Leave", custom_id("event-leave", tournament.id))
    if tournament.stage is Stage.SIGN_UP:
        everybody = [Button("All players", page_id(tournament, PLAYERS))] * (len(overview.entered) > MOST_NAMED)
        rows = [[join, deck_button(tournament), leave, *everybody], [fill_button(tournament)] * computers]
    elif tournament.stage is Stage.RUNNING:
        rows = [[*[join] * is_open, my_match_button(tournament), leave], tab_buttons(tournament)]
    else:
        rows = [tab_buttons(tournament) if tournament.round else []]
    rules = Box("\n".join(_rules(tournament, edition, timed)))
    return Public(top, _status(overview), f"-# {DM_NOTE}" * is_open, rules, _entrants(overview), *rows)


def deck_button(tournament: Tournament) -> Button:
    return Button("Choose deck", custom_id("event-decks", tournament.id, 0))


def fill_button(tournament: Tournament) -> Button:
    return Button("Fill with computers and start", custom_id("event-fill", tournament.id), Style.PRIMARY)


def when(moment: float) -> str:
    return f"<t:{int(moment)}:F> ({countdown(moment)})"


def _status(overview: Overview) -> str:
    tournament = overview.tournament
    if tournament.stage is Stage.SIGN_UP:
        start = "when an organiser says so" if tournament.starts_at is None else when(tournament.starts_at)
        return f"Press **Join** to play. It starts {start}."
    if tournament.stage is Stage.CANCELLED:
        return "It was cancelled."
    if tournament.champion is not None:
        return f"It is over. The champion is **{overview.name(tournament.champion)}**."
    late = " You can still **Join**, and play from the next round." * course.takes_late_entries(tournament)
    return f"{'Paused' if tournament.paused is not None else 'Under way'}: {overview.status.lower()}.{late}"


def _rules(tournament: Tournament, edition: Edition, timed: bool) -> list[str]:
    plan, terms = tournament.plan, tournament.plan.terms
    name, meaning = FORMATS[plan.format]
    rounds = tournament.rounds or plan.rounds
    length = f", {counted(rounds, 'round')}" if rounds else ""
    cut = f" The top {plan.top_cut} then play a knockout." if plan.top_cut else ""
    match = "A match is one duel" if terms.best_of == 1 else f"Matches are best of {terms.best_of}"
    lines = [f"**{name}{length}:** {meaning}.{cut}", f"{match}, and {'not rated' if terms.casual else 'rated'}."]
    if timed:
        pace = f"{terms.pace.capitalize()} pace: {clocks.PACES[terms.pace].about}."
        lines.append(f"{pace} A round may take {span(plan.round_time)}.")
    lines += [it.explain(terms.options[it.name]) for it in edition.game.options if it.name in terms.options]
    secrecy = "everybody can read them from then on" if plan.open_lists else "stay secret until the end"
    lines.append(f"Decks are locked at the start, and {secrecy}.")
    catalogue = edition.game.catalogue
    if banned := [catalogue[card].name for card in plan.banned if card in catalogue]:
        lines.append(f"**Banned:** {listing(banned)}.")
    return lines


def _entrants(overview: Overview) -> Box:
    entered = overview.entered
    named = [f"~~{overview.name(it.id)}~~" if it.dropped else overview.name(it.id) for it in entered[:MOST_NAMED]]
    more = f" and {len(entered) - MOST_NAMED} more" if entered[MOST_NAMED:] else ""
    return Box(
        ", ".join(named) + more or "Nobody yet.", title=f"Players: {len(entered)} of {overview.tournament.plan.most}"
    )
