import pytest

from bot.duels.play import passes_by_order
from bot.engine.state import Window
from bot.store.records import Order, Progress


@pytest.mark.parametrize(
    ("progress", "asked"),
    [
        (Progress(order=Order.ALWAYS), {Window.CHANCE, Window.ACTION, Window.ATTACK}),
        (Progress(), {Window.ACTION, Window.ATTACK}),
        (Progress(order=Order.ATTACKS), {Window.ATTACK}),
        (Progress(order=Order.ALWAYS, muted=True), set()),
        (Progress(order=Order.ABLE), {Window.ACTION, Window.ATTACK}),
        (Progress(order=Order.ATTACKS, muted=True, answering=True), set(Window)),
    ],
)
def test_an_order_passes_its_windows_and_never_a_forced_choice(progress, asked):
    assert {window for window in Window if not passes_by_order(progress, window)} == asked
    assert not passes_by_order(progress, None)
