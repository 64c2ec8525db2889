"""Small pieces that all the wording shares."""

from bot.games.faith.cards.text import KEYWORDS, ability_text
from bot.games.faith.rules.pool import Pool
from bot.games.faith.view import HiddenCard, LinkView, Note, PieceView, View, WhyNot
from bot.games.presenting import Names
from bot.games.words import Catalogue

SALT = "Pillar of Salt"
NOTE_NAMES: dict[Note, str] = {
    "shelter": "Sheltered",
    "guard": "No Hero damage",
    "passage": "Unblockable",
    "truce": "Heroes unharmed",
}
_WHY_NOT: dict[WhyNot, str] = {
    "": "",
    "unattacked": "only when attacked",
    "no-combat": "only when attacked or blocked",
    "faith": "too little Faith",
    "phase": "only in your Main Phase",
    "wisdom": "needs {cost} Wisdom",
    "basic": "needs {basic} on the field",
    "bury": "no Hero to bury",
    "target": "no target",
}


def why_not_words(pool: Pool, held: HiddenCard) -> str:
    basic = pool.cards[held.card].basic
    return _WHY_NOT[held.why_not].format(cost=held.cost, basic=pool.cards[basic].name if basic else "")


def ability_words(pool: Pool, card: str, ability: int | None) -> str:
    """What a link or an asking effect will do."""
    if ability is None:
        return "fuse with the basic version" if pool.cards[card].basic else "enter the field"
    return ability_text(pool.abilities[card][ability], pool.cards)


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
        facts += [KEYWORDS[keyword] for keyword in piece.keywords]
        return ", ".join([*facts, *(f"with {self.name(gear.tag)}" for gear in piece.gear)])

    def link(self, link: LinkView, names: Names) -> str:
        name = self.catalogue[link.card].name
        what = f"ability of {name}" if link.source else name
        aims = [self.name(tag) for tag in link.targets]
        aims += [] if link.player is None else [names[link.player]]
        aims += [self.catalogue[link.aimed_card].name] if link.aimed_card else []
        return f"{names[link.seat]}'s {what}" + (f" → {', '.join(aims)}" if aims else "")
