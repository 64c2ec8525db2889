"""The picks of combat: who attacks, who retreats, and who blocks."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine.moves import Choice, some_of
from bot.games.faith.rules.blocking import NO_MORE, UNBLOCKED
from bot.games.faith.rules.options import attackers
from bot.games.faith.wording.outlook import Outlook
from bot.games.faith.wording.words import groups
from bot.games.presenting import Label, Menu
from bot.games.words import fitting
from bot.text import listing

_PROTECTED = {"shelter": "They are sheltered.", "guard": "They are protected from Heroes."}
_BLOCKS = {
    (True, True): "both die",
    (True, False): "kills {attacker}",
    (False, True): "blocks and dies",
    (False, False): "both live",
}


def blockers_words(outlook: Outlook) -> str:
    count, protection = outlook.forecast.blockers(), outlook.forecast.protection()
    words = [f"{count} can block." if count else "None can block."]
    if bound := _bound(outlook):
        words.append(f"{listing(bound)} must go too.")
    return " ".join([*words, _PROTECTED[protection]] if protection else words)


def _bound(outlook: Outlook) -> list[str]:
    return attackers(outlook.table, outlook.table.sides[outlook.seat])[1]


def attack_menu(outlook: Outlook, choice: Choice) -> Menu:
    labels = [Label(outlook.field.figure(tag)) for tag in choice.options]
    bound = _bound(outlook)
    everybody = len(labels) + len(bound)
    shortcuts = {pick: _attack(outlook, [*bound, *it], everybody) for pick, it in groups(choice.options).items()}
    return Menu(f"Who attacks? {blockers_words(outlook)}", labels, shortcuts=shortcuts)


def charge(outlook: Outlook) -> Label:
    """The attack of those who must, which stands in place of End turn."""
    bound = _bound(outlook)
    label = _attack(outlook, bound, 0)
    note = f"{listing([outlook.field.name(tag) for tag in bound])} must attack or retreat before your turn can end."
    return replace(
        label,
        text=fitting(f"Attack with {label.text}", f"Attack with {some_of(bound)}", "Attack"),
        button=True,
        note=note,
    )


def _attack(outlook: Outlook, tags: Sequence[str], everybody: int) -> Label:
    blow = outlook.forecast.planned(tags)
    blockable = sorted((blow.strengths.get(tag, 0) for tag in outlook.forecast.blockable(tags)), reverse=True)
    lethal = blow.total - sum(blockable[: outlook.forecast.blockers()]) >= outlook.foe.faith
    damage = f"{blow.total}{'+' * blow.open_ended} damage{', lethal' * lethal}"
    if len(tags) > 1:
        who = f"All {everybody}" if len(tags) == everybody > 2 else some_of(tags)
        return Label(f"{who}: {damage}", strong=lethal)
    return replace(outlook.field.button(tags[0], f"{{who}}: {damage}"), strong=lethal)


def retreat_menu(outlook: Outlook, choice: Choice) -> Menu:
    def retreat(tags: Sequence[str]) -> Label:
        if len(tags) == 1:
            return outlook.field.button(tags[0], "Retreat {who}")
        return Label(fitting(f"Retreat {'+'.join(tags)}", f"Retreat all {len(tags)}"))

    labels = [Label(outlook.field.figure(tag)) for tag in choice.options]
    shortcuts = {pick: retreat(tags) for pick, tags in groups(choice.options).items()}
    return Menu("Who retreats to Preparation?", labels, shortcuts=shortcuts)


def block_menu(outlook: Outlook, choice: Choice) -> Menu:
    attacker = outlook.question.tag or ""
    labels = [_block(outlook, attacker, option) for option in choice.options]
    return Menu(f"Who blocks {outlook.field.figure(attacker)}?", labels)


def lure_menu(outlook: Outlook, choice: Choice) -> Menu:
    labels = [Label(outlook.field.figure(tag)) for tag in choice.options]
    shortcuts = {pick: Label(fitting(f"Block with {pick}", "Block with all")) for pick in groups(choice.options)}
    question = f"Who blocks {outlook.field.figure(outlook.question.tag or '')}? The rest must block another Lure."
    return Menu(question, labels, empty="None of them", shortcuts=shortcuts)


def strike_menu(outlook: Outlook, choice: Choice) -> Menu:
    attacker, labels = outlook.question.tag or "", []
    for tag in choice.options:
        kills = tag in outlook.forecast.fight(attacker, some_of([tag, *(it for it in choice.options if it != tag)]))
        labels.append(replace(outlook.field.button(tag, "Kill {who}" if kills else "Hit {who}"), strong=kills))
    return Menu(f"Which blocker does {outlook.field.figure(attacker)} strike?", labels)


def stopped(outlook: Outlook) -> list[str]:
    """The attackers that the seat has given a blocker so far."""
    return [block.attacker for block in outlook.question.blocks if block.blocked]


def _block(outlook: Outlook, attacker: str, option: str) -> Label:
    forecast, field = outlook.forecast, outlook.field
    if option == NO_MORE:
        return Label(f"No more blocks: take {forecast.coming(stopped(outlook)).total}", button=True)
    if option == UNBLOCKED:
        return Label(f"Let {attacker} through: take {forecast.coming().strengths[attacker]}", button=True)
    gone = forecast.fight(attacker, option)
    kills, dies = attacker in gone, option in gone
    in_vain = dies and not kills and not forecast.coming().strengths[attacker]
    result = "dies for nothing" if in_vain else _BLOCKS[kills, dies].format(attacker=attacker)
    return replace(field.button(option, f"{{who}}: {result}"), strong=kills and not dies, unwise=in_vain)
