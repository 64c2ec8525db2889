"""What the channel sees: the board message and the result. Made from the spectators' view alone."""

import discord

from bot.chat import standing, telling
from bot.chat.messages import GOLD, Attachment, Button, Public, custom_id
from bot.chat.text import escape, last_lines
from bot.duels.duel import Duel
from bot.duels.time import DuelTime
from bot.store.ladder_records import Result
from bot.text import clip, counted

LAST_EVENTS = 4
BUSY = "-# I am very busy, so the picture comes later."


def my_hand_button(duel: Duel) -> Button:
    return Button("My hand", custom_id("hand", duel.id), discord.ButtonStyle.primary)


def log_button(duel: Duel) -> Button:
    return Button("Log", custom_id("log", duel.id))


def surrender_button(duel: Duel) -> Button:
    return Button("Surrender", custom_id("surrender", duel.id))


def rematch_button(duel: Duel) -> Button:
    verb = "practice-again" if duel.against_computer else "rematch"
    return Button("Rematch", custom_id(verb, duel.id), discord.ButtonStyle.success)


def replay_button(duel: Duel) -> Button:
    return Button("Replay", custom_id("replay", duel.id))


def in_words(duel: Duel) -> discord.Embed:
    """Stands in for the picture."""
    described = duel.edition.narrator.describe(duel.board, telling.names(duel.record))
    return discord.Embed(description=clip(described, 3500), colour=GOLD)


def board_message(duel: Duel, time: DuelTime, picture: Attachment | None, note: str = "") -> Public:
    """Without a picture the board is told in words."""
    if duel.board is None:
        return Public(f"{telling.title(duel)}\n{telling.outcome(duel)}")
    events = last_lines(telling.lines(duel, duel.recent[-2 * LAST_EVENTS :], None)[-LAST_EVENTS:], 1200)
    parts = [
        f"{telling.title(duel)} · {duel.edition.narrator.status(duel.board)}",
        *(f"> {line}" for line in events.splitlines()),
        telling.outcome(duel) if duel.over else telling.waiting_for(duel, time),
        note,
    ]
    buttons = [log_button(duel)] if duel.over else [my_hand_button(duel), log_button(duel), surrender_button(duel)]
    return Public(
        "\n".join(filter(None, parts)),
        embeds=[] if picture else [in_words(duel)],
        files=[picture] if picture else [],
        rows=[buttons],
    )


def rating_lines(duel: Duel, result: Result | None) -> list[str]:
    """How the ratings moved, or why they did not."""
    if result is None:
        return [standing.NO_SERVER] if duel.record.place.guild_id is None else []
    if result.void:
        return ["Not rated: the result was voided."]
    moves = [
        f"{name} {change.before} → **{change.after}** ({standing.difference(change)})"
        for name, change in zip(telling.names(duel.record), result.changes or (), strict=False)
    ]
    return [line for line in (*moves, standing.STAKES[result.stakes]) if line]


def result_message(duel: Duel, result: Result | None) -> Public:
    record = duel.record
    sides = (
        f"{name} ({escape(seat.deck.name)})" for name, seat in zip(telling.names(record), record.seats, strict=True)
    )
    turns = counted(record.turn, "turn")
    summary = f"-# {duel.edition.game.title} · {' vs '.join(sides)} · {turns} · duel {duel.id}"
    return Public(
        "\n".join([telling.outcome(duel), *rating_lines(duel, result), summary]),
        rows=[[rematch_button(duel), log_button(duel), replay_button(duel)]],
    )
