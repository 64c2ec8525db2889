"""Small pieces that all the wording shares."""

from bot.games.faith.view import LinkView, PieceView, View
from bot.games.presenting import Names
from bot.games.words import Catalogue

SALT = "Pillar of Salt"


class Field:
    """The cards of a view, by tag."""

    def __init__(self, catalogue: Catalogue, view: View) -> None:
        self.catalogue = catalogue
        self.pieces = {piece.tag: piece for side in view.sides for piece in side.battle + side.preparation}
        self.gear = {gear.tag: (gear.card, piece) for piece in self.pieces.values() for gear in piece.gear}

    def card(self, tag: str) -> str:
        return self.pieces[tag].card if tag in self.pieces else self.gear[tag][0]

    def name(self, tag: str) -> str:
        """Such as "A1 David", or just "A1" once it has left."""
        if tag not in self.pieces and tag not in self.gear:
            return tag
        salt = tag in self.pieces and self.pieces[tag].salt
        return f"{tag} {SALT if salt else self.catalogue[self.card(tag)].name}"

    def figure(self, tag: str) -> str:
        """Such as "A1 David 3/2"."""
        piece = self.pieces.get(tag)
        return self.name(tag) + (f" {piece.stats[0]}/{piece.stats[1]}" if piece and piece.stats else "")

    def facts(self, piece: PieceView) -> str:
        facts = [f"{piece.damage} damage"] if piece.damage else []
        return ", ".join([*facts, *piece.keywords, *(f"with {self.name(gear.tag)}" for gear in piece.gear)])

    def link(self, link: LinkView, names: Names) -> str:
        name = self.catalogue[link.card].name
        what = f"ability of {name}" if link.source else name
        aims = [self.name(tag) for tag in link.targets]
        aims += [] if link.player is None else [names[link.player]]
        aims += [self.catalogue[link.aimed_card].name] if link.aimed_card else []
        return f"{names[link.seat]}'s {what}" + (f" → {', '.join(aims)}" if aims else "")
