"""`/hand`, and the panel's controls: picks, standing orders and Refresh."""

import discord
from discord import app_commands

from bot.chat.api import replies
from bot.chat.api.content import MENU_OPTIONS
from bot.chat.delivery.presence import Presence
from bot.chat.features.common import Commands, duel_of, seat_in, seated, with_my_duel
from bot.chat.router import OUTDATED, Click, Routes
from bot.chat.screens.controls import MUTED, ORDERS, POINTER, controls, question_first
from bot.chat.screens.draft import Draft, bits
from bot.chat.services import services_of
from bot.chat.user_limits import FOR_PLAY, Cost
from bot.duels import script
from bot.duels.duel import Duel
from bot.duels.refusals import Refusal, Stale
from bot.store.database import NotSaved
from bot.store.records import Order, Post

routes = Routes()


@app_commands.command(name="hand", description="Open your hand and moves, where only you see them", extras=FOR_PLAY)
async def hand_command(interaction: discord.Interaction) -> None:
    await with_my_duel(interaction, "hand", _open_panel)


@routes.on("hand", cost=Cost.PLAY)
async def my_hand(click: Click) -> None:
    await _open_panel(click.interaction, await duel_of(click))


async def _open_panel(interaction: discord.Interaction, duel: Duel) -> None:
    services, seat = services_of(interaction), seat_in(duel, interaction.user.id)
    await replies.think(interaction)
    presence = services.presences.touch(duel.id, seat)
    older, presence.side, presence.draft = presence.side, interaction, Draft()
    services.delivery.show(duel.id, seat)
    await services.sender.delete(Post(), older)


def _attend(click: Click, duel: Duel, seat: int, answered: bool = True) -> Presence:
    """Note that the player is at this panel, and that their click can edit it from now on."""
    presence, message = click.services.presences.touch(duel.id, seat), click.interaction.message
    if answered and message is not None:
        if message.flags.ephemeral:
            presence.side = click.interaction
        else:
            presence.main, presence.main_id = click.interaction, message.id
    return presence


async def _own_panel(click: Click) -> tuple[Duel, int]:
    duel, seat = await seated(click)
    if seat != click.number(1) or not replies.is_private(click.interaction):
        raise Refusal("That is not your panel. Press My hand on the board.")
    return duel, seat


async def _catch_up(click: Click, duel: Duel, seat: int) -> None:
    """Bring a panel that was clicked too late up to date."""
    if click.interaction.response.is_done() or await replies.hold(click.interaction):
        _attend(click, duel, seat)
    click.services.delivery.show(duel.id, seat)


@routes.on("pick", "sure", "show", "tick", cost=Cost.PLAY)
async def pick(click: Click) -> None:
    duel, seat = await _own_panel(click)
    try:
        await _advance(click, duel, seat, click.number(2))
    except Stale as stale:
        await _catch_up(click, duel, seat)
        raise Stale(f"{stale} Your panel now shows where things stand.") from None
    except NotSaved:
        await _catch_up(click, duel, seat)  # a menu takes the same choice again only once it is redrawn
        raise


@routes.on("refresh", cost=Cost.PLAY)
async def refresh(click: Click) -> None:
    await _catch_up(click, *await _own_panel(click))


async def _advance(click: Click, duel: Duel, seat: int, decision: int) -> None:
    if duel.state is None:
        raise Stale("This duel is over.")
    if not duel.is_asking(seat, decision):
        raise Stale("That decision has already been made.")
    try:
        draft = _draft_after(click, duel, seat).forward(duel.state, seat)
        complete = draft.choice(duel.state, seat) is None
    except (ValueError, IndexError):
        raise Stale("That move is not possible now.") from None
    if duel.step is not None and not script.follows(draft.picks(duel.state, seat), duel.step):
        await _catch_up(click, duel, seat)
        raise Refusal(f"That is a legal move, but this lesson goes on with the one marked {POINTER}.")
    if not complete:
        await replies.update_controls(click.interaction, controls(duel, seat, draft))
        presence = _attend(click, duel, seat)
        presence.decision, presence.draft = decision, draft
    elif click.verb != "sure" and (question := question_first(duel, seat, draft)):
        await replies.update_controls(click.interaction, question)
        _attend(click, duel, seat)
    else:
        click.services.timekeeper.wait_for_this(duel.id)
        _attend(click, duel, seat, await replies.hold(click.interaction))
        await click.services.referee.move(duel.id, seat, decision, draft.picks(duel.state, seat))


def _draft_after(click: Click, duel: Duel, seat: int) -> Draft:
    """A button's id holds its whole draft. A menu's holds the draft before it."""
    assert duel.state is not None
    draft, chosen = Draft.parse(click.args[3]), [int(value.partition("@")[0]) for value in click.values]
    if click.verb == "tick":
        page = bits(range(draft.page * MENU_OPTIONS, (draft.page + 1) * MENU_OPTIONS))
        return Draft(draft.path, draft.page, draft.ticked & ~page | bits(chosen))
    if not chosen:
        return draft
    choice = draft.choice(duel.state, seat)
    return draft.then(bits(chosen) if choice is not None and choice.some else chosen[0])


@routes.on("order", cost=Cost.PLAY)
async def give_order(click: Click) -> None:
    duel, seat = await _own_panel(click)
    order = "".join(click.values)
    if order not in ORDERS:
        raise Refusal(OUTDATED)
    _attend(click, duel, seat, await replies.hold(click.interaction))
    await click.services.referee.give_order(duel.id, seat, None if order == MUTED else Order(order))
    click.services.delivery.show(duel.id, seat)


COMMANDS: Commands = (hand_command,)
