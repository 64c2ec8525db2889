"""What a card or an ability may be aimed at. The same test is made again as it resolves."""

from collections.abc import Sequence

from bot.engine.moves import Choice, members, some_of
from bot.games.faith.cards import verbs
from bot.games.faith.cards.selectors import ACard, AFallen, APlayer, AQueued, AZone, Target
from bot.games.faith.rules.field import card_at, has, stats
from bot.games.faith.rules.powers import powers_of
from bot.games.faith.rules.selecting import fits, on_side, sides_of
from bot.games.faith.rules.table import PLAYERS, Link, Side, Table

ZONES = ("battle", "preparation")
_WARDS = {"miracle": "miracle-ward", "sin": "sin-ward"}
_KINDS = {APlayer: "player", ACard: "card", AFallen: "fallen", AZone: "zone", AQueued: "queued"}


def only_enters(table: Table, link: Link) -> bool:
    """A Hero, an Artifact or a fusion, which has no effects of its own in the queue."""
    return link.kind in ("card", "fusion") and not table.pool.cards[link.card].fleeting


def targets_of(table: Table, link: Link) -> tuple[Target, ...]:
    return () if only_enters(table, link) else table.pool.routines[link.card][link.ability].targets


def queue_id(link: Link) -> str:
    """Triggers that arose together share a number, so the later ones add their place."""
    return f"q{link.number}-{link.place}" if link.place else f"q{link.number}"


def queued(table: Table, pick: str) -> Link | None:
    return next((link for link in table.queue.links if queue_id(link) == pick), None)


def _is_hidden(table: Table, side: Side, by: str) -> bool:
    """From a card of this type: the player, and all in their Battle Zone."""
    statuses = (table.powers or powers_of(table)).statuses[side.seat]
    return bool(statuses) and ("veiled" in statuses or (by == "sin" and "sinless" in statuses))


def candidates(table: Table, link: Link, target: Target, earlier: Sequence[str] = ()) -> Sequence[str]:
    """The likeliest come first, since a missed deadline takes the first."""
    own, other = table.sides[link.seat], table.sides[1 - link.seat]
    cards = table.pool.cards
    by = cards[link.card].type
    if isinstance(target, ACard):
        sides = (other, own) if _foes_first(table, link, target) else (own, other)
        tags: list[str] = []
        for side in sides if target.side == "either" else sides_of(table, link, target.side):
            if side.battle and not _is_hidden(table, side, by):
                tags += _exposed(table, side, on_side(table, link, target, side, stats), by)
        return [tag for tag in tags if tag not in earlier] if earlier and target.other else tags
    if isinstance(target, APlayer):
        return [PLAYERS[side.seat] for side in (own, other) if not _is_hidden(table, side, by)]
    if isinstance(target, AQueued):
        return [queue_id(it) for it in reversed(table.queue.links) if _is_answerable(table, link, target, it)]
    if isinstance(target, AZone):
        return ZONES
    seas = ((side.seat, dict.fromkeys(side.sea)) for side in (own, other))
    return [f"sea{owner}:{fallen}" for owner, sea in seas for fallen in sea if cards[fallen].type == "hero"]


def _exposed(table: Table, side: Side, tags: list[str], by: str) -> list[str]:
    ward = _WARDS.get(by)
    if ward is None or ward not in powers_of(table).keywords:
        return tags
    return [tag for tag in tags if tag not in side.battle or not has(table, side.battle[tag], ward)]


def _foes_first(table: Table, link: Link, target: ACard) -> bool:
    if target.type == "card":
        return True
    effect = table.pool.routines[link.card][link.ability].effects[0]
    if isinstance(effect, verbs.Mark):
        return isinstance(effect.counter, tuple) and sum(effect.counter) < 0
    if isinstance(effect, verbs.Boost):
        return not target.least and sum(effect.stats) < 0
    return isinstance(effect, verbs.Wound | verbs.Send | verbs.Confine | verbs.All)


def _is_answerable(table: Table, link: Link, target: AQueued, other: Link) -> bool:
    if target.side == "opposing" and other.seat == link.seat:
        return False
    card = table.pool.cards[other.card]
    if target.types and card.type not in target.types:
        return False
    if target.that == "seeks-a-hero":
        return not only_enters(table, other) and (other.card, other.ability) in table.pool.seekers
    if other.kind not in ("card", "fusion"):
        return False
    return not target.that or any((piece := table.piece(tag)) and piece.hero for tag in aimed_tags(other))


def first_targets(table: Table, link: Link, targets: Sequence[Target]) -> Sequence[str]:
    """Those that leave a choice for the second."""
    found = candidates(table, link, targets[0])
    if len(targets) == 1 or not found:
        return found
    second = targets[1]
    seconds = candidates(table, link, second)
    return [tag for tag in found if seconds and not (isinstance(second, ACard) and second.other and seconds == [tag])]


def can_aim(table: Table, link: Link, targets: Sequence[Target]) -> bool:
    first = targets[0]
    if len(targets) == 1 and isinstance(first, ACard) and first.least and first.type != "equipment":
        # The common case, in which the first that fits is enough.
        by = table.pool.cards[link.card].type
        ward = _WARDS.get(by)
        for side in sides_of(table, link, first.side):
            for piece in side.battle.values():
                if fits(table, link, first, piece, stats) and not (ward and has(table, piece, ward)):
                    if not _is_hidden(table, side, by):
                        return True
                    break
        if first.type == "hero":
            return False
    return is_optional(first) or bool(first_targets(table, link, targets))


def is_optional(target: Target) -> bool:
    return isinstance(target, ACard) and not target.least


def aim_choice(table: Table, link: Link, targets: Sequence[Target], picks: Sequence[str]) -> Choice | None:
    """The next target to pick, or None when `picks` holds them all."""
    if len(picks) >= len(targets):
        return None
    target = targets[len(picks)]
    options = tuple(candidates(table, link, target, picks) if picks else first_targets(table, link, targets))
    if isinstance(target, ACard) and (target.least, target.most) != (1, 1):
        most = len(options) if target.most == "any" else min(target.most, len(options))
        return Choice("card", options, (target.least, most))
    return Choice(_KINDS[type(target)], options)


def still_aimed(table: Table, link: Link, targets: Sequence[Target]) -> tuple[str, ...] | None:
    """Each pick without the targets that have turned illegal, or None if the link has lost them all."""
    kept: tuple[str, ...] = ()
    for target, pick in zip(targets, link.targets, strict=True):
        legal = candidates(table, link, target, kept)
        kept += (some_of([it for it in members(pick) if it in legal]),)
    if kept == link.targets:
        return link.targets
    needs_both = any(isinstance(it, verbs.Copy) for it in table.pool.routines[link.card][link.ability].effects)
    left = [pick for pick in kept if pick and pick not in ZONES]
    return kept if len(left) > needs_both else None


def aimed_tags(link: Link) -> tuple[str, ...]:
    """Tags are the only targets that begin with a capital."""
    return tuple([target for pick in link.targets if pick[:1].isupper() for target in members(pick)])


def subject(table: Table, target: str) -> tuple[int, str] | None:
    """The controller and the card of a target."""
    if target[0].isupper():
        return table.side_of(target).seat, card_at(table, target) or ""
    if target[0] == "q":
        link = queued(table, target)
        return (link.seat, link.card) if link else None
    return (int(target[3]), target[5:]) if target.startswith("sea") else None


def aim_facts(table: Table, link: Link) -> list[str]:
    """For the log: each target, followed by its card or by ""."""
    facts: list[str] = []
    for pick in link.targets:
        for target in members(pick):
            found = subject(table, target)
            facts += (target.partition(":")[0], found[1] if found else "")
    return facts
