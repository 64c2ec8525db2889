"""What players can do. A feature is a module or package here with slash `COMMANDS`, and `routes` for its clicks."""

import importlib
import pkgutil
from types import ModuleType


def load() -> list[ModuleType]:
    modules = (importlib.import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__))
    return [module for module in modules if hasattr(module, "COMMANDS")]
