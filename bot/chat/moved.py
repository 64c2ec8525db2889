"""Modules that have moved. Importing an old path gives the module at its new one."""

import importlib
import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

PACKAGE = "bot.chat."
MOVED = {
    "answers": "api.replies",
    "board": "screens.board",
    "board_delivery": "delivery.board",
    "challenge_message": "screens.challenge",
    "checkup": "api.account",
    "controls": "screens.controls",
    "courier": "delivery.queue",
    "crowding": "screens.overload",
    "door": "user_limits",
    "draft": "screens.draft",
    "failures": "api.errors",
    "features.challenging": "features.duel.challenge",
    "features.deck_choice": "features.duel.deck_choice",
    "features.ladder.managing": "features.manage.records",
    "features.managing": "features.manage.duels",
    "features.playing": "features.hand",
    "features.practising": "features.practice",
    "features.reference": "features.card",
    "features.watching": "features.log",
    "forms": "api.modals",
    "game_options": "features.game_options",
    "hall": "services",
    "manage": "features.manage.group",
    "messages": "api.content",
    "panel": "screens.panel",
    "panel_delivery": "delivery.panel",
    "permissions": "api.permissions",
    "pictures": "screens.pictures",
    "presence": "delivery.presence",
    "standing": "screens.ratings",
    "telling": "screens.wording",
    "text": "screens.markdown",
    "transport": "api.pacing",
    "urgency": "delivery.priority",
    "wire": "api.sender",
}


class OldPaths(MetaPathFinder, Loader):
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name.startswith(PACKAGE) and name.removeprefix(PACKAGE) in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        """An import returns whatever this leaves in `sys.modules`."""
        sys.modules[module.__name__] = importlib.import_module(PACKAGE + MOVED[module.__name__.removeprefix(PACKAGE)])
