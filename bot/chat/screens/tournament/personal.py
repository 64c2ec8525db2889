"""What a tournament tells one player: that they are in, and what they do next."""

from bot.chat.api.content import Button, Private, Style, custom_id
from bot.chat.screens import match as match_words
from bot.chat.screens.markdown import escape
from bot.chat.screens.ratings import record_of
from bot.chat.screens.tournament.overview import Overview, title
from bot.chat.screens.tournament.sign_up import deck_button, fill_button
from bot.store import matches
from bot.store.matches import Match
from bot.store.records import NamedDeck, Swap
from bot.store.tournaments import Drop, Stage, Tournament
from bot.text import counted

NO_LEGAL_DECK = "⚠️ None of your decks is legal in this tournament. Build one with `/deck` before it starts."
_SWAPS = {
    Swap.DEFAULT: "⚠️ Your default deck is not legal in this tournament.",
    Swap.PICKED: "⚠️ The deck that you chose is no longer legal.",
}
_DROPS = {
    Drop.LEFT: "You have left this tournament.",
    Drop.ORGANISER: "An organiser has taken you out of this tournament.",
    Drop.NO_SHOW: "You were dropped, because you did not come to your match. Ask an organiser if that was a mistake.",
    Drop.GONE: "You were dropped when you left the server.",
    Drop.NO_DECK: "You were dropped, because no deck of yours was legal.",
}


def entry_message(
    tournament: Tournament, deck: NamedDeck | None, swap: Swap | None, may_choose: bool, computers: bool
) -> Private:
    playing = f"You play **{escape(deck.name)}**." if deck else NO_LEGAL_DECK
    if tournament.stage is Stage.SIGN_UP and deck:
        playing += " You can change or edit your deck until the start."
    return Private(
        f"✅ You are in {title(tournament)}. I ping you in a thread when your match is due.",
        _SWAPS[swap] if swap else "",
        playing,
        [deck_button(tournament)] * may_choose
        + [fill_button(tournament)] * (computers and tournament.stage is Stage.SIGN_UP),
    )


def my_match(overview: Overview, user_id: int) -> Private:
    tournament, own = overview.tournament, overview.entrant_of(user_id)
    place = next((place for place in overview.standings if place.tally.entrant == own), None)
    if own is not None and (dropped := overview.event.entrants[own].dropped):
        return Private(_DROPS[dropped])
    if own is None or place is None:
        return Private("You are not in this tournament. **Matches** leads to those that you can watch.")
    so_far = f"-# Your record is {record_of(place.tally)}, and your place {place.number}."
    current = [match for match in overview.event.matches if match.round == tournament.round]
    mine = next((match for match in current if own in match.sides), None)
    if mine is not None and not mine.over:
        side, where = mine.sides.index(own), f" in <#{mine.channel_id}>" if mine.channel_id else ""
        playing = f"**{overview.status}:** you play **{overview.names(mine)[1 - side]}**{where}."
        return Private(playing, *_next_step(mine, side))
    if tournament.ended_at is not None or place.knocked_out:
        return Private("This tournament is over." if tournament.ended_at else "You are knocked out.", so_far)
    last = f"**{overview.status}:** {overview.line(mine) if mine else 'you have no match.'}"
    left = sum(not match.over for match in current)
    wait = f"This round has {counted(left, 'unfinished match', 'unfinished matches')}." * bool(left)
    return Private(last, f"{wait} I ping you when you have another to play.".strip(), so_far)


def _next_step(match: Match, side: int) -> list[str | list[Button]]:
    if match.stage is not matches.Stage.WAITING:
        return [[Button("My hand", custom_id("hand", match.duel_id), Style.PRIMARY)]]
    if match.ready[side]:
        return ["✅ You are ready. It begins when your opponent is."]
    return ["It begins when you have both pressed **Ready**.", [match_words.ready_button(match)]]
