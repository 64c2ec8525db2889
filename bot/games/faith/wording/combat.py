"""The picks of combat: who attacks, who retreats, and who blocks."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine.moves import Choice, some_of
from bot.games.faith.rules.combat import NO_MORE, UNBLOCKED
from bot.games.faith.wording.forecast import heroes
from bot.games.faith.wording.outlook import Outlook
from bot.games.faith.wording.words import groups, named
from bot.games.presenting import Label, Menu
from bot.games.words import fitting

WHO_RETREATS = "Who goes back to Preparation?"
_BLOCKS = {
    (True, True): "{who}: both die",
    (True, False): "{who}: kills {attacker}",
    (False, True): "{who}: blocks and dies",
    (False, False): "{who}: both live",
}


def blockers_words(outlook: Outlook) -> str:
    count = len(heroes(outlook.foe.battle))
    return f"{count} can block." if count else "None can block."


def attack_menu(outlook: Outlook, choice: Choice) -> Menu:
    labels = [Label(outlook.field.figure(tag)) for tag in choice.options]
    shortcuts = {pick: _attack(outlook, tags, len(labels)) for pick, tags in groups(choice.options).items()}
    return Menu(f"Who attacks? {blockers_words(outlook)}", labels, shortcuts=shortcuts)


def _attack(outlook: Outlook, tags: Sequence[str], everybody: int) -> Label:
    blow = outlook.forecast.planned(tags)
    blockable = sorted((blow.strengths[tag] for tag in outlook.forecast.blockable(tags)), reverse=True)
    lethal = blow.total - sum(blockable[: len(heroes(outlook.foe.battle))]) >= outlook.foe.faith
    damage = f"{blow.total}{'+' * blow.open_ended}"
    pattern = "{who}: {damage} damage, lethal" if lethal else "{who}: {damage} damage"
    if len(tags) > 1:
        who = f"All {everybody}" if len(tags) == everybody > 2 else some_of(tags)
        return Label(pattern.format(who=who, damage=damage), strong=lethal)
    name = outlook.field.name(tags[0])
    return replace(named(name, *(pattern.format(who=who, damage=damage) for who in (name, tags[0]))), strong=lethal)


def retreat_menu(outlook: Outlook, choice: Choice) -> Menu:
    def retreat(tags: Sequence[str]) -> Label:
        if len(tags) == 1:
            return named(
                outlook.field.name(tags[0]), f"Pull back {outlook.field.name(tags[0])}", f"Pull back {tags[0]}"
            )
        return Label(fitting(f"Pull back {'+'.join(tags)}", f"Pull back all {len(tags)}"))

    labels = [Label(outlook.field.figure(tag)) for tag in choice.options]
    return Menu(WHO_RETREATS, labels, shortcuts={pick: retreat(tags) for pick, tags in groups(choice.options).items()})


def block_menu(outlook: Outlook, choice: Choice) -> Menu:
    attacker = outlook.question.tag or ""
    labels = [_block(outlook, attacker, option) for option in choice.options]
    return Menu(f"Who blocks {outlook.field.figure(attacker)}?", labels)


def stopped(outlook: Outlook) -> list[str]:
    """The attackers that the seat has given a blocker so far."""
    return [block.attacker for block in outlook.question.blocks if block.blocked]


def _block(outlook: Outlook, attacker: str, option: str) -> Label:
    forecast, field = outlook.forecast, outlook.field
    if option == NO_MORE:
        return Label(f"No more blocks: take {forecast.coming(stopped(outlook)).total}", button=True)
    if option == UNBLOCKED:
        return Label(f"Let {attacker} through: take {forecast.coming().strengths[attacker]}", button=True)
    kills, dies = forecast.kills(option, attacker, {}), forecast.kills(attacker, option, {})
    texts = (_BLOCKS[kills, dies].format(who=who, attacker=attacker) for who in (field.name(option), option))
    return replace(named(field.figure(option), *texts), strong=kills and not dies)
