"""The first pick of a Main Phase or of a window. A heading asks the question of the buttons that may stand under it."""

from dataclasses import replace

from bot.engine.moves import Choice
from bot.games.faith.cards.text import ability_text
from bot.games.faith.rules.options import ALL, ATTACK, END, OFF, PASS, RETREAT
from bot.games.faith.wording.aims import Aims, own_loss
from bot.games.faith.wording.combat import blockers_words
from bot.games.faith.wording.forecast import heroes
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


def turn_menu(outlook: Outlook, choice: Choice) -> Menu:
    labels = [_action(outlook, option) for option in choice.options if option != END]
    question = f"{outlook.own.ready} Wisdom ready. What now?" if labels else "Nothing is left to do."
    return Menu(question, [*labels, Label("End turn", button=True, confirm=_unused(outlook, choice))], folders=_FOLDERS)


def answer_menu(outlook: Outlook, choice: Choice) -> Menu:
    options = [option for option in choice.options if option != PASS]
    if not options:
        return Menu("You have no answer.", [Label("Pass", button=True, note="Asked anyway, to keep your hand secret.")])
    labels = [replace(_action(outlook, option), answers=_following(outlook, option, options)) for option in options]
    view = outlook.view
    before_blocks = view.phase == "attack" and outlook.seat != view.turn_player and heroes(outlook.own.battle)
    note = _LAST_CHANCE if before_blocks and outlook.forecast.blockable(it.attacker for it in view.attacks) else ""
    return Menu(f"{outlook.own.ready} Wisdom ready. Answer?", [*labels, Label("Pass", button=True, note=note)])


def bearer_menu(outlook: Outlook, tag: str, choice: Choice) -> Menu:
    labels = [Label("Take it off") if it == OFF else _bearer(outlook, tag, it) for it in choice.options]
    return Menu(f"{outlook.field.name(tag)}: who carries it?", labels)


def aims_of(outlook: Outlook, option: str) -> Aims:
    """For an option that plays a card, fuses one or uses an ability."""
    verb, *middle, card = option.split(":")
    if verb == "use":
        return Aims(outlook, card, int(middle[1]), middle[0])
    return Aims(outlook, card, 0 if outlook.pool.cards[card].fleeting else None, wide=verb == "wide")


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


def _use(outlook: Outlook, option: str) -> Label:
    _, tag, index, card = option.split(":")
    abilities, aims = outlook.pool.abilities[card], aims_of(outlook, option)
    ability = abilities[int(index)]
    heading = f"**{tag} {outlook.name(card)}** ({ability.pay} Wisdom)"
    if ability.targets:
        heading += f": {aims.question(ability.targets[0])}"
    elif outlook.forecast.wins(aims.link()):
        return Label(f"Use {tag}: you win", heading=heading, card=card, strong=True)
    does = capitalised(ability_text(ability, outlook.pool.cards))
    if sum(other.when == "activated" for other in abilities) > 1:
        which = f"{int(index) + 1} of {tag}"
        return replace(named(f"Ability {which}: {does}.", does, f"Use ability {which}"), heading=heading, card=card)
    return Label(fitting(does, f"Use the ability of {tag}"), heading=heading, card=card)


def _play(outlook: Outlook, option: str) -> Label:
    verb, _, card = option.partition(":")
    printed, held, aims = outlook.pool.cards[card], outlook.held[card], aims_of(outlook, option)
    cost = held.wide_cost if verb == "wide" else held.cost
    kinds = [*printed.targets, *["offering"] * printed.bury, *["payment"] * (printed.type == "sin")]
    # The panel takes a lone target by itself where another pick follows.
    aimed = (held.lone_target,) if held.lone_target and kinds[0] != "attackers" else ()
    del kinds[: len(aimed)]
    heading = outlook.title(card)
    if printed.type != "sin":
        heading += f" ({cost} Wisdom)"
    elif kinds[0] != "payment":
        heading += f" ({aims.prices()})"
    asked = [aims.effect(aimed)] if aimed else []
    asked += [aims.question(kind) for kind in kinds[:1] if not (aimed and kind == "payment")]
    if asked:
        heading += f": {'; '.join(asked)}"
    label = Label(fitting(f"Play {printed.name}", "Play it"), heading=heading, card=card)
    if verb == "fuse":
        return replace(label, text=fitting(f"Fuse {printed.name}", "Fuse it"))
    if verb == "wide":
        return replace(label, text="Play it on either side")
    if not kinds and outlook.forecast.wins(aims.link()):
        return replace(label, text="Play it: you win", strong=True)
    if not kinds and (destroyed := outlook.forecast.destroyed(aims.link())):
        own = sum(map(outlook.owns, destroyed))
        confirm = own_loss(outlook, card, destroyed)
        text = f"Destroy {len(destroyed) - own} of theirs, {own} of yours"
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
    return tuple(dict.fromkeys(cards))


def _least_wisdom(outlook: Outlook, option: str) -> int:
    verb, *middle, card = option.split(":")
    if verb == "use":
        return outlook.pool.abilities[card][int(middle[1])].pay
    if outlook.pool.cards[card].type == "sin":
        return 0
    return outlook.held[card].wide_cost if verb == "wide" else outlook.held[card].cost


def _unused(outlook: Outlook, choice: Choice) -> str:
    """The question before a turn is thrown away. Miracles do not count, as they keep for the opponent's turn."""
    own, field = outlook.own, outlook.field
    if outlook.view.attacked:
        return ""
    in_battle = [piece.tag for piece in heroes(own.battle)]
    if ready := [field.name(tag) for tag in in_battle if outlook.forecast.planned([tag]).total]:
        return f"You can still attack with {_some(ready)}. End your turn?"
    if waiting := [field.name(it.tag) for it in own.preparation if it.may_move and it.stats and it.stats[0]]:
        return f"You can still advance and attack with {_some(waiting)}. End your turn?"
    cards = [option.partition(":")[2] for option in choice.options if option.startswith(("play:", "fuse:"))]
    lasting = [outlook.name(card) for card in cards if not outlook.pool.cards[card].fleeting]
    if lasting and own.ready == own.wisdom:
        return f"You have spent no Wisdom, and can still play {_some(lasting)}. End your turn?"
    return ""


def _some(names: list[str]) -> str:
    return listing(names if len(names) <= _MOST_NAMED else [*names[:2], f"{len(names) - 2} others"], "or")
