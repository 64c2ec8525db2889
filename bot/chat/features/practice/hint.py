"""Hint: the panel marks the buttons that the computer would press."""

from bot.chat.features import panel_clicks
from bot.chat.features.common import seated
from bot.chat.router import Click, Routes
from bot.chat.screens.screen import Screen

routes = Routes()


@routes.on("hint")
async def hint(click: Click) -> None:
    duel, seat = await seated(click)
    await panel_clicks.hold(click, duel, seat)
    move = await click.services.practice.hint(duel, seat)
    presence, decision = click.services.presences.of(duel.id, seat), duel.progress(seat).decision
    if presence.screen.decision <= decision:  # else they have moved on while it was thought out
        presence.screen = Screen(decision, hint=move)
    click.services.delivery.show(duel.id, seat)
