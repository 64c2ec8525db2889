"""The message that offers a duel."""

from bot.chat.api.content import Button, Public, Style, custom_id
from bot.chat.screens.markdown import countdown
from bot.chat.screens.match import DM_NOTE
from bot.chat.screens.names import name_of
from bot.duels import clocks, scoring
from bot.duels.time import DuelTime
from bot.games.edition import Edition
from bot.store.records import Challenge


def challenge_message(challenge: Challenge, edition: Edition, time: DuelTime | None, busy: bool) -> Public:
    """Without `time` there are no clocks to speak of."""
    best_of = challenge.terms.best_of
    whom = f"<@{challenge.opponent_id}>" if challenge.opponent_id else "anyone"
    kind = "rematch" if challenge.rematch_of else "duel" if best_of == 1 else "match"
    what = f"a {'casual ' * challenge.terms.casual}{kind}"
    lines = [f"⚔️ {challenger_name(challenge)} challenges {whom} to {what} of **{edition.game.title}**."]
    lines += [f"Best of {best_of}: the first to win {scoring.target(best_of)} duels takes it."] * (best_of > 1)
    chosen = challenge.terms.options
    lines += [option.explain(chosen[option.name]) for option in edition.game.options if option.name in chosen]
    notes = [DM_NOTE]
    if time is not None:
        pace = challenge.terms.pace
        lines.append(f"{pace.capitalize()} pace: {clocks.PACES[pace].about}.")
        notes.append(f"Expires {countdown(time.on_the_wall(challenge.expires))}.")
    if busy:
        notes.append("A duel is running here, so this one opens in a thread.")
    buttons = [
        Button("Accept", custom_id("accept", challenge.id), Style.SUCCESS),
        Button("Choose deck", custom_id("decks", challenge.id)),
        *([Button("Decline", custom_id("decline", challenge.id))] if challenge.opponent_id else []),
        Button("Withdraw", custom_id("withdraw", challenge.id)),
    ]
    return Public(*lines, "-# " + " ".join(notes), buttons, ping=challenge.opponent_id)


def challenger_name(challenge: Challenge) -> str:
    return f"**{name_of(challenge.challenger)}**"


def busy_message(challenge: Challenge) -> Public:
    return Public(f"The challenge from {challenger_name(challenge)} is withdrawn, as they have begun a live duel.")


def nameless_withdrawal(challenge: Challenge) -> Public:
    """After one of its players has deleted their data, or left the server."""
    return Public("This challenge is withdrawn. Start a new one with `/duel`.")


def expiry_message(challenge: Challenge) -> Public:
    return Public(f"The challenge from {challenger_name(challenge)} expired. Start a new one with `/duel`.")
