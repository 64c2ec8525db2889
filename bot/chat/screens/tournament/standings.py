"""A page of the standings, as a picture or in words."""

from collections.abc import Sequence
from fractions import Fraction

from bot.chat.api.content import Picture
from bot.chat.screens.pictures import Pictures
from bot.chat.screens.ratings import record_of
from bot.chat.screens.tournament.overview import Overview
from bot.community.formats.course import Place
from bot.community.formats.tiebreaks import Tally
from bot.render import standings as picture
from bot.store.tournaments import Format

PAGE = 10
_HEADINGS = {Format.SWISS: ("PTS", "OPP", "DUEL", "ODW"), Format.ROUND_ROBIN: ("PTS", "DUEL")}
KEYS = {
    Format.SWISS: "-# 3 points for a win and 1 for a draw. Ties go by the opponents' match-win rate (OPP), "
    "the player's duel-win rate (DUEL), then the opponents' duel-win rate (ODW), in per cent.",
    Format.ROUND_ROBIN: "-# 3 points for a win and 1 for a draw. Ties go by the matches between those who are level, "
    "then the duel-win rate (DUEL), in per cent.",
}


def per_cent(rate: Fraction) -> str:
    return f"{float(100 * rate):.1f}".removesuffix(".0")


def _figures(overview: Overview, tally: Tally) -> tuple[str, ...]:
    kind = overview.tournament.plan.format
    rates = tally.swiss_rates if kind is Format.SWISS else (tally.duel_rate,)
    return (str(tally.points), *map(per_cent, rates)) if kind in _HEADINGS else ()


def _note(overview: Overview, place: Place) -> str:
    if not overview.event.is_in(place.tally.entrant):
        return "dropped"
    return "out" if place.knocked_out and overview.tournament.ended_at is None else ""


def in_words(overview: Overview, places: Sequence[Place], own: int | None) -> list[str]:
    lines = []
    for place in places:
        tally = place.tally
        parts = [f"**#{place.number}** {overview.name(tally.entrant)}", record_of(tally)]
        figures = _figures(overview, tally)
        parts += [f"**{points} pts**" for points in figures[:1]]
        lines.append(" · ".join(filter(None, [*parts, _note(overview, place)])) + " ◀" * (tally.entrant == own))
        if figures:
            rates = zip(_HEADINGS[overview.tournament.plan.format][1:], figures[1:], strict=True)
            lines.append(f"-# {' · '.join(map(' '.join, rates))}")
    return lines


async def drawn(pictures: Pictures, overview: Overview, places: Sequence[Place], own: int | None) -> Picture:
    lines = tuple(
        picture.Line(
            *(it.number, overview.drawn_name(it.tally.entrant), record_of(it.tally)),
            *(_figures(overview, it.tally), _note(overview, it), it.tally.entrant == own),
        )
        for it in places
    )
    headings, medals = _HEADINGS.get(overview.tournament.plan.format, ()), overview.tournament.champion is not None
    shown = (overview.drawn_title, f"Standings · {overview.status}", headings, lines, medals)
    told = (f"{it.number}: {overview.plain_name(it.tally.entrant)}, {record_of(it.tally)}" for it in places)
    data = await pictures.draw(shown, lambda: picture.paint(*shown))
    return Picture("standings.jpg", data, f"Standings. {'. '.join(told)}.")
