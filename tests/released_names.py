"""What programs may build on: each public name with its arguments. `python -m tests.released_names` adds today's."""

import ast
import json
from pathlib import Path

ROOT = Path(__file__).parents[1]
LISTED = Path(__file__).with_suffix(".json")


def modules(root=ROOT):
    """Paths by module name."""
    paths = sorted((root / "bot").rglob("*.py"))
    return {".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path for path in paths}


def is_promised(module, path):
    """All but the insides of chat, the terminal and each game's own package."""
    in_a_game = module.startswith("bot.games.") and path.parent.name != "games"
    return not (in_a_game or module.startswith(("bot.chat", "bot.terminal")))


def names_in(body, prefix=""):
    """Yields "NAME", "Class.name" and "function(argument argument)"."""
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            if not node.name.startswith("_") or node.name == "__init__":
                arguments = (one.arg for one in (*node.args.posonlyargs, *node.args.args, *node.args.kwonlyargs))
                yield f"{prefix}{node.name}({' '.join(one for one in arguments if one not in ('self', 'cls'))})"
        elif isinstance(node, ast.ClassDef) and not node.name.startswith("_"):
            yield prefix + node.name
            yield from names_in(node.body, f"{node.name}.")
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            found = (one.id for target in targets for one in ast.walk(target) if isinstance(one, ast.Name))
            yield from (prefix + name for name in found if not name.startswith("_"))


def main(root=ROOT):
    listed = json.loads(LISTED.read_text()) if LISTED.exists() else {}
    for module, path in modules(root).items():
        if is_promised(module, path):
            listed[module] = sorted({*listed.get(module, ()), *names_in(ast.parse(path.read_text()).body)})
        elif module.startswith("bot.chat"):
            listed[module] = []
    lines = (f"{json.dumps(module)}: {json.dumps(names)}" for module, names in sorted(listed.items()))
    LISTED.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
