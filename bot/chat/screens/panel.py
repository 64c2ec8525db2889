"""A player's panel: the board, their cards, what they missed, and what they are asked."""

from collections import Counter
from collections.abc import Sequence

from bot.chat.api.content import Accent, Block, Box, Picture, Private
from bot.chat.screens import board, wording
from bot.chat.screens.controls import controls
from bot.chat.screens.draft import Draft
from bot.chat.screens.pictures import Pictures
from bot.duels.duel import Duel
from bot.duels.time import DuelTime
from bot.games import lessons
from bot.games.presenting import Held
from bot.text import clip
from bot.text.paging import last_lines

MISSED_LINES = 24
# With the board in words (3,500) and the prompt (800), these keep a message's boxes within 6,000 characters.
HAND_ROOM, MISSED_ROOM = 700, 900


def headline(duel: Duel, seat: int, time: DuelTime) -> str:
    """The first line, which is also what a notification shows."""
    if duel.state is None:
        return wording.outcome(duel)
    if seat not in duel.deciders:
        return wording.waiting_for(duel, time)
    call = "⚡ **Do you answer?**" if duel.state.window(seat) is not None else "▶️ **Your move**"
    return call + wording.deadline(duel, seat, time)


async def panel_message(
    duel: Duel, seat: int, time: DuelTime, pictures: Pictures | None, draft: Draft, note: str = ""
) -> Private:
    """Without `pictures`, all is told in words."""
    edition, channel_id = duel.edition, duel.record.place.channel_id
    view = duel.view(seat)
    about = [edition.game.title, f"against {wording.names(duel.record)[1 - seat]}"]
    shown: list[Block] = []
    if duel.board is not None:
        about.append(edition.narrator.status(duel.board))
        shown.append(await pictures.board(duel) if pictures else board.in_words(duel))
    held = edition.narrator.held(view) if view is not None else ()
    if held or (view is not None and duel.record.turn):
        shown.append(_hand(duel, held, await pictures.hand(duel, held) if pictures and held else None))
    news = _news(duel, seat, view, 2 * MISSED_ROOM if pictures else MISSED_ROOM)
    if duel.step is not None:
        steps = lessons.of(edition.game.key).steps
        taught = [number for number, step in enumerate(steps) if step.text]
        about.append(f"step {sum(number < duel.record.length for number in taught)} of {len(taught)}")
    if duel.record.place.guild_id is not None:
        about.append(f"<#{channel_id}>")
    top = headline(duel, seat, time), "-# " + " · ".join(about), note
    return Private(*top, *shown, news, *controls(duel, seat, draft))


def _hand(duel: Duel, held: Sequence[Held], picture: Picture | None) -> Box:
    """With a picture, it lists only what that cannot say."""
    catalogue = duel.edition.game.catalogue
    by_reason: dict[str, Counter[str]] = {}
    for card in held:
        if not card.where and (picture is None or card.why_not):
            by_reason.setdefault(card.why_not, Counter())[catalogue[card.card].name] += 1
    lines = [
        f"Face down {card.where}: **{catalogue[card.card].name}**" + (f" ({card.why_not})" if card.why_not else "")
        for card in held
        if card.where
    ]
    for reason, cards in sorted(by_reason.items(), key=lambda item: bool(item[0])):
        names = ", ".join(name if copies == 1 else f"{name} ×{copies}" for name, copies in cards.items())
        lines.append(f"✕ {names}: {reason}" if reason else names)
    text = "\n".join(lines)
    if len(text) > HAND_ROOM:
        text = clip(text, HAND_ROOM - 40) + "\n**Card texts** has the rest."
    return Box(text, Accent.GREY, f"Your hand ({sum(not card.where for card in held)})", picture=picture)


def _news(duel: Duel, seat: int, view: object, room: int) -> Box | None:
    missed = wording.lines(duel, duel.since(duel.progress(seat).acted), seat)
    if len(missed) > MISSED_LINES:
        missed = ["…", *missed[-MISSED_LINES:]]
    parts, accent = [last_lines(missed, room)], Accent.GREY
    if duel.state is not None and seat in duel.deciders:
        asked = f"🎓 {duel.step.text}" if duel.step else duel.edition.narrator.prompt(view, wording.names(duel.record))
        parts.append(clip(asked, 800))
        accent = Accent.GOLD if duel.state.window(seat) is None else Accent.RED
    elif duel.record.terms.lesson and duel.record.winner == seat:
        parts.append(f"🎓 {lessons.of(duel.record.terms.game).closing}")
    text = "\n\n".join(filter(None, parts))
    return Box(text, accent) if text else None
