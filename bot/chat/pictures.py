"""Pictures as attachments, drawn off the event loop."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor

from PIL.Image import Image

from bot.chat import telling
from bot.chat.messages import Attachment
from bot.duels.duel import Duel
from bot.duels.history import Entry
from bot.games.edition import Edition
from bot.games.presenting import Held, Names
from bot.render.animation import animate
from bot.render.encoding import encode
from bot.render.fonts import drawable_name

KEPT = 64
"""One board serves the channel and both panels within a few seconds, and a hand often stays the same."""
CROWD, LONGEST_WAIT, REST = 12, 0.25, 1.0
"""With so many drawings waiting, the first for so many seconds, no more are begun for that long."""


class Pictures:
    def __init__(self) -> None:
        self._workers = ThreadPoolExecutor(2, "painter")
        self._animator = ThreadPoolExecutor(1, "animator")
        self._recent: OrderedDict[Hashable, asyncio.Future[bytes]] = OrderedDict()
        self._unfinished: dict[asyncio.Future[bytes], float] = {}
        self._rest_until = 0.0

    @property
    def crowded(self) -> bool:
        """Drawing has fallen behind, so whatever can be told in words should be."""
        now = time.monotonic()
        if len(self._unfinished) >= CROWD and now - next(iter(self._unfinished.values())) > LONGEST_WAIT:
            self._rest_until = now + REST
        return now < self._rest_until

    async def board(self, duel: Duel) -> Attachment:
        view, edition = duel.board, duel.edition
        key = (duel.recent[-1].view, edition.digest, *(seat.person for seat in duel.record.seats))
        data = await self.draw(key, lambda: edition.painter.board(view, _names(duel)))
        return Attachment("board.jpg", data, edition.narrator.alt_text(view, telling.plain_names(duel.record)))

    async def animation(self, duel: Duel, entries: Sequence[Entry], limit: int) -> Attachment:
        """One at a time on a thread of their own, so that boards never wait behind them."""

        def draw(number: int) -> Image:
            return duel.edition.painter.board(entries[number].board(duel.edition.game), _names(duel))

        data = await asyncio.get_running_loop().run_in_executor(self._animator, animate, len(entries), draw, limit)
        alt = f"The board of {' against '.join(telling.plain_names(duel.record))}, move by move."
        return Attachment(f"duel-{duel.id}.gif", data, alt)

    async def hand(self, edition: Edition, held: Sequence[Held]) -> Attachment:
        shown = ((card.card, card.where, bool(card.why_not)) for card in held)
        data = await self.draw((edition.digest, *shown), lambda: edition.painter.hand(held))
        names = (f"{edition.game.catalogue[card.card].name} {card.where}".strip() for card in held)
        return Attachment("hand.jpg", data, "Your cards: " + ", ".join(names))

    async def card(self, edition: Edition, card_id: str) -> Attachment:
        card = edition.game.catalogue[card_id]
        data = await self.draw((edition.digest, card_id), lambda: edition.painter.card(card_id))
        return Attachment("card.jpg", data, f"{card.name}. {card.summary}. {card.text}")

    async def draw(self, key: Hashable, paint: Callable[[], Image]) -> bytes:
        """`key` must hold all that the picture shows."""
        drawing = self._recent.get(key)
        if drawing is None or (drawing.done() and (drawing.cancelled() or drawing.exception())):
            drawing = asyncio.get_running_loop().run_in_executor(self._workers, lambda: encode(paint()))
            self._recent[key] = drawing
            self._unfinished[drawing] = time.monotonic()
            drawing.add_done_callback(self._unfinished.pop)
        self._recent.move_to_end(key)
        if len(self._recent) > KEPT:
            self._recent.popitem(last=False)
        return await asyncio.shield(drawing)

    def close(self) -> None:
        self._workers.shutdown(cancel_futures=True)
        self._animator.shutdown(wait=False, cancel_futures=True)


def _names(duel: Duel) -> Names:
    first, second = (seat.person for seat in duel.record.seats)
    if first.name == second.name:
        return drawable_name(first.username, first.username), drawable_name(second.username, second.username)
    return drawable_name(first.name, first.username), drawable_name(second.name, second.username)
