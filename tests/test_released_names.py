"""A program that was built on a release finds its modules, names and arguments."""

import functools
import importlib
import inspect
import json
import subprocess
import sys

import pytest

from bot.app import create_bot
from bot.chat.moved import MOVED
from tests.released_names import LISTED, ROOT


def member(owner, name):
    """A field without a default is only an annotation of its class."""
    annotations = getattr(owner, "__annotations__", {})
    return annotations[name] if name in annotations and not hasattr(owner, name) else getattr(owner, name)


def test_every_released_name_is_there_and_takes_its_arguments():
    for module, names in json.loads(LISTED.read_text()).items():
        imported = importlib.import_module(module)
        for name, _, arguments in (entry.partition("(") for entry in names):
            found = functools.reduce(member, name.split("."), imported)
            if released := arguments.rstrip(")").split():
                kinds = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
                now = [one for one in inspect.signature(found).parameters.values() if one.kind not in kinds]
                now = [one for one in now if one.name != "self"]
                assert [one.name for one in now[: len(released)]] == released, f"{module}.{name}"
                assert all(one.default is not one.empty for one in now[len(released) :]), f"{module}.{name}"


@pytest.mark.parametrize(("old", "new"), MOVED.items())
def test_an_old_path_gives_the_module_itself(old, new):
    module = importlib.import_module(f"bot.chat.{old}")
    assert module is importlib.import_module(f"bot.chat.{new}") and module.__spec__.name == f"bot.chat.{new}"


def test_an_old_path_can_be_a_programs_first_import():
    program = "import bot.chat.text; from bot.chat import telling; print(bot.chat.text.escape('*'), telling.__name__)"
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert printed.split() == ["\\*", "bot.chat.screens.wording"]


def test_a_path_that_never_was_is_still_an_error():
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("bot.chat.window")


async def test_the_client_answers_to_its_released_names(tmp_path):
    bot = create_bot({"DUELHALL_DB": str(tmp_path / "a.db")})
    bot.services = services = object()
    assert bot.hall is services and bot.close_hall == bot.close_services
