"""The pages of `/rules` on single cards.

A ruling belongs to what a card does, not to its id. So it leaves with a card that a pack drops or rewrites, and it
covers an operator's own card that does the same.
"""

from collections.abc import Callable, Collection

from bot.games.faith.cards.vocabulary import FaithCard
from bot.games.presenting import Topic
from bot.text import listing

_Test = Callable[[FaithCard], object]
_MOST_NAMES = 4
"""For one ruling, so that no pack can overfill a page."""
_FOOTNOTE = "\n\nThese are house rulings where the published rules are silent."


def _does(verb: str) -> _Test:
    return lambda card: any(effect.do == verb for ability in card.all_abilities() for effect in ability.effects)


def _aims_at(target: str) -> _Test:
    return lambda card: any(target in ability.targets for ability in card.all_abilities())


def _has(when: str) -> _Test:
    return lambda card: any(ability.when == when for ability in card.abilities)


def _must_aim(card: FaithCard) -> bool:
    return any("card" in it.targets and it.when != "activated" and not it.pay for it in card.abilities)


def _sweeps(card: FaithCard) -> bool:
    return any(it.do == "destroy" and it.to == "everything" and it.spare for it in card.effects)


_HEROES: dict[str, _Test] = {
    "Its ability must choose a card if there is one, even your own. Carried equipment counts.": _must_aim,
    "It counts its own arrival only if it is put straight into the Battle Zone. A fusion is no arrival.": _has(
        "hero-enters"
    ),
    "Brought back from a Sea, it goes to the zone that you choose.": lambda card: "vanguard" in card.keywords,
    "A Miracle can choose it in a Sea, since its ward works only in the Battle Zone.": lambda card: (
        "miracle-ward" in card.keywords
    ),
    "It has its bonus only in the Battle Zone. Its companion may be in either zone.": lambda card: card.companion,
    "The bonus that it gives lasts for the turn.": _does("boost"),
    "Only its own unblocked attack counts, and not if the damage is prevented.": _has("hit"),
    "It triggers as you play the Miracle, even one that is then cancelled.": _has("miracle-played"),
}
_ARTIFACTS: dict[str, _Test] = {
    "It protects its Hero but not itself. Once it is gone, the damage of that turn can still kill the Hero.": (
        lambda card: card.equipment and "indestructible" in card.keywords
    ),
    "The discount works from the Battle Zone. Of several, the one that cannot go as low applies first. None lowers "
    "a Sin's extra Faith.": lambda card: card.discount,
    "The damage is not a Hero's, so a card that stops Heroes lets it through. The shown card stays on top.": _does(
        "show-top"
    ),
    "The full set wins in Preparation too.": lambda card: card.wins_with,
}
_MIRACLES_AND_SINS: dict[str, _Test] = {
    "It can choose a piece of equipment that a Hero carries.": _aims_at("card"),
    "It stops Heroes' abilities too, but not the damage that an Artifact deals.": _does("guard"),
    "Sins cannot touch the sheltered player's cards either.": _does("shelter"),
    "A survivor loses all its equipment but what the card spares.": _sweeps,
    "It covers Heroes that arrive later in the turn, but undoes no block.": _does("passage"),
    "You choose the zone, whatever the Hero says. In the Battle Zone it can attack at once. When it falls, it goes "
    "to its owner's Sea.": _does("resurrect"),
    "The Hero keeps its damage and equipment, and goes to the Sea as the card that it was.": _does("copy"),
    "At the higher price, both Heroes may come from either side.": lambda card: card.wide_cost,
    "The Hero is buried as you play it, and stays so if the card is cancelled.": lambda card: card.bury,
    "Its target must carry something.": _aims_at("armed-foe"),
    "A Legendary Hero stays part of the Pillar of Salt, and returns to the Extra deck when that is destroyed.": _does(
        "salt"
    ),
}
_PAGES = (
    ("Rulings on Heroes", ("hero",), _HEROES),
    ("Rulings on Artifacts", ("artifact",), _ARTIFACTS),
    ("Rulings on Miracles and Sins", ("miracle", "sin"), _MIRACLES_AND_SINS),
)


def rulings(cards: Collection[FaithCard]) -> tuple[Topic, ...]:
    """Each page answers to the names of its cards. One without any is left out."""
    pages = (_page(title, [card for card in cards if card.type in types], tests) for title, types, tests in _PAGES)
    return tuple(page for page in pages if page.aliases)


def _page(title: str, cards: list[FaithCard], tests: dict[str, _Test]) -> Topic:
    said: dict[str, list[str]] = {}
    aliases = []
    for ruling, applies in tests.items():
        if ruled := [card for card in cards if applies(card)]:
            names = [f"**{card.name}**" for card in ruled[:_MOST_NAMES]]
            others = ["cards like them"] * (len(ruled) > _MOST_NAMES)
            said.setdefault(listing(names + others), []).append(ruling)
            aliases += [name for card in ruled for name in (card.name, *card.aliases)]
    lines = sorted(f"- {who}: {' '.join(sentences)}" for who, sentences in said.items())
    return Topic(title, "\n".join(lines) + _FOOTNOTE, tuple(dict.fromkeys(aliases)))
