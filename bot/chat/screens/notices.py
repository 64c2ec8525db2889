"""What a player must be told of their duel, because it is not as they would expect."""

from bot.chat.screens import ratings
from bot.chat.screens.markdown import escape
from bot.chat.screens.names import deck_name
from bot.duels import endings
from bot.duels.duel import Duel
from bot.duels.practice import FIELD_LEVEL
from bot.duels.ratings import unrated_from_the_start
from bot.store.ladder_records import Stakes
from bot.store.records import Swap
from bot.text.language import joined, phrase

_SWAPS = {
    Swap.DEFAULT: phrase("Your default deck is not legal in this duel, so you play **{deck}**. `/deck show` says why."),
    Swap.PICKED: phrase("The deck that you chose is no longer legal, so you play **{deck}**."),
}
COMPUTER_PLAYS = phrase("The computer plays **{deck}**.")
AWAY = joined(["-# ⏰", phrase("You missed a deadline, so I pass for you until you are back.")])


def unrated(duel: Duel) -> str:
    """Why, if the players have not asked for that, and until both have moved."""
    stakes = unrated_from_the_start(duel.record.terms)
    if stakes is None or stakes is Stakes.CASUAL or not endings.is_opening(duel.record):
        return ""
    return f"-# {duel.language.of(ratings.STAKES[stakes])}"


def for_seat(duel: Duel, seat: int) -> list[str]:
    progress, language, lines = duel.progress(seat), duel.language, [unrated(duel), _computers_deck(duel, seat)]
    if progress.swap is not None and not (progress.opened or duel.over):
        deck = escape(deck_name(duel.record.seats[seat].deck, duel.edition))
        lines.append(f"⚠️ {language.of(_SWAPS[progress.swap], deck=deck)}")
        if endings.may_abort(duel.record) and not duel.against_computer:
            lines.append("-# " + language.say("**Options** has Abort, which costs no rating."))
    return [*lines, language.of(AWAY)] if is_passed_for(duel, seat) else lines


def _computers_deck(duel: Duel, seat: int) -> str:
    """One that it drew is named only at the end, as its name would give its list away."""
    computer, language, named = duel.record.seats[1 - seat], duel.language, duel.record.terms.named_computer_deck
    if not duel.is_practice or (duel.progress(seat).opened and not duel.over):
        return ""
    deck = escape(deck_name(computer.deck, duel.edition))
    if named:
        return "" if duel.over else f"-# 🤖 {language.of(COMPUTER_PLAYS, deck=deck)}"
    if computer.computer != FIELD_LEVEL or all(it.deck != computer.deck.cards for it in duel.edition.field.values()):
        return ""
    if duel.over:
        return "-# 🤖 " + language.say(
            "The computer played the strong deck **{deck}**. `/deck copy` gives you its list.", deck=deck
        )
    return "-# 🤖 " + language.say(
        "On hard the computer brings a strong deck. `/practice computer_deck:` gives it another."
    )


def is_passed_for(duel: Duel, seat: int) -> bool:
    waiting = not duel.over and seat not in duel.deciders
    return waiting and duel.progress(seat).away and duel.edition.game.has_answers
