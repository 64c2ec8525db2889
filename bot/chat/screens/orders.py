"""The words for standing orders."""

from bot.store.records import Order

MUTED = "muted"
ORDERS = {
    Order.ALWAYS.value: ("Ask me at every chance", "Also after your own actions"),
    Order.ACTIONS.value: ("Ask me after my opponent's actions", "Their attacks and their effects"),
    Order.ATTACKS.value: ("Ask me only when attacked", "Pass on everything else"),
    Order.ABLE.value: (
        "Only when I can answer",
        "I pass for you after a short pause, so a long wait can tell your opponent that you hold an answer",
    ),
    MUTED: ("Don't ask me until my next turn", "Blocks and forced choices are still asked"),
}
"""A label and a line about it."""
BUTTONS = {
    Order.ALWAYS.value: "At every chance",
    Order.ACTIONS.value: "After their actions",
    Order.ATTACKS.value: "Only when attacked",
    Order.ABLE.value: ORDERS[Order.ABLE.value][0],
    MUTED: "Not until my next turn",
}
