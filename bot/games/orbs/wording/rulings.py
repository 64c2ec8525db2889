"""The page of `/rules` on single cards.

A ruling belongs to what a card does, not to its id. So it leaves with a card that a pack drops or rewrites, and it
covers an operator's own card that does the same.
"""

from collections.abc import Callable, Collection
from itertools import accumulate

from bot.games.orbs.cards import kinds as k
from bot.games.presenting import Topic
from bot.text.language import Language, phrase

_Test = Callable[[k.Character | k.Spell], bool]
_ROOM_FOR_NAMES = 184
"""The characters that one ruling's names may take, commas included, so that no pack can overfill the page."""


def _character(test: Callable[[k.Character], bool]) -> _Test:
    return lambda card: isinstance(card, k.Character) and test(card)


def _with(*effects: type[k.Effect]) -> _Test:
    return lambda card: any(isinstance(effect, effects) for effect in card.effects)


_RULINGS: dict[str, _Test] = {
    phrase("Each of its attacks goes at a different card, and it cannot move between them."): _character(
        lambda card: card.attacks > 1
    ),
    phrase("It costs no Orb, but is still the turn's one new card."): _character(
        lambda card: not card.cost and not card.effects
    ),
    phrase(
        "It is one card on two squares, its own and the one on its left, and needs both to enter or move."
    ): _character(lambda card: card.wide),
    phrase("It attacks only while a spell or a Rally gives it an attack."): _character(lambda card: not card.attack),
    phrase("It hits the nearest card in each direction, and none behind that."): _character(
        lambda card: card.reach > 1 and k.Lob() not in card.effects
    ),
    phrase("Nothing blocks its leap."): _character(lambda card: "leap" in card.pattern),
    phrase("The bonus lasts until the character falls, and adds to that of its other spells."): _with(k.Boost),
    phrase("It lengthens lines, not leaps."): _with(k.Extend),
    phrase("It works from the board. Several add up, but no cost goes below 0."): _with(k.DiscountWide),
    phrase("Orbs that you cannot hold stay in the pile."): _with(k.GainOrbs),
    phrase("You draw it besides the turn's draw. With an empty deck, the discard pile is shuffled first."): _with(
        k.Draw
    ),
}


def _fitting(names: list[str]) -> list[str]:
    """The first, and as many more as there is room for."""
    fit = sum(used <= _ROOM_FOR_NAMES for used in accumulate(len(name) + len(", ") for name in names))
    return names[: max(1, fit)]


def rulings(cards: Collection[k.AnyCard], language: Language) -> tuple[Topic, ...]:
    """The page answers to the names of its cards, and is left out without any."""
    said: dict[str, list[str]] = {}
    aliases = []
    for ruling, applies in _RULINGS.items():
        if ruled := [card for card in cards if not isinstance(card, k.Soul) and applies(card)]:
            names = _fitting([f"**{card.name}**" for card in ruled])
            others = [language.say("cards like them", context="orbs")] * (len(ruled) > len(names))
            said.setdefault(language.all_of(names + others), []).append(language.of(ruling))
            aliases += [name for card in ruled for name in (card.name, *card.aliases)]
    lines = sorted(f"- {who}: {' '.join(sentences)}" for who, sentences in said.items())
    footnote = language.say("These are house rulings where the published rules are silent.")
    title = language.say("Rulings on single cards", context="orbs page")
    page = Topic(title, "\n".join([*lines, "", footnote]), tuple(dict.fromkeys(aliases)))
    return (page,) if lines else ()
