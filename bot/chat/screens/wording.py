"""The words for a duel that every game shares: names, history, who is to move, and the outcome."""

from collections.abc import Iterable

from bot.chat.screens.markdown import countdown
from bot.chat.screens.names import names
from bot.duels import clocks
from bot.duels.duel import CALLED_OFF, TIMEOUT, Duel
from bot.duels.history import Cause, Entry
from bot.duels.time import DuelTime
from bot.engine.state import AGREED, SURRENDER, TIME_UP, Result
from bot.store.records import Reason
from bot.text import listing

_LOOK_IT_UP = "Whoever runs this bot finds it in the log under `duel {duel}`."
_REASONS = {
    Reason.MANAGER: "A server manager ended it.",
    Reason.REPLACED: "Another practice took its place.",
    Reason.UNREACHABLE: "I can reach a player neither by DM nor in the channel.",
    Reason.ABANDONED: "Time ran out, and a player who never moved does not win.",
    Reason.ORGANISER: "An organiser has ruled on its match, or cancelled the tournament.",
    Reason.DAMAGED: f"Its saved position cannot be read. {_LOOK_IT_UP}",
    Reason.ERROR: f"I ran into an error. {_LOOK_IT_UP}",
}


def title(duel: Duel) -> str:
    first, second = names(duel.record)
    return f"**{duel.edition.game.title}** · **{first}** vs **{second}**"


def lines(duel: Duel, entries: Iterable[Entry], viewer: int | None) -> list[str]:
    """What `viewer` saw happen."""
    who, narrator = names(duel.record), duel.edition.narrator
    told: list[str] = []
    late = None
    for entry in entries:
        if entry.cause is Cause.CLOCK and entry.seat != late:
            told.append(f"⏰ {who[entry.seat]} runs out of time.")
        late = entry.seat if entry.cause is Cause.CLOCK else None
        told += filter(None, (narrator.tell(event.seen_by(viewer), who) for event in entry.events))
    return told


def log_lines(duel: Duel, history: Iterable[Entry], viewer: int | None) -> list[str]:
    """All that `viewer` saw, to the end."""
    return lines(duel, history, viewer) + ([outcome(duel)] if duel.over else []) or ["Nothing has happened yet."]


def deadline(duel: Duel, seat: int, time: DuelTime) -> str:
    """With a leading separator, or empty without clocks."""
    moment = duel.progress(seat).deadline
    return "" if moment is None else f" · due {countdown(time.on_the_wall(moment))}"


def waiting_for(duel: Duel, time: DuelTime) -> str:
    who = names(duel.record)
    first = min(duel.deciders, key=lambda seat: duel.progress(seat).deadline or 0)
    return f"Waiting for {listing([f'**{who[seat]}**' for seat in duel.deciders])}{deadline(duel, first, time)}"


def outcome(duel: Duel) -> str:
    record, who = duel.record, names(duel.record)
    if record.reason is Reason.ABORTED:
        return f"**{who[record.seats[1].progress.aborted]} aborted the duel.** It counts for nobody."
    if record.ending == AGREED:
        return "🤝 **The players agreed to a draw.**"
    if record.ending == TIME_UP:
        return "🤝 **Time ran out, so the duel is a draw.**"
    if record.ending is None or record.ending == CALLED_OFF:
        why = _REASONS[record.reason].format(duel=duel.id) if record.reason else ""
        return " ".join(filter(None, ["**The duel was called off.**", why, "It counts for nobody."]))
    if record.winner is None or record.ending not in (SURRENDER, TIMEOUT):
        sentence = duel.edition.narrator.ending(Result(record.winner, record.ending), who)
        return f"{'🤝' if record.winner is None else '🏆'} **{sentence}**"
    how = "surrendered" if record.ending == SURRENDER else f"missed {clocks.MISSED_TURNS_THAT_FORFEIT} turns in a row"
    return f"🏆 **{who[record.winner]} wins.** {who[1 - record.winner]} {how}."
