"""The panel's Card texts: a player's cards and those in play, written out."""

from collections import Counter

from bot.chat.api import replies
from bot.chat.features.common import Commands, seated
from bot.chat.router import Click, Routes
from bot.chat.screens.pagination import paged_text
from bot.duels.refusals import Stale
from bot.engine.cards import CardInfo

routes = Routes()


PAGE = 3000


@routes.on("texts")
async def card_texts(click: Click) -> None:
    duel, seat = await seated(click)
    if duel.state is None:
        raise Stale("This duel is over. `/card` shows any card.")
    view, narrator, catalogue = duel.view(seat), duel.edition.narrator, duel.edition.game.catalogue
    blocks = [
        _card_block(catalogue[held.card], f" ×{copies}" * (copies > 1) + f" {held.where}".rstrip(), held.why_not)
        for held, copies in Counter(narrator.held(view)).items()
    ]
    blocks = ["### Your cards", *blocks] if blocks else []
    if in_play := narrator.face_up(view):
        blocks += ["### In play", *(_card_block(catalogue[card]) for card in in_play)]
    turning = len(click.args) > 1
    content = paged_text("", blocks or ["No cards yet."], PAGE, click.number(1) if turning else 0, "texts", duel.id)
    await (replies.update if turning else replies.reply)(click.interaction, content)


def _card_block(card: CardInfo, note: str = "", why_not: str = "") -> str:
    lines = [f"**{card.name}**{note} · {card.summary}", *(f"> {line}" for line in card.text.splitlines())]
    return "\n".join([*lines, f"✕ {why_not}"] if why_not else lines)


COMMANDS: Commands = ()
