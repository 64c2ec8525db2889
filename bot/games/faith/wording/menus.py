"""The words of each pick. Those among the cards of a hand or a deck are here, and the others in their own modules."""

from bot.engine.moves import Choice, Move, some_of
from bot.games.faith.cards.text import ability_text
from bot.games.faith.rules.questions import NOTHING, PAY
from bot.games.faith.wording import actions, combat
from bot.games.faith.wording.aims import Aims
from bot.games.faith.wording.outlook import Outlook
from bot.games.presenting import Label, Menu
from bot.games.words import fitting
from bot.text import capitalised

_LONGEST_QUESTION = 150
_MENUS = {
    "turn": actions.turn_menu,
    "answer": actions.answer_menu,
    "attack": combat.attack_menu,
    "retreat": combat.retreat_menu,
    "block": combat.block_menu,
}


def menu(outlook: Outlook, picks: Move, choice: Choice) -> Menu:
    question = outlook.question
    match choice.kind:
        case kind if kind in _MENUS:
            return _MENUS[kind](outlook, choice)
        case "bearer":
            return actions.bearer_menu(outlook, picks[0].partition(":")[2], choice)
        case "mulligan":
            shortcuts = {"": Label("Keep this hand"), some_of(choice.options): Label("Exchange all")}
            return Menu("Which cards do you exchange?", _hand(outlook, choice, "Exchange {name}"), shortcuts=shortcuts)
        case "discard":
            count = question.count
            asking = "Which card do you discard?" if count == 1 else f"Which {count} cards do you discard?"
            return Menu(asking, _hand(outlook, choice, "Discard {name}"))
        case "order":
            return Menu("Which trigger resolves next?", [_trigger(outlook, option) for option in choice.options])
        case "pay":
            return _pay(outlook, choice)
        case "search-hand" | "search-top":
            return _search(outlook, choice)
        case "arrange":
            return _arrange(outlook, picks, choice)
    if question.card:
        return Aims(outlook, question.card, question.ability).menu(picks, choice)
    return actions.aims_of(outlook, picks[0]).menu(picks[1:], choice)


def _hand(outlook: Outlook, choice: Choice, pattern: str) -> list[Label]:
    cards = [option.partition(":")[2] for option in choice.options]
    labels = []
    for place, card in enumerate(cards, 1):
        copy, name = cards[:place].count(card), outlook.name(card)
        whole = f"{name} (copy {copy})" if copy > 1 else name
        # Several are ticked in a menu, where only the name tells them apart.
        ticked = choice.some is not None and min(choice.some[1], len(cards)) > 1
        text = whole if ticked else fitting(pattern.format(name=whole), pattern.format(name=f"copy {copy}"))
        labels.append(Label(text, card=card))
    return labels


def _trigger(outlook: Outlook, option: str) -> Label:
    link = next(link for link in outlook.question.waiting if link.id == option)
    number, source = int(option) + 1, link.source or ""
    does = ability_text(outlook.pool.abilities[link.card][link.ability or 0], outlook.pool.cards)
    text = fitting(f"{number}. {outlook.field.name(source)}", f"{number}. {source}")
    return Label(text, note=f"{number}. {outlook.name(link.card)}: {does}.")


def _pay(outlook: Outlook, choice: Choice) -> Menu:
    card, index, price = outlook.question.card or "", outlook.question.ability or 0, outlook.question.count
    does = ability_text(outlook.pool.abilities[card][index], outlook.pool.cards)
    question, note = f"{outlook.name(card)}: do you pay {price} Wisdom for “{does}”?", ""
    if len(question) > _LONGEST_QUESTION:
        question, note = f"{outlook.name(card)}: do you pay {price} Wisdom?", capitalised(does)
    wins = outlook.forecast.wins(Aims(outlook, card, index).link())
    pay = Label(f"Pay {price} Wisdom: you win" if wins else f"Pay {price} Wisdom", note=note, strong=wins)
    return Menu(question, [pay if option == PAY else Label("Do not pay", button=True) for option in choice.options])


def _search(outlook: Outlook, choice: Choice) -> Menu:
    to_hand, labels = choice.kind == "search-hand", []
    for option in choice.options:
        pile, _, card = option.partition(":")
        if option == NOTHING:
            labels.append(Label("Take nothing", button=True))
        elif to_hand:
            labels.append(Label("Take it from your Sea" if pile == "sea" else "Take it from your deck", card=card))
        else:
            labels.append(Label(fitting(f"Put {outlook.name(card)} on top", "Put it on top"), card=card))
    name = outlook.name(outlook.question.card or "")
    if len(labels) == 1:
        return Menu(f"{name}: the search finds no card.", labels)
    if to_hand:
        return Menu(f"{name}: which card goes into your hand?", labels)
    return Menu(f"{name}: which card goes on top of your deck?", labels)


def _arrange(outlook: Outlook, picks: Move, choice: Choice) -> Menu:
    name = outlook.name(outlook.question.card or "")
    if picks:
        question, pattern = f"{name}: which card do you draw after {outlook.name(picks[-1])}?", "Draw {name} next"
    else:
        question, pattern = f"{name}: which card do you draw first?", "Draw {name} first"
    texts = (fitting(pattern.format(name=outlook.name(card)), pattern.format(name="it")) for card in choice.options)
    return Menu(question, [Label(text, card=card) for card, text in zip(choice.options, texts, strict=True)])
