"""What each verb does."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.engine.cards import without
from bot.engine.events import Event
from bot.engine.moves import members
from bot.games.faith.cards.vocabulary import Effect
from bot.games.faith.rules import changes
from bot.games.faith.rules.field import card_at, controls, heroes
from bot.games.faith.rules.table import AskArrange, AskSearch, Link, Piece, Run, Side, Table
from bot.games.faith.rules.targets import PLAYERS


def run(table: Table, link: Link, start: int = 0) -> None:
    """Carry out a link's effects, stopping at one that asks its player something."""
    effects = table.pool.abilities[link.card][link.ability].effects
    own = table.sides[link.seat]
    for index in range(start, len(effects)):
        effect = effects[index]
        if effect.if_you_control and not controls(own, effect.if_you_control):
            continue
        if effect.do in _ON_PLAYER:
            _on_player(table, link, effect)
        elif effect.do == "destroy":
            changes.destroy(table, _tags(table, link, effect))
        elif effect.do in _ON_HERO:
            for tag in _tags(table, link, effect):
                side = table.side_of(tag)
                if (hero := side.battle.get(tag)) and hero.hero:
                    _ON_HERO[effect.do](table, link, effect, side, hero)
        elif effect.do in _OTHERS:
            _OTHERS[effect.do](table, link)
        elif question := _question(table, link, effect, index):
            table.stack += (Run(link, index + 1), question)
            table.deciders = (link.seat,)
            return


def _question(table: Table, link: Link, effect: Effect, index: int) -> AskSearch | AskArrange | None:
    if effect.do != "arrange":
        return AskSearch(link, index)
    side = table.sides[link.seat]
    count = min(effect.amount, len(side.deck))
    side.known = max(side.known, count)
    table.log.append(Event("looked", side.seat, (count,), tuple(side.deck[: -count - 1 : -1])))
    return AskArrange(link, count) if count > 1 else None


def _player(table: Table, link: Link, selector: str) -> Side:
    if selector == "target":
        return table.sides[PLAYERS.index(link.targets[0])]
    return table.sides[link.seat if selector == "you" else 1 - link.seat]


def _times(table: Table, link: Link, effect: Effect) -> int:
    return len(heroes(_player(table, link, effect.per_hero_of).battle)) if effect.per_hero_of else 1


def _tags(table: Table, link: Link, effect: Effect) -> list[str]:
    if effect.to == "target":
        tags = members(link.targets[0])
    elif effect.to == "self":
        tags = [link.source] if link.source else []
    elif effect.to == "other-attackers":
        tags = [tag for tag in table.attacks if tag != link.source]
    elif effect.to == "opposing-heroes":
        tags = heroes(table.sides[1 - link.seat].battle)
    else:
        pieces = [piece for side in table.sides for piece in side.battle.values()]
        tags = [piece.tag for piece in pieces] + [gear.tag for piece in pieces for gear in piece.gear]
    if table.pool.cards[link.card].type == "sin":
        tags = [tag for tag in tags if not table.side_of(tag).sheltered_by]
    if effect.only:
        tags = [tag for tag in tags if _is_one_of(table, tag, effect.only)]
    return [tag for tag in tags if not _is_one_of(table, tag, effect.spare)] if effect.spare else tags


def _is_one_of(table: Table, tag: str, cards: tuple[str, ...]) -> bool:
    piece = table.side_of(tag).battle.get(tag)
    return any(map(piece.named, cards)) if piece else card_at(table, tag) in cards


def _on_player(table: Table, link: Link, effect: Effect) -> None:
    side = _player(table, link, effect.to)
    if side.sheltered_by and table.pool.cards[link.card].type == "sin":
        return
    more = effect.more
    has_more = more and any(piece.named(more.hero) for piece in table.sides[link.seat].battle.values())
    amount = (more.amount if more and has_more else effect.amount) * _times(table, link, effect)
    _ON_PLAYER[effect.do](table, link, effect, side, amount)


def _gain(table: Table, link: Link, effect: Effect, side: Side, amount: int) -> None:
    side.faith += amount
    table.log.append(Event("gained", side.seat, (link.card, amount, side.faith)))


def _ready(table: Table, link: Link, effect: Effect, side: Side, amount: int) -> None:
    amount = min(amount, side.wisdom - side.ready)
    side.ready += amount
    table.log.append(Event("readied", side.seat, (amount,)))


def _add_wisdom(table: Table, link: Link, effect: Effect, side: Side, amount: int) -> None:
    table.log.append(Event("wiser", side.seat, (changes.add_wisdom(table, side, amount),)))


def _discard(table: Table, link: Link, effect: Effect, side: Side, amount: int) -> None:
    for _ in range(min(amount, len(side.hand))):
        changes.discard(table, side, [side.hand[table.chance.below(len(side.hand))]])


def _show_hand(table: Table, link: Link, effect: Effect, side: Side, amount: int) -> None:
    if side.hand:
        card = side.hand[table.chance.below(len(side.hand))]
        if card not in side.shown:
            side.shown += (card,)
        table.log.append(Event("showed-hand", side.seat, (link.card, card)))
        if table.pool.cards[card].type == effect.type:
            changes.draw(table, table.sides[link.seat], amount)


def _show_top(table: Table, link: Link, effect: Effect, side: Side, amount: int) -> None:
    if side.deck:
        side.known, side.top_shown = max(side.known, 1), True
        table.log.append(Event("showed-top", side.seat, (link.card, side.deck[-1])))
        changes.hurt(table, side, table.pool.cards[side.deck[-1]].cost, link.card)


def _protect(table: Table, link: Link, effect: Effect, side: Side, amount: int) -> None:
    if effect.do == "shelter":
        side.sheltered_by |= 1 << link.seat
    elif effect.do == "guard":
        side.guarded = True
    else:
        side.passage = True
    table.log.append(Event(effect.do, side.seat))


def _boost(table: Table, link: Link, effect: Effect, side: Side, hero: Piece) -> None:
    if times := _times(table, link, effect):
        strength, resistance = effect.stats[0] * times, effect.stats[1] * times
        before = table.boosts.get(hero.tag, (0, 0))
        table.boosts[hero.tag] = (before[0] + strength, before[1] + resistance)
        table.log.append(Event("boosted", side.seat, (hero.tag, hero.card, strength, resistance)))


def _evade(table: Table, link: Link, effect: Effect, side: Side, hero: Piece) -> None:
    table.evading += (hero.tag,)
    table.log.append(Event("evading", side.seat, (hero.tag, hero.card)))


def _withdraw(table: Table, link: Link, effect: Effect, side: Side, hero: Piece) -> None:
    if table.attacks.pop(hero.tag, None) is not None:
        table.log.append(Event("withdrawn", side.seat, (hero.tag, hero.card)))


def _strip(table: Table, link: Link, effect: Effect, side: Side, hero: Piece) -> None:
    changes.destroy(table, [gear.tag for gear in hero.gear])


def _salt(table: Table, link: Link, effect: Effect, side: Side, hero: Piece) -> None:
    table.log.append(Event("salted", side.seat, (hero.tag, hero.card)))
    for gear in hero.gear:
        changes.leave(table, gear.tag, "buried")
    side.battle[hero.tag] = replace(hero, hero=False, salt=True, gear=())
    changes.forget(table, hero.tag)


def _counter(table: Table, link: Link) -> None:
    countered = next(other for other in table.queue.links if f"q{other.number}" == link.targets[0])
    table.queue.links.remove(countered)
    table.sides[countered.seat].sea += (countered.card,)
    table.log.append(Event("countered", countered.seat, (countered.card,)))


def _resurrect(table: Table, link: Link) -> None:
    sea, _, card = link.targets[0].partition(":")
    owner = table.sides[int(sea[-1])]
    owner.sea = without(owner.sea, card)
    changes.enter(table, table.sides[link.seat], card, owner.seat, link.targets[1] == "battle")


def _copy(table: Table, link: Link) -> None:
    tag, model = link.targets
    side, card = table.side_of(tag), table.side_of(model).battle[model].card
    table.log.append(Event("transformed", side.seat, (tag, side.battle[tag].card, card)))
    side.battle[tag] = replace(side.battle[tag], card=card)


def _truce(table: Table, link: Link) -> None:
    table.truce = True
    table.log.append(Event("truce", link.seat))


_ON_PLAYER: dict[str, Callable[[Table, Link, Effect, Side, int], object]] = {
    "damage": lambda table, link, _, side, amount: changes.hurt(table, side, amount, link.card),
    "draw": lambda table, _link, _, side, amount: changes.draw(table, side, amount),
    "gain": _gain,
    "ready": _ready,
    "add-wisdom": _add_wisdom,
    "discard": _discard,
    "show-hand": _show_hand,
    "show-top": _show_top,
    "shelter": _protect,
    "guard": _protect,
    "passage": _protect,
}
_ON_HERO = {"boost": _boost, "evade": _evade, "withdraw": _withdraw, "strip": _strip, "salt": _salt}
_OTHERS = {"counter": _counter, "resurrect": _resurrect, "copy": _copy, "truce": _truce}
