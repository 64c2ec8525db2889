"""The decks that `/practice` suggests, and which of them somebody typed."""

from discord import app_commands

from bot.chat.api.content import MENU_OPTIONS
from bot.chat.features.decks.finding import asks_for_strong, every_name, fits, spelling
from bot.chat.features.practice.wishes import Offered
from bot.chat.features.suggestions import Suggestion, value_of
from bot.chat.screens.markdown import escape, isolate, plain
from bot.chat.screens.names import deck_name, offer_name
from bot.duels.decks import is_field_key
from bot.duels.refusals import Refusal
from bot.games.edition import Edition
from bot.text import clip
from bot.text.language import Phrase


def suggestions(typed: str, offered: Offered, edition: Edition) -> list[app_commands.Choice[str]]:
    strong = asks_for_strong(typed, edition)
    found = {
        key: (deck, about)
        for key, (deck, about) in offered.items()
        if (strong and is_field_key(key))
        or any(fits(typed, name) for name in every_name(edition, deck.name, deck.cards))
    }
    return [*_choices(found, edition)[:MENU_OPTIONS]]


def key_of(typed: str, offered: Offered, edition: Edition, unknown: Phrase) -> str:
    """Refuses with `unknown`, which gets the `name` that was typed and some `decks` to take instead."""
    shown = {key: deck_name(deck, edition) for key, (deck, _) in offered.items()}
    for key, name in shown.items():
        if typed == key or typed.casefold() == name.casefold():
            return key
    if (key := value_of(typed, _choices(offered, edition))) in offered:
        return key
    for key, (deck, _) in offered.items():
        if spelling(typed) in map(spelling, every_name(edition, deck.name, deck.cards)):
            return key
    some = edition.language.all_of([f"**{escape(name)}**" for name in shown.values()][:8])
    raise Refusal(unknown.given(name=escape(clip(typed, 80)), decks=some))


def _choices(offered: Offered, edition: Edition) -> list[Suggestion]:
    return [
        Suggestion(key, isolate(plain(offer_name(key, deck, edition))), edition.language.of(about))
        for key, (deck, about) in offered.items()
    ]
