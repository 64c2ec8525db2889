"""An operator's folder with a field for each game, so that a test knows what the field holds."""

import itertools

from bot.games import registry

SIZES = {"evn": 7, "faith": 3, "orbs": 3}


def variants(key):
    """Legal lists that differ from the last starter in one card, and from every bundled deck."""
    edition = registry.bundled(key)
    base, known = list(edition.starters.values())[-1].deck, [it.deck for it in edition.ready_made.values()]
    for new, old in itertools.product(sorted(edition.game.catalogue.keys() - base.keys()), sorted(base)):
        deck = {card: copies for card, copies in {**base, old: base[old] - 1, new: 1}.items() if copies}
        if deck not in known and not edition.game.faults_in_every_format(deck):
            yield deck


def with_fields(folder, sizes=SIZES):
    """Its decks are Ace 1, Ace 2 and so on, with the keys ace-1, ace-2. Returns the setting."""
    for key, size in sizes.items():
        (field := folder / "packs" / key / "field").mkdir(parents=True)
        for number, deck in zip(range(1, size + 1), variants(key), strict=False):
            heading = [f"# Ace {number}", "# Wins a lot.", f"# pt: Ás {number}", "# pt: Vence muito."]
            lines = [*heading, *(f"{copies} {card}" for card, copies in deck.items())]
            (field / f"ace-{number}.txt").write_text("\n".join(lines), "utf-8")
    return {"DUELHALL_PACKS": str(folder / "packs")}
