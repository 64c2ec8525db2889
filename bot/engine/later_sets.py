"""Bundled cards of a later set yield their names to an operator's cards, whose pack may be older than the set."""

from collections.abc import Container, Iterator, Mapping

from bot.engine.folding import fold

BASE_SETS = ("", "APH")
"""Every pack was written beside the cards of these, so that one of their names in it is a mistake."""


def spellings(tables: Mapping[str, object]) -> Iterator[str]:
    """The folded ids, names and aliases of cards that have not been checked yet."""
    for card_id, table in tables.items():
        if isinstance(table, dict):
            aliases = table.get("aliases")
            written = [card_id, table.get("name"), *(aliases if isinstance(aliases, list) else ())]
            yield from (fold(one) for one in written if isinstance(one, str))


def yielding(table: object, taken: Container[str]) -> object:
    """A bundled card's table without the aliases that are taken, and as "Isaac (GEN)" if its name is."""
    if not isinstance(table, dict) or table.get("set", "") in BASE_SETS:
        return table
    name = table["name"]
    free = next((one for one in (name, f"{name} ({table['set']})") if fold(one) not in taken), f"{name} (bundled)")
    return {**table, "name": free, "aliases": [alias for alias in table.get("aliases", ()) if fold(alias) not in taken]}
