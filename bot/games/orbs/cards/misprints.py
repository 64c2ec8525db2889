"""Fields that the rules ignore. Each is a field and what to do about it."""

from collections.abc import Iterator

from bot.engine.misprints import Written
from bot.games.orbs.cards import kinds as k


def misprints(card: k.AnyCard, parts: list[Written]) -> Iterator[tuple[str, str]]:
    if isinstance(card, k.Soul):
        return
    only_leaps = isinstance(card, k.Character) and card.pattern == ("leap",)
    if only_leaps and "reach" in parts[0].fields:
        yield "reach", "is ignored, as a leap has one length; remove it, or add a direction"
    for index, effect in enumerate(card.effects):
        if isinstance(effect, k.Guard | k.Lob | k.Swift) and effect in card.effects[:index]:
            yield f"effects[{index}]", "is there twice, and counts once; remove one"
        elif only_leaps and isinstance(effect, k.Lob):
            yield f"effects[{index}]", "does nothing, as a leap passes over any card; remove it, or add a direction"
