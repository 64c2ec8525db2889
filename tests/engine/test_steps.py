import pytest

from bot.engine.steps import EndlessLoop, Steps

steps = Steps()


@steps.on(int)
def count_down(table, step):
    table["done"].append(step)
    if step:
        table["stack"].append(step - 1)


def run(*stack):
    table = {"done": [], "stack": list(stack)}
    steps.run(table, table["stack"])
    return table


def test_steps_run_from_the_top_and_may_push_more():
    assert run(0, 2) == {"done": [2, 1, 0, 0], "stack": []}


def test_a_question_stops_the_run_and_stays():
    assert run(5, "which target?", 0) == {"done": [0], "stack": [5, "which target?"]}


def test_an_endless_loop_is_stopped():
    with pytest.raises(EndlessLoop):
        run(-1)
