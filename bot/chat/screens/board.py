"""What the channel sees: the board message and the result. Made from the spectators' view alone."""

from collections.abc import Sequence

from bot.chat.api.content import Box, Button, Picture, Public, Style, custom_id
from bot.chat.screens import ratings, wording
from bot.chat.screens.markdown import escape
from bot.duels.duel import Duel
from bot.duels.time import DuelTime
from bot.store.ladder_records import Result
from bot.text import clip, counted
from bot.text.paging import last_lines

LAST_EVENTS = 4
BUSY = "-# I am very busy, so the picture comes later."


def my_hand_button(duel: Duel) -> Button:
    return Button("My hand", custom_id("hand", duel.id), Style.PRIMARY)


def log_button(duel: Duel) -> Button:
    return Button("Log", custom_id("log", duel.id))


def surrender_button(duel: Duel) -> Button:
    return Button("Surrender", custom_id("surrender", duel.id))


def rematch_button(duel: Duel) -> Button:
    verb = "practice-again" if duel.against_computer else "rematch"
    return Button("Rematch", custom_id(verb, duel.id), Style.SUCCESS)


def replay_button(duel: Duel) -> Button:
    return Button("Replay", custom_id("replay", duel.id))


def in_words(duel: Duel) -> Box:
    """Stands in for the picture."""
    return Box(clip(duel.edition.narrator.describe(duel.board, wording.names(duel.record)), 3500))


def heading(duel: Duel, lines: Sequence[str], limit: int) -> str:
    """Who plays and where the duel stands, above as many of the last lines as fit, quoted."""
    quoted = (f"> {line}" for line in last_lines(lines, limit).splitlines())
    return "\n".join([f"{wording.title(duel)} · {duel.edition.narrator.status(duel.board)}", *quoted])


def board_message(duel: Duel, time: DuelTime, picture: Picture | None, note: str = "") -> Public:
    """Without a picture the board is told in words."""
    if duel.board is None:
        return Public(wording.title(duel), wording.outcome(duel))
    return Public(
        heading(duel, wording.lines(duel, duel.recent[-2 * LAST_EVENTS :], None)[-LAST_EVENTS:], 1200),
        wording.outcome(duel) if duel.over else wording.waiting_for(duel, time),
        note,
        picture or in_words(duel),
        [log_button(duel)] if duel.over else [my_hand_button(duel), log_button(duel), surrender_button(duel)],
    )


def rating_lines(duel: Duel, result: Result | None) -> list[str]:
    """How the ratings moved, or why they did not."""
    if result is None:
        return [ratings.NO_SERVER] if duel.record.place.guild_id is None else []
    if result.void:
        return ["Not rated: the result was voided."]
    moves = [
        f"{name} {change.before} → **{change.after}** ({ratings.difference(change)})"
        for name, change in zip(wording.names(duel.record), result.changes or (), strict=False)
    ]
    return [line for line in (*moves, ratings.STAKES[result.stakes]) if line]


def result_message(duel: Duel, result: Result | None) -> Public:
    record = duel.record
    sides = (
        f"{name} ({escape(seat.deck.name)})" for name, seat in zip(wording.names(record), record.seats, strict=True)
    )
    turns = counted(record.turn, "turn")
    summary = f"-# {duel.edition.game.title} · {' vs '.join(sides)} · {turns} · duel {duel.id}"
    buttons = [rematch_button(duel), log_button(duel), replay_button(duel)]
    return Public(wording.outcome(duel), *rating_lines(duel, result), summary, buttons)
