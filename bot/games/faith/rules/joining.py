"""A card that has been paid for joins the queue."""

from msgspec.structs import replace

from bot.engine.events import Event
from bot.games.faith.rules import changes, moments
from bot.games.faith.rules.table import PLAYERS, Link, Table
from bot.games.faith.rules.targets import aim_facts, aimed_tags
from bot.games.faith.view import LastMove


def announce(table: Table, link: Link, faith: int) -> None:
    """A card or a fusion is played, for which `faith` has been paid."""
    side, card, fusion = table.sides[link.seat], link.card, link.kind == "fusion"
    table.log.append(Event("played", side.seat, (card, faith, *aim_facts(table, link))))
    table.last = LastMove(seat=side.seat, kind="fuse" if fusion else "play", card=card, tags=aimed_tags(link))
    side.has_played = True
    if table.lasting:
        changes.end_lasting(table, lambda it: it.word == "cheaper" and it.on == PLAYERS[side.seat])
    if not fusion:
        side.played += (card,)


def join(table: Table, link: Link) -> None:
    if link.kind == "card":
        moments.to_player(table, link.seat, "play", those=((link.seat, link.card),))
    table.numbered += 1
    table.queue.links.append(replace(link, number=table.numbered))
    table.answered = table.phase != "main"
