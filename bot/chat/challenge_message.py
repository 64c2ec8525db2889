"""The message that offers a duel."""

import discord

from bot.chat import failures, telling
from bot.chat.messages import Button, Public, custom_id
from bot.chat.text import countdown, escape
from bot.chat.wire import Wire
from bot.duels import clocks
from bot.duels.time import DuelTime
from bot.games.edition import Edition
from bot.store.records import Challenge


def challenge_message(challenge: Challenge, edition: Edition, time: DuelTime | None, busy: bool) -> Public:
    """Without `time` there are no clocks to speak of."""
    whom = f"<@{challenge.opponent_id}>" if challenge.opponent_id else "anyone"
    what = f"a {'casual ' * challenge.terms.casual}{'rematch' if challenge.rematch_of else 'duel'}"
    lines = [f"⚔️ {challenger_name(challenge)} challenges {whom} to {what} of **{edition.game.title}**."]
    chosen = challenge.terms.options
    lines += [f"{option.describe(chosen[option.name])}." for option in edition.game.options if option.name in chosen]
    notes = ["Playing means that I send you your hand by DM, unless you turn that off in `/settings`."]
    if time is not None:
        pace = challenge.terms.pace
        lines.append(f"{pace.capitalize()} pace: {clocks.PACES[pace].about}.")
        notes.append(f"Expires {countdown(time.on_the_wall(challenge.expires))}.")
    if busy:
        notes.append("A duel is running here, so this one opens in a thread.")
    buttons = [
        Button("Accept", custom_id("accept", challenge.id), discord.ButtonStyle.success),
        Button("Choose deck", custom_id("decks", challenge.id)),
        *([Button("Decline", custom_id("decline", challenge.id))] if challenge.opponent_id else []),
        Button("Withdraw", custom_id("withdraw", challenge.id)),
    ]
    return Public("\n".join([*lines, "-# " + " ".join(notes)]), rows=[buttons], ping=challenge.opponent_id)


def challenger_name(challenge: Challenge) -> str:
    return f"**{escape(telling.plain_name(challenge.challenger))}**"


async def deliver_expiry(wire: Wire, challenge: Challenge) -> None:
    if challenge.message_id is None:
        return
    content = Public(f"The challenge from {challenger_name(challenge)} expired. Start a new one with `/duel`.")
    try:
        await wire.edit(challenge.channel_id, challenge.message_id, content)
    except discord.HTTPException as error:
        if not failures.bars_the_channel(error):
            raise
