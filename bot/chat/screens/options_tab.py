"""The panel's Options tab, and its questions before a duel is given up."""

from bot.chat.api.content import Button, Row, Style, custom_id
from bot.chat.screens import ratings
from bot.chat.screens.names import names
from bot.chat.screens.orders import BUTTONS, MUTED, ORDERS
from bot.chat.screens.screen import ABORT, RULES, SURRENDER, Tab
from bot.duels import endings
from bot.duels.duel import Duel
from bot.store.ladder_records import Change, Stakes
from bot.store.records import Order

FREE = "free"
"""In the id of a button whose question promised that no rating is lost."""


def options(duel: Duel, seat: int) -> list[str | Row]:
    buttons = [Button("Rules", Tab(RULES).id(duel, seat))]
    notes = []
    if not duel.against_computer:
        first = endings.next_offer(duel.progress(seat))
        waits = first is None or first > duel.record.turn
        buttons.append(Button("Offer draw", custom_id("draw-offer", duel.id, seat), disabled=waits))
        if waits:
            notes.append("-# You have no more offers." if first is None else f"-# You can offer again in turn {first}.")
        if endings.may_abort(duel.record):
            buttons.append(Button("Abort", Tab(ABORT).id(duel, seat)))
    buttons.append(Button("Surrender", Tab(SURRENDER).id(duel, seat), Style.DANGER))
    return [*_orders(duel, seat), "**This duel**", *notes, buttons]


def _orders(duel: Duel, seat: int) -> list[str | Row]:
    if not duel.edition.game.has_answers or duel.record.terms.lesson:
        return []
    progress = duel.progress(seat)
    current = MUTED if progress.muted else progress.order.value

    def id_of(order: str) -> str:
        return custom_id("order", duel.id, seat, order, *[duel.record.turn] * (order == MUTED))

    buttons = [
        Button(f"✓ {label}", id_of(order), Style.SUCCESS) if order == current else Button(label, id_of(order))
        for order, label in BUTTONS.items()
    ]
    label, warning = ORDERS[Order.ABLE.value]
    return [
        "**Standing order: when do I ask if you answer?**",
        "-# At other times I pass for you. Blocks and forced choices are always asked.",
        buttons,
        f"-# **{label}**: {warning}.",
    ]


def surrender_question(duel: Duel, seat: int, stakes: Stakes, change: Change | None) -> str:
    question = f"Surrender to **{names(duel.record)[1 - seat]}**? This cannot be undone."
    if duel.is_practice:
        return f"{question}\nIt costs nothing: practice is not rated."
    if stakes is Stakes.IN_MATCH:
        return f"{question}\nYou lose this duel, and the match goes on."
    if duel.record.terms.match is not None:
        question += " It ends the match."
    if change is None:
        why = ratings.NO_SERVER if duel.record.place.guild_id is None else ratings.STAKES[stakes]
        return f"{question}\nIt costs no rating. {why}"
    moved = f"{change.before} → **{change.after}** ({ratings.difference(change)})"
    return f"{question}\nIt is a loss, and your rating goes {moved}."


def surrender_button(duel: Duel, change: Change | None) -> Button:
    return Button("Yes, surrender", custom_id("concede", duel.id, *[FREE] * (change is None)), Style.DANGER)


def abort_question(duel: Duel) -> list[str | Row]:
    if not endings.may_abort(duel.record):
        return ["It is too late to abort this duel."]
    return [
        f"Abort this duel? It then counts for nobody. You can abort {endings.ABORTS_A_DAY} duels a day.",
        [Button("Yes, abort", custom_id("abort", duel.id), Style.DANGER)],
    ]
