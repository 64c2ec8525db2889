"""The first pick of a Main Phase or of a window. A heading asks the question of the buttons that may stand under it."""

from dataclasses import replace

from bot.engine.moves import Choice
from bot.games.faith.cards.routines import Routine
from bot.games.faith.rules import costs
from bot.games.faith.rules.options import (
    ALL,
    ATTACK,
    CHARGE,
    END,
    OFF,
    OTHER_TOP,
    PASS,
    RETREAT,
    TOP,
    attackers,
    later_pick,
    way_of,
)
from bot.games.faith.rules.playing import link_for
from bot.games.faith.rules.table import Link
from bot.games.faith.wording.aims import Aims, own_loss
from bot.games.faith.wording.combat import blockers_words, charge
from bot.games.faith.wording.outlook import Outlook
from bot.games.faith.wording.words import named
from bot.games.presenting import Label, Menu
from bot.games.words import fitting
from bot.text import capitalised, listing

_ADVANCE = "**To the Battle Zone**"
_BACK = "**Back to Preparation**"
_RETREAT, _MOVE = "Retreat", "Move equipment"
_FOLDERS = {_RETREAT: "Who retreats?", _MOVE: "Which equipment do you move, and to whom?"}
_LAST_CHANCE = "Unless you block, this may be your last chance to play a card before the damage."
_MOST_NAMED = 3
_FURTHER = {
    (False, False): (),
    (True, False): ("bury it",),
    (False, True): ("a discard",),
    (True, True): ("bury it", "a discard"),
}
"""By whether the card buries itself, and whether it asks for a discard."""


def turn_menu(outlook: Outlook, choice: Choice) -> Menu:
    labels = [_action(outlook, option) for option in choice.options if option not in (END, CHARGE)]
    question = f"{outlook.own.ready} Wisdom ready. What now?" if labels else "Nothing is left to do."
    if CHARGE in choice.options:
        return Menu(question if labels else "You must attack.", [*labels, charge(outlook)], folders=_FOLDERS)
    return Menu(question, [*labels, Label("End turn", button=True, confirm=_unused(outlook, choice))], folders=_FOLDERS)


def answer_menu(outlook: Outlook, choice: Choice) -> Menu:
    options = [option for option in choice.options if option != PASS]
    if not options:
        return Menu("You have no answer.", [Label("Pass", button=True, note="Asked anyway, to keep your hand secret.")])
    labels = [replace(_action(outlook, option), answers=_following(outlook, option, options)) for option in options]
    view = outlook.view
    before_blocks = view.phase == "attack" and outlook.seat != view.turn_player and outlook.forecast.blockers()
    note = _LAST_CHANCE if before_blocks and outlook.forecast.blockable(it.attacker for it in view.attacks) else ""
    return Menu(f"{outlook.own.ready} Wisdom ready. Answer?", [*labels, Label("Pass", button=True, note=note)])


def bearer_menu(outlook: Outlook, tag: str, choice: Choice) -> Menu:
    labels = [Label("Take it off") if it == OFF else _bearer(outlook, tag, it) for it in choice.options]
    return Menu(f"{outlook.field.name(tag)}: who carries it?", labels)


def aims_of(outlook: Outlook, option: str) -> Aims:
    """For an option that plays a card, fuses one or uses an ability."""
    verb, *middle, card = option.split(":")
    table, seat = outlook.table, outlook.seat
    if verb == "use":
        routine = table.pool.routines[card][int(middle[1])]
        return Aims(outlook, Link(seat, "activated", card, int(middle[1]), middle[0]), routine, routine.pay)
    way = way_of(table, option)
    cost = costs.price(way.card, way.cost, costs.discounts(table, table.sides[seat]))
    return Aims(outlook, link_for(table, seat, way), way.routine, cost)


def _action(outlook: Outlook, option: str) -> Label:
    verb, _, what = option.partition(":")
    if verb == ATTACK:
        heading = f"**Who attacks?** {blockers_words(outlook)}"
        return Label("Choose attackers", group=heading, heading=heading)
    if verb == RETREAT:
        return Label("Choose Heroes", heading=_BACK, group=_BACK, folder=_RETREAT)
    if verb == "advance":
        return _advance(outlook, what)
    if verb == "equip":
        return _equip(outlook, what)
    return _use(outlook, option) if verb == "use" else _play(outlook, option)


def _advance(outlook: Outlook, tag: str) -> Label:
    if tag == ALL:
        count = sum(piece.may_move for piece in outlook.own.preparation)
        return Label("Advance both" if count == 2 else f"Advance all {count}", group=_ADVANCE)
    return replace(outlook.field.button(tag, "Advance {who}"), group=_ADVANCE)


def _equip(outlook: Outlook, tag: str) -> Label:
    field = outlook.field
    name, card = field.name(tag), field.card(tag)
    if tag not in field.gear:
        return Label(fitting(f"Equip {name}", f"Equip {tag}"), heading=f"**{name}**: who carries it?", card=card)
    heading = f"**{name}**, now on {field.name(field.gear[tag][1].tag)}"
    return Label(fitting(f"Move {name}", f"Move {tag}"), heading=heading, card=card, folder=_MOVE)


def _bearer(outlook: Outlook, tag: str, bearer: str) -> Label:
    cards, hero = outlook.pool.cards, outlook.field.pieces[bearer]
    card = cards[outlook.field.card(tag)]
    worn = {card.id, *(gear.card for gear in hero.gear)}
    wins = any(cards[piece].wins_with and worn.issuperset(cards[piece].wins_with) for piece in worn)
    pattern = "On {who}"
    if wins:
        pattern = "On {who}: you win"
    elif hero.stats and any(card.bonus):
        pattern = f"On {{who}} → {hero.stats[0] + card.bonus[0]}/{hero.stats[1] + card.bonus[1]}"
    return replace(outlook.field.button(bearer, pattern), strong=wins)


def _next(outlook: Outlook, *picks: str) -> Choice | None:
    return later_pick(outlook.table, outlook.table.sides[outlook.seat], picks)


def _price(aims: Aims, toll: int = 0) -> str:
    further = _FURTHER[aims.routine.also.bury == "this", bool(aims.routine.also.discard)]
    wisdom = [f"{aims.cost} Wisdom"] * bool(aims.cost or not further)
    return " + ".join([*wisdom, *[f"{toll} Faith"] * bool(toll), *further])


def _use(outlook: Outlook, option: str) -> Label:
    _, tag, index, card = option.split(":")
    aims, routines = aims_of(outlook, option), outlook.pool.routines[card]
    heading = f"**{tag} {outlook.name(card)}** ({_price(aims)})"
    if following := _next(outlook, option):
        heading += f": {aims.question(following.kind)}"
    elif aims.trial().wins(outlook.seat):
        return Label(f"Use {tag}: you win", heading=heading, card=card, strong=True)
    does = capitalised(outlook.does(card, int(index)))
    if sum(map(_is_activated, routines)) > 1:
        which = f"{int(index) + 1} of {tag}"
        return replace(named(f"Ability {which}: {does}.", does, f"Use ability {which}"), heading=heading, card=card)
    return Label(fitting(does, f"Use the ability of {tag}"), heading=heading, card=card)


def _is_activated(routine: Routine) -> bool:
    return routine.ability is not None and routine.ability.when == "activated"


def _play(outlook: Outlook, option: str) -> Label:
    verb, _, card = option.partition(":")
    aims, following = aims_of(outlook, option), _next(outlook, option)
    asked: list[str] = []
    aimed: tuple[str, ...] = ()
    # The panel takes a lone target by itself where another pick follows.
    is_lone = following and len(aims.routine.targets) == len(following.options) == 1 and not following.some
    if following and is_lone and (after := _next(outlook, option, *following.options)):
        asked.append(aims.effect(following.kind, following.options[0]))
        aimed, following = following.options, after
    kind = following.kind if following and verb != "fuse" else ""
    if kind and not (aimed and kind == "payment"):
        asked.append(aims.question(kind, aimed))
    heading = outlook.title(card) + " from your deck" * (verb in (TOP, OTHER_TOP))
    if aims.card.type != "sin":
        heading += f" ({_price(aims, costs.toll(outlook.table, outlook.table.sides[outlook.seat], aims.card))})"
    elif kind != "payment":
        heading += f" ({aims.prices()})"
    if asked:
        heading += f": {'; '.join(asked)}"
    label = Label(fitting(f"Play {aims.card.name}", "Play it"), heading=heading, card=card)
    if verb == "fuse":
        return replace(label, text=fitting(f"Fuse {aims.card.name}", "Fuse it"))
    if way_of(outlook.table, option).other:
        return replace(label, text=_other_way(aims))
    return label if kind else _foretold(outlook, aims, label)


def _other_way(aims: Aims) -> str:
    other = aims.card.alternative
    if other and other.into:
        return "Play it into battle" if other.into == "battle" else "Play it as an attacker"
    if aims.routine.also.discard:
        return "Play it with a discard"
    return f"Play it for {aims.cost} Wisdom" if aims.cost else "Play it for free"


def _foretold(outlook: Outlook, aims: Aims, label: Label) -> Label:
    """For a card that is played with one tap."""
    trial = aims.trial()
    if trial.wins(outlook.seat):
        return replace(label, text="Play it: you win", strong=True)
    if destroyed := trial.destroyed():
        counted = [tag for tag in destroyed if tag in outlook.field.pieces] or destroyed
        own = sum(map(outlook.owns, counted))
        confirm = own_loss(outlook, aims.card.id, counted)
        text = f"Destroy {len(counted) - own} of theirs, {own} of yours"
        return replace(label, text=text, confirm=confirm, unwise=bool(confirm))
    return label


def _following(outlook: Outlook, option: str, options: list[str]) -> tuple[str, ...]:
    """The cards that could be played on top of this answer, as a standing order passes a player's own card."""
    left = outlook.own.ready - _least_wisdom(outlook, option)
    hand = [held.card for held in outlook.secrets.hand]
    cards = []
    for other in options:
        card = other.rpartition(":")[2]
        if other.startswith("use:"):
            spent = other == option
        else:
            spent = card == option.rpartition(":")[2] and hand.count(card) < 2
        if not spent and _least_wisdom(outlook, other) <= left:
            cards.append(card)
    return tuple(card for card in dict.fromkeys(cards) if not outlook.pool.cards[card].token)


def _least_wisdom(outlook: Outlook, option: str) -> int:
    aims = aims_of(outlook, option)
    return 0 if aims.card.type == "sin" else aims.cost


def _unused(outlook: Outlook, choice: Choice) -> str:
    """The question before a turn is thrown away. What can be played in the opponent's turn does not count."""
    own, field = outlook.own, outlook.field
    if outlook.view.attacked:
        return ""
    in_battle = attackers(outlook.table, outlook.table.sides[outlook.seat])[0]
    if ready := [field.name(tag) for tag in in_battle if outlook.forecast.planned([tag]).total]:
        return f"You can still attack with {_some(ready)}. End your turn?"
    may_attack = "resting" not in own.notes and "peace" not in outlook.foe.notes
    movers = [
        it for it in own.preparation if it.may_move and "cannot-attack" not in outlook.pool.cards[it.card].keywords
    ]
    if may_attack and (waiting := [field.name(it.tag) for it in movers if it.stats and it.stats[0]]):
        return f"You can still advance and attack with {_some(waiting)}. End your turn?"
    cards = [option.partition(":")[2] for option in choice.options if option.startswith(("play:", "fuse:"))]
    ways = [outlook.pool.ways[card][0] for card in cards]
    lasting = [way.card.name for way in ways if not way.quick]
    if lasting and own.ready == own.wisdom:
        return f"You have spent no Wisdom, and can still play {_some(lasting)}. End your turn?"
    return ""


def _some(names: list[str]) -> str:
    return listing(names if len(names) <= _MOST_NAMED else [*names[:2], f"{len(names) - 2} others"], "or")
