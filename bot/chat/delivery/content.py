"""Fetching what a panel's screen needs: its picture, the history, or what a surrender would cost."""

from bot.chat.api.content import Private, Row
from bot.chat.delivery.context import Context
from bot.chat.screens import cards_tab, options_tab, tabs
from bot.chat.screens.panel import panel_message
from bot.chat.screens.screen import ABORT, CARDS, LOG, MOVE, RULES, SURRENDER, Screen
from bot.duels import ladder
from bot.duels.duel import Duel
from bot.store import matches


async def panel_content(context: Context, duel: Duel, seat: int, screen: Screen, pictured: bool, note: str) -> Private:
    tab, picture = screen.tab, None
    body: list[str | Row]
    if tab.name == MOVE or (duel.over and tab.name != LOG):
        picture = await context.pictures.board(duel) if pictured and duel.board is not None else None
        match = context.db.peek(matches.of_duel, duel.id) if duel.over else None
        return panel_message(duel, seat, context.time, picture, screen, note, match)
    if tab.name == CARDS:
        held = duel.edition.narrator.held(duel.view(seat))
        if pictured and held and tab.part == cards_tab.HAND:
            picture = await context.pictures.hand(duel, held)
        elif pictured and tab.part == cards_tab.BOARD:
            picture = await context.pictures.board(duel)
        body = tabs.cards(duel, seat, tab, pictured)
    elif tab.name == LOG:
        body = tabs.log(duel, seat, tab, await context.referee.history(duel))
    elif tab.name == RULES:
        body = tabs.rules_page(duel, seat, tab)
    elif tab.name == ABORT:
        body = options_tab.abort_question(duel)
    elif tab.name == SURRENDER:
        stakes, change = await context.db.read(ladder.cost_of_surrender, duel.record, seat, context.time.wall())
        question = options_tab.surrender_question(duel, seat, stakes, change)
        body = [question, [options_tab.surrender_button(duel, change)]]
    else:
        body = options_tab.options(duel, seat)
    message = tabs.tab_message(duel, seat, context.time, tab, body, picture)
    message.in_words = lambda why: tabs.tab_message(
        duel, seat, context.time, tab, [why, *tabs.cards(duel, seat, tab, pictured=False)]
    )
    return message
