"""The queue's messages. None names an opponent, as nobody should pick theirs by leaving."""

from bot.chat.api.content import Button, Private, Public, Style, custom_id
from bot.chat.screens.markdown import countdown
from bot.chat.screens.match import DM_NOTE
from bot.duels.time import DuelTime
from bot.store.tickets import Closed, Ticket

_AGAIN = "`/queue` puts you back."
_CLOSED = {
    Closed.LEFT: "You have left the queue.",
    Closed.EXPIRED: f"No duel came of it in time, so you are out of the queue. {_AGAIN}",
    Closed.NOT_READY: f"You did not press Ready in time, so you are out of the queue. {_AGAIN}",
    Closed.NO_PLACE: "I found no channel that you can both see and that has room for a duel. Use `/queue` in another.",
    Closed.BUSY: "You are out of the queue, as you have begun a live duel.",
}


def role_button() -> Button:
    return Button("Queue pings: on or off", custom_id("queue-role"))


def ticket_message(
    ticket: Ticket, game: str, time: DuelTime | None, has_role: bool, duel_in: int | None = None
) -> Private:
    practise = Button("Play the computer", custom_id("practice", ticket.game), Style.PRIMARY)
    if ticket.closed is Closed.PLAYING:
        hand = Button("My hand", custom_id("hand", ticket.duel_id), Style.PRIMARY)
        return Private(f"⚔️ Your duel has begun in <#{duel_in}>.", [hand])
    if ticket.closed is not None:
        return Private(_CLOSED[ticket.closed], [practise] * (ticket.closed is Closed.EXPIRED))
    what, leave = f"a {ticket.pace} duel of **{game}**", Button("Leave the queue", custom_id("queue-leave", ticket.id))
    due = "" if time is None else countdown(time.on_the_wall(ticket.ready_by or ticket.expires))
    if ticket.partner is None:
        return Private(
            f"🔎 {'That opponent is gone. ' * bool(ticket.pairings)}I am looking for an opponent for {what}.",
            "I call you when there is one. Meanwhile you can play the computer, and keep your place.",
            f"-# {f'Your place expires {due}. ' * bool(due)}You play your default deck, or a starter. {DM_NOTE}",
            [practise, leave, *[role_button()] * has_role],
        )
    if ticket.ready:
        return Private(
            f"✅ You are ready for {what}.", f"Waiting for your opponent{f' · due {due}' * bool(due)}", [leave]
        )
    return Private(
        f"🔔 **An opponent is found** for {what}. Press **Ready**{f' · due {due}' * bool(due)}",
        "-# You see who it is when you are both ready.",
        [Button("Ready", custom_id("queue-ready", ticket.id), Style.SUCCESS), leave],
    )


def call_in_private(ticket: Ticket) -> Private:
    return Private(f"🔔 <@{ticket.user_id}> an opponent is found. Press **Ready** above.", ping=ticket.user_id)


def call_in_public(game: str) -> Public:
    """For somebody whom nothing private reaches."""
    text = f"🔔 The queue for **{game}** has found an opponent for somebody whom I cannot DM."
    return Public(text, [Button("Is it me?", custom_id("queue-mine"), Style.PRIMARY)])


def role_ping(ticket: Ticket, game: str, role_id: int) -> Public:
    join = Button("Join the queue", custom_id("queue", ticket.game, ticket.pace), Style.SUCCESS)
    text = f"<@&{role_id}> somebody is waiting for a {ticket.pace} duel of **{game}**."
    return Public(text, [join, role_button()], ping_role=role_id)
