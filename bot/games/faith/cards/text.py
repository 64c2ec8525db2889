"""A card's text, generated from its effects."""

from collections.abc import Iterable, Iterator, Mapping

from bot.engine.cards import CardInfo
from bot.games.faith.cards.vocabulary import Ability, Effect, FaithCard
from bot.text import capitalised, listing

Cards = Mapping[str, FaithCard]

KEYWORDS = {
    "indestructible": "Indestructible",
    "unblockable": "Unblockable",
    "miracle-ward": "Miracle ward",
    "sin-ward": "Sin ward",
    "vanguard": "Vanguard",
}
_KEYWORD_LINES = {
    "indestructible": "{who} is Indestructible.",
    "unblockable": "{who} is Unblockable.",
    "miracle-ward": "{who} is never a Miracle's target.",
    "sin-ward": "{who} is never a Sin's target.",
    "vanguard": "{who} arrives in the Battle Zone, ready to attack.",
}
_WHEN = {
    "enter": "Enter",
    "attack": "When {it} attacks",
    "blocked": "When blocked",
    "hit": "After hurting the defender in combat",
    "hero-enters": "Each time a Hero enters on your side",
    "miracle-played": "Each time you play a Miracle",
    "turn-start": "As your turn starts",
    "turn-end": "As your turn ends",
    "attacked": "When attacked",
    "attacked-or-blocked": "When attacked or blocked",
}
_WHEN_EXPLAINED = _WHEN | {"enter": "Enter (on arrival)"}
_MEANINGS = {
    "Legendary": "Legendary: one to a deck.",
    "Equipment": "Equipment: once played, give it to a Hero in Preparation.",
    "Bury": "Bury: put into the Sea, the discard pile.",
    "Indestructible": "Indestructible: survives damage and “destroy”.",
    "Unblockable": "Unblockable: no Hero can block it.",
    "Vanguard": "Vanguard: it skips Preparation.",
    "Search": "Search: pick one, then shuffle.",
    "Transform": "Transform: it loses its own stats and abilities.",
}
"""Of the keywords that a card's own lines do not explain."""
_SEA = "Sea: the discard pile."
_SEA_VERBS = ("search-hand", "resurrect")
_TARGETS = {
    "player": "a chosen player",
    "hero": "a Hero in battle",
    "card": "one card in either Battle Zone",
    "attacker": "one attacker",
    "attackers": "the attackers you choose",
    "armed-foe": "one enemy Hero in the fight",
    "bystander": "an enemy Battle Zone Hero who stayed out of the fight",
}
_SELECTORS = {
    "you": "you",
    "opponent": "your opponent",
    "self": "this {hero}",
    "other-attackers": "each fellow attacker",
    "opposing-heroes": "each {hero} in the enemy Battle Zone",
    "everything": "every {card} in both Battle Zones",
}
_VERBS = {
    "damage": "deal {amount} damage to {who}",
    "gain": "{who} gain{s} {amount} Faith",
    "draw": "{who} draw{s} {amount}",
    "ready": "ready {amount} Wisdom{for_whom}",
    "add-wisdom": "{who} get{s} {amount} more Wisdom, ready to use",
    "discard": "{who} discard{s} {amount} at random",
    "show-hand": "{who} show{s} a random card from hand, and a {type} lets you draw {amount}",
    "show-top": "{who} show{s} the top card of the deck, whose cost is dealt as damage",
    "shelter": "shelter {who} until your next turn: no damage, no Sins, and Indestructible cards",
    "guard": "no Hero can damage {who} this turn",
    "passage": "all Heroes of {who} are Unblockable this turn",
    "destroy": "destroy {who}",
    "boost": "give {who} {stats} this turn",
    "evade": "make {who} Unblockable this turn",
    "withdraw": "take {who} out of the fight",
    "strip": "destroy everything equipped to {who}",
    "salt": "Transform {who} into a Pillar of Salt (a blank Artifact)",
    "search-hand": "Search your deck or Sea for a {type}, reveal it and keep it in hand",
    "search-top": "Search your deck for a {type} and reveal it; it becomes the top card",
    "arrange": "look at the top {amount} cards of your deck and put them back in any order",
    "counter": "cancel a Miracle or Sin in the queue, with no refund",
    "resurrect": "a Hero from either Sea enters a zone of yours that you choose",
    "copy": "Transform one Hero in your Battle Zone into a copy of a second one there, neither of them Legendary",
    "truce": "no Hero can be damaged this turn",
}
_VERB_KEYWORDS = {
    "search-hand": "Search",
    "search-top": "Search",
    "copy": "Transform",
    "salt": "Transform",
    "shelter": "Indestructible",
    "evade": "Unblockable",
    "passage": "Unblockable",
}


def card_info(card: FaithCard, cards: Cards) -> CardInfo:
    kind = ("Legendary " if card.legendary else "") + ("Equipment" if card.equipment else card.type.capitalize())
    facts = [kind, f"cost {card.cost}"] + ([f"{card.stats[0]}/{card.stats[1]}"] if card.stats else [])
    return CardInfo(
        id=card.id,
        name=card.name,
        type=card.type,
        text="\n".join(_lines(card, cards)),
        summary=" · ".join(facts),
        cost=card.cost,
        icon=card.icon,
        attribute="legendary" if card.legendary else "",
        keywords=tuple(dict.fromkeys(_keywords(card))),
        aliases=card.aliases,
    )


def explained(card: FaithCard, cards: Cards) -> str:
    """Its text, with what each keyword means."""
    return "\n".join(filter(None, [*rules_text(card, cards), meanings(card)]))


def rules_text(card: FaithCard, cards: Cards) -> list[str]:
    """The lines of `explained` that say what it does."""
    return list(_lines(card, cards, explaining=True))


def meanings(card: FaithCard) -> str:
    """The line of `explained` that says what its terms mean."""
    found = [_MEANINGS[word] for word in dict.fromkeys(_keywords(card)) if word in _MEANINGS]
    if any(effect.do in _SEA_VERBS for ability in card.all_abilities() for effect in ability.effects):
        found.append(_SEA)
    return " ".join(found)


def ability_text(ability: Ability, cards: Cards) -> str:
    """What it does, without its trigger or price."""
    return "; ".join(_effect(effect, ability, cards) for effect in ability.effects)


def _lines(card: FaithCard, cards: Cards, explaining: bool = False) -> Iterator[str]:
    when = _WHEN_EXPLAINED if explaining else _WHEN
    if card.basic:
        yield f"Fuses with {cards[card.basic].name}, whose abilities it keeps."
    if any(card.bonus):
        yield f"Its Hero has {signed(card.bonus)}."
    for keyword in card.keywords:
        line = _KEYWORD_LINES[keyword].format(who="Its Hero" if card.equipment else "This Hero")
        yield f"{KEYWORDS[keyword]}: {line}" if explaining and KEYWORDS[keyword] not in _MEANINGS else line
    if card.companion:
        yield f"Has {signed(card.companion.bonus)} if {cards[card.companion.hero].name} is in a zone of yours."
    if card.aura:
        yield f"Each Hero in your Battle Zone has {signed(card.aura)}."
    if discount := card.discount:
        line = f"pay {discount.amount} less for each {discount.type.capitalize() if discount.type else 'card'}"
        line += f", but at least {discount.floor}." if discount.floor else "."
        yield f"While {cards[discount.on].name} carries it, {line}" if discount.on else capitalised(line)
    if card.wins_with:
        yield f"Armor of God: you win once its Hero also carries {_names(card.wins_with, cards)}."
    if card.bury:
        yield "To play it, also Bury a Hero from your Battle Zone."
    for ability in card.all_abilities():
        text = ability_text(ability, cards) + "."
        if ability.when == "activated":
            yield f"Once a {ability.once_a}, for {ability.pay} Wisdom: {text}"
        elif ability.when == "cast":
            yield f"{_WHEN[card.when]}: {text}" if card.when else capitalised(text)
        else:
            trigger = when[ability.when].format(it="its Hero" if card.equipment else "it")
            yield trigger + (f", you may spend {ability.pay} Wisdom" if ability.pay else "") + f": {text}"
    if card.wide_cost:
        yield f"For {card.wide_cost} Wisdom, choose from both Battle Zones."


def _effect(effect: Effect, ability: Ability, cards: Cards) -> str:
    only = _names(effect.only, cards)
    if effect.to == "target":
        who = only or _TARGETS.get(ability.targets[0], "")
    else:
        who = _SELECTORS[effect.to].format(hero=only or "Hero", card=only or "card")
    if effect.spare:
        who += f" but {_names(effect.spare, cards)}"
    text = _VERBS[effect.do].format(
        who=who,
        for_whom="" if effect.to == "you" else f" for {who}",
        s="" if effect.to == "you" else "s",
        amount=effect.amount,
        stats=signed(effect.stats),
        type=(effect.type or "").capitalize(),
    )
    if effect.only and effect.to == "target":
        text += " if chosen"
    if effect.per_hero_of:
        text += f" per Hero in {'their' if effect.per_hero_of == 'target' else 'the enemy'} Battle Zone"
    if effect.more:
        text += f" ({effect.more.amount} with {cards[effect.more.hero].name} in your Battle Zone)"
    if effect.if_you_control:
        text = f"with {cards[effect.if_you_control].name} in a zone of yours, {text}"
    return text


def _keywords(card: FaithCard) -> Iterator[str]:
    marks = {"Legendary": card.legendary, "Equipment": card.equipment, "Bury": card.bury}
    yield from (word for word, has in marks.items() if has)
    yield from (KEYWORDS[keyword] for keyword in card.keywords)
    if card.wins_with:
        yield "Armor of God"
    for ability in card.all_abilities():
        if ability.when == "enter":
            yield _WHEN[ability.when]
        yield from (_VERB_KEYWORDS[effect.do] for effect in ability.effects if effect.do in _VERB_KEYWORDS)


def _names(ids: Iterable[str], cards: Cards) -> str:
    return listing([cards[card].name for card in ids])


def signed(stats: tuple[int, int]) -> str:
    return f"{stats[0]:+}/{stats[1]:+}"
