"""The words of what an effect asks as it resolves."""

from bot.engine.moves import Choice, Move, some_of
from bot.games.faith.cards import verbs
from bot.games.faith.rules.choosing import NOTHING
from bot.games.faith.rules.effects import PAY, effect_of
from bot.games.faith.rules.table import AskEffect, AskPay
from bot.games.faith.rules.targets import queued
from bot.games.faith.wording.outlook import Outlook
from bot.games.presenting import Label, Menu
from bot.games.words import fitting
from bot.text import capitalised

_LONGEST_QUESTION = 150
_SEARCHES = {
    "hand": ("which card goes into your hand?", "which cards go into your hand?"),
    "top": ("which card goes on top of your deck?", "which cards go on top of your deck?"),
    "battle": ("who enters your Battle Zone?", "who enters your Battle Zone?"),
    "preparation": ("who enters your Preparation Zone?", "who enters your Preparation Zone?"),
}
"""For one card, and for several."""
_PLACES = {"top": "Leave it on top", "bottom": "Put it on the bottom", "sea": "Put it into your Sea"}


def hand_labels(outlook: Outlook, choice: Choice, pattern: str) -> list[Label]:
    """For options that name a card after their first colon."""
    cards = [option.split(":")[1] for option in choice.options]
    labels = []
    for place, card in enumerate(cards, 1):
        copy, name = cards[:place].count(card), outlook.name(card)
        whole = f"{name} (copy {copy})" if copy > 1 else name
        # Several are ticked in a menu, where only the name tells them apart.
        ticked = choice.some is not None and min(choice.some[1], len(cards)) > 1
        short = f"copy {copy}" if cards.count(card) > 1 else "it"
        text = whole if ticked else fitting(pattern.format(name=whole), pattern.format(name=short))
        labels.append(Label(text, card=card))
    return labels


def discard_question(count: int) -> str:
    return "Which card do you discard?" if count == 1 else f"Which {count} cards do you discard?"


def pay_menu(outlook: Outlook, choice: Choice) -> Menu:
    step = outlook.table.stack[-1]
    assert isinstance(step, AskPay)
    link, name = step.link, outlook.name(step.link.card)
    routine, does = outlook.pool.routines[link.card][link.ability], outlook.does(link.card, link.ability)
    price = " and ".join([f"pay {routine.pay} Wisdom"] * bool(routine.pay) + ["discard 1"] * bool(routine.also.discard))
    question, note = f"{name}: do you {price} for “{does}”?" if price else f"{name}: do you want “{does}”?", ""
    if len(question) > _LONGEST_QUESTION:
        question, note = f"{name}: do you {price or 'use it'}?", f"{capitalised(does)}."
    trial, text = outlook.forecast.trial(link), capitalised(price or "use it")
    wins, gained = trial.wins(outlook.seat), trial.faith()[outlook.seat] - outlook.own.faith
    result = ": you win" if wins else f": gain {gained} Faith" if gained > 0 else ""
    yes = Label(fitting(text + result, text), note=note, strong=wins)
    no = Label("Do not pay" if routine.pay else "Do not use it", button=True)
    return Menu(question, [yes if option == PAY else no for option in choice.options])


def effect_menu(outlook: Outlook, picks: Move, choice: Choice) -> Menu:
    step = outlook.table.stack[-1]
    assert isinstance(step, AskEffect)
    effect = effect_of(outlook.table, step)
    match effect:
        case verbs.Search():
            menu = _search(outlook, effect, choice)
        case verbs.Look():
            menu = _look(outlook, picks, choice)
        case verbs.Shed():
            menu = _shed(outlook, effect, choice)
        case verbs.Raid():
            menu = _cards(outlook, choice, "which card goes from their deck to their Sea?", "Send {name}", "Go on")
        case verbs.Summon():
            question = "who enters your Battle Zone?" if effect.how == "put" else "whom do you play for free?"
            menu = _cards(outlook, choice, question, "Bring in {name}", "Nobody")
        case verbs.Offer():
            menu = _offer(outlook, step.link.card, effect)
        case verbs.Redirect():
            menu = _redirect(outlook, step.link.targets[0], choice)
        case _:
            labels = [outlook.field.button(tag, "Retreat {who}") for tag in choice.options]
            menu = Menu("which Hero do you move to Preparation?", labels)
    return Menu(f"{outlook.name(step.link.card)}: {menu.question}", menu.labels, menu.empty, menu.shortcuts)


def _cards(outlook: Outlook, choice: Choice, question: str, pattern: str, nothing: str) -> Menu:
    labels = [
        Label(nothing, button=True) if it == NOTHING else outlook.card_label(it.partition(":")[2], pattern)
        for it in choice.options
    ]
    return Menu("no card fits." if choice.options == (NOTHING,) else question, labels)


def _search(outlook: Outlook, effect: verbs.Search, choice: Choice) -> Menu:
    if choice.options == (NOTHING,):
        return Menu("the search finds no card.", [Label("Take nothing", button=True)])
    question = _SEARCHES[effect.into][bool(choice.some)]
    if choice.some:
        return Menu(question, hand_labels(outlook, choice, "Take {name}"), empty="Take nothing")
    if effect.into == "top" and effect.pile == "deck":
        return _cards(outlook, choice, question, "Put {name} on top", "Take nothing")
    labels = []
    for option in choice.options:
        pile, _, card = option.partition(":")
        text = "Take it from your Sea" if pile == "sea" else "Take it from your deck"
        labels.append(Label(text, card=card) if card else Label("Take nothing", button=True))
    return Menu(question, labels)


def _look(outlook: Outlook, picks: Move, choice: Choice) -> Menu:
    if choice.kind == "place":
        return Menu("where does it go?", [Label(_PLACES[option]) for option in choice.options])
    if choice.kind == "take":
        question, pattern = "which card goes into your hand?", "Take {name}"
    elif picks:
        question, pattern = f"which card do you draw after {outlook.name(picks[-1])}?", "Draw {name} next"
    else:
        question, pattern = "which card do you draw first?", "Draw {name} first"
    return Menu(question, [outlook.card_label(card, pattern) for card in choice.options])


def _shed(outlook: Outlook, effect: verbs.Shed, choice: Choice) -> Menu:
    labels = hand_labels(outlook, choice, "Discard {name}")
    if effect.amount != "any":
        return Menu(discard_question(effect.amount).lower(), labels)
    shortcuts = {some_of(choice.options): Label("Discard all")} if len(labels) > 1 else {}
    return Menu("which cards do you discard?", labels, empty="Keep them all", shortcuts=shortcuts)


def _offer(outlook: Outlook, card: str, effect: verbs.Offer) -> Menu:
    labels = [
        Label(f"Take {letter}", note=f"{letter}: {outlook.does(card, outlook.pool.inner(card, effects))}.")
        for letter, effects in (("A", effect.effects), ("B", effect.others))
    ]
    return Menu("which do you take? They get the other.", labels)


def _redirect(outlook: Outlook, aimed: str, choice: Choice) -> Menu:
    miracle, labels = queued(outlook.table, aimed), []
    assert miracle
    moves = [option.split(":") for option in choice.options]
    for old, new in moves:
        pattern = "your {who}" if outlook.owns(new) else "their {who}"
        several = len({tag for tag, _ in moves}) > 1
        labels.append(outlook.field.button(new, f"From {old} to {pattern}" if several else f"Onto {pattern}"))
    return Menu(f"where does {outlook.name(miracle.card)} go instead?", labels)
