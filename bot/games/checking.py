"""Every mistake in a game's cards, decks and art, including those that the bot can live with."""

from collections.abc import Collection, Iterator
from pathlib import Path

from bot.engine.cards import CardInfo, card_tables
from bot.engine.decklist import read_decklist
from bot.engine.mistakes import suggestion
from bot.engine.overlay import entries, lay_over, own_field, retold
from bot.engine.packs import OWN, Pack, PackError
from bot.engine.starters import own_field_faults
from bot.games import registry
from bot.games.edition import Edition
from bot.render import art
from bot.render.looks import ART_ENDINGS

_OTHER_PICTURES = (".gif", ".bmp", ".svg", ".tif", ".tiff", ".heic", ".avif", ".jfif")


def faults_of(key: str, packs: Path | None) -> list[str]:
    """Faults of the operator's folder as a whole come with every game."""
    faults: list[str] = []
    try:
        edition = registry.editions(packs, (key,))[key]
        faults += [*misprints_of(edition, packs), *field_faults(edition, packs)]
    except PackError as error:
        faults += error.faults
    if packs is None or not (packs / key).is_dir():
        return faults
    try:
        faults += own_field(packs / key)[1]
        pack, _ = lay_over(registry.bundled_pack(key), packs / key)
        files, unreadable = card_tables(pack)
        tables = {card_id: table for file in files.values() for card_id, table in file.items()}
        # While a card file cannot be read, nobody knows which cards there are.
        if not unreadable:
            faults += [retold(fault, key, packs / key) for fault in _unknown_cards(pack, tables)]
        faults += _art_faults(registry.own_art(key, packs), None if unreadable else tables)
    except PackError as error:
        faults += error.faults
    return list(dict.fromkeys(faults))


def misprints_of(edition: Edition, packs: Path | None) -> list[str]:
    """The game's misprints, each beginning with the path of the operator's file where it lies in one."""
    key = edition.game.key
    return [fault if packs is None else retold(fault, key, packs / key) for fault in edition.game.misprints()]


def field_faults(edition: Edition, packs: Path | None) -> list[str]:
    """Why files in the operator's `field` folder are left out."""
    if packs is None:
        return []
    key = edition.game.key
    unplayable = (retold(fault, key, packs / key) for fault in own_field_faults(edition.pack, edition.game))
    return [*own_field(packs / key)[1], *unplayable]


def own_cards(pack: Pack) -> set[str]:
    """The ids of the cards that an operator added or replaced."""
    return {card_id for file, tables in card_tables(pack)[0].items() if file.startswith(OWN) for card_id in tables}


def _unknown_cards(pack: Pack, tables: dict[str, object]) -> Iterator[str]:
    """Deck lists are read by the cards' names alone, so that their mistakes need not wait for those in cards."""
    catalogue = {}
    for card_id, table in tables.items():
        if isinstance(table, dict):
            aliases = table.get("aliases")
            catalogue[card_id] = CardInfo(
                id=card_id,
                name=str(table.get("name", card_id)),
                aliases=tuple(map(str, aliases)) if isinstance(aliases, list) else (),
                type=str(table.get("type", "")),
                text="",
                summary="",
                cost=0,
                icon="",
                set=str(table.get("set", "")),
            )
    for file, text in pack.deck_files():
        yield from (f"{pack.game}/{file}: {fault}" for fault in read_decklist(text, catalogue).faults)


def _art_faults(folders: tuple[Path, ...], cards: Collection[str] | None) -> Iterator[str]:
    seen: dict[str, Path] = {}
    for path in (path for folder in folders if folder.is_dir() for path in entries(folder)):
        if path.suffix not in ART_ENDINGS:
            if path.suffix.lower() in (*ART_ENDINGS, *_OTHER_PICTURES):
                yield f"{path}: is not read; save the picture as {path.stem}.png or {path.stem}.jpg"
            continue
        if cards is not None and path.stem not in cards:
            hint = suggestion(path.stem, cards, "name it after a card's [heading], or remove it")
            yield f"{path}: no card has the id '{path.stem}'; {hint}"
        elif (other := seen.setdefault(path.stem, path)) != path:
            yield f"{path}: card '{path.stem}' also has the picture {other}; keep one"
        try:
            art.shrink(path)
        except art.Unusable as error:
            yield str(error)
