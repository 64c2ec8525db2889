"""The board as text, for text mode and for screen readers."""

from bot.games.evn.view import LinkView, SideView, SlotView, View
from bot.games.evn.wording.words import PHASES, fighter_facts, fighter_name
from bot.games.presenting import Names
from bot.games.words import Catalogue, listed
from bot.text import clip, counted

_LINES = {0: "", 1: "Front Line", 2: "Second Line"}
_DEEDS = {
    "recruit": "recruited",
    "attack": "attacked with",
    "cast": "cast",
    "invoke": "invoked",
    "equip": "equipped",
    "set": "set",
    "spring": "sprang",
    "activate": "used",
}
_LINK_KINDS = {
    "attack": "attack by",
    "event": "Event",
    "ambush": "Ambush",
    "activated": "effect of",
    "triggered": "trigger of",
    "reinforcement": "Reinforcement of",
}


def status(view: View) -> str:
    if view.result:
        return f"Ended in turn {view.turn}" if view.turn else "Ended in set-up"
    return f"{f'Turn {view.turn}' if view.turn else 'Set-up'} · {PHASES[view.phase]}"


def link_words(catalogue: Catalogue, view: View, link: LinkView, names: Names) -> str:
    words = f"{names[link.seat]}'s {_LINK_KINDS[link.kind]} {catalogue[link.card].name} ({link.source})"
    for spot in link.targets:
        words += f" on {names[spot.seat]}'s {fighter_name(catalogue, view, spot.seat, spot.slot)}"
    return words + ", negated" * link.negated


def alt_text(catalogue: Catalogue, view: View, names: Names) -> str:
    parts = [f"EvN board. {status(view)}."]
    for side, name in zip(view.sides, names, strict=True):
        standing = [(slot.name, slot.fighter) for slot in side.slots + side.realms if slot.fighter]
        front = [f"{at} {catalogue[it.card].name} {it.stats[2]} HP" for at, it in standing if it.line == 1]
        leader = side.slots[0].fighter
        facts = [
            f"Leader {catalogue[leader.card].name}, {leader.stats[2]} HP" if leader else "no Leader yet",
            f"Front Line: {', '.join(front)}" if front else "",
            counted(sum(it.line > 0 for _, it in standing), "active Soul"),
            f"{sum(it.down for _, it in standing)} captured or shattered",
            f"hand {side.hand}, deck {side.deck}",
        ]
        parts.append(clip(f"{name}: {'; '.join(filter(None, facts))}.", 480))
    return " ".join(parts)


def describe(catalogue: Catalogue, view: View, names: Names) -> str:
    # A crowded board gives up the piles' contents first, then details, so that no slot goes missing.
    for width, piles in ((200, True), (200, False), (70, False), (45, False)):
        lines = [f"**{status(view)}**" + (f" · {names[view.turn_player]}" if view.turn and not view.result else "")]
        lines += _action(catalogue, view, names)
        for side, name in zip(view.sides, names, strict=True):
            lines += ["", f"**{name}** · {_piles(side)}", *(clip(line, width) for line in _slots(catalogue, side))]
            if piles:
                zones = (("Elysium", side.elysium), ("Exile", side.exile), ("Seen in hand", side.shown))
                lines += [f"{zone}: {listed(catalogue, cards)}" for zone, cards in zones if cards]
        text = "\n".join(lines)
        if len(text) <= 3500:
            break
    return clip(text, 3500)


def _action(catalogue: Catalogue, view: View, names: Names) -> list[str]:
    lines = [f"Chain {place}: {link_words(catalogue, view, link, names)}" for place, link in enumerate(view.chain, 1)]
    if (last := view.last) and last.source:
        card = catalogue[last.card].name if last.card else "an Ambush"
        aim = "".join(f" on {names[spot.seat]}'s {spot.slot}" for spot in last.targets)
        lines.append(f"Last: {names[last.seat]} {_DEEDS[last.kind]} {card} ({last.source.slot}){aim}")
    return lines


def _piles(side: SideView) -> str:
    facts = [f"hand {side.hand}", f"deck {side.deck}", f"Elysium {len(side.elysium)}", f"Exile {len(side.exile)}"]
    ranks = [slot.rank for slot in side.slots if slot.proactive]
    if len(ranks) < len(side.slots):
        facts.append(f"proactive up to rank {max(ranks)}" if ranks else "no slot proactive")
    if side.turns_left is not None:
        facts.append(f"Decked Out, {counted(side.turns_left, 'turn')} left")
    return " · ".join(facts)


def _slots(catalogue: Catalogue, side: SideView) -> list[str]:
    lines = [_slot(catalogue, slot) for slot in side.slots + side.realms if slot.fighter or slot.ambush or slot.frozen]
    if blocked := [slot.name for slot in side.slots if slot.blocked]:
        lines.append(f"Blocked: {', '.join(blocked)}")
    return lines


def _slot(catalogue: Catalogue, slot: SlotView) -> str:
    facts = ["empty"]
    if fighter := slot.fighter:
        facts = [catalogue[fighter.card].name, fighter_facts(catalogue, fighter)]
        facts += [_LINES.get(fighter.line, f"line {fighter.line}"), "can attack" * bool(fighter.attacks_left)]
    facts += ["Ambush" * slot.ambush, "slot Frozen" * (slot.frozen and not (fighter and fighter.frozen))]
    return f"`{slot.name}` " + " · ".join(filter(None, facts))
