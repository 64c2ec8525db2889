"""The board as text, for text mode and for screen readers."""

from bot.games.evn.view import LinkView, SideView, SlotView, View
from bot.games.evn.wording.words import PHASES, acting_ranks, fighter_facts, fighter_name
from bot.games.presenting import Names
from bot.games.words import Catalogue
from bot.text import clip, counted, listing

_LONGEST = 3500
_FRONT, _SECOND, _BACK, _REALMS, _OUT = "Front Line", "Second Line", "Further back", "Realms", "Other slots"
_LINES = {0: _REALMS, 1: _FRONT, 2: _SECOND}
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
    phase = PHASES[view.phase] + " (Ambushes)" * (view.phase == "emplacement")
    return f"{f'Turn {view.turn}' if view.turn else 'Set-up'} · {phase}"


def _link(catalogue: Catalogue, view: View, link: LinkView, names: Names) -> str:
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
    # A board too crowded for a message gives up details, so that no slot goes missing.
    for width in (_LONGEST, 70, 45):
        lines = [f"**{status(view)}**" + (f" · {names[view.turn_player]}" if view.turn and not view.result else "")]
        for side, name in zip(view.sides, names, strict=True):
            lines += [f"**{name}** · {piles(side)}", *(clip(line, width) for line in _slots(catalogue, side))]
            if blocked := [slot.name for slot in side.slots if slot.blocked]:
                lines.append(f"Blocked for recruits by a captured Soul: {' '.join(blocked)}")
        lines.append(_tree(view.sides[0]))
        lines += chain_words(catalogue, view, names) or filter(None, [last_words(catalogue, view, names)])
        text = "\n".join(lines)
        if len(text) <= _LONGEST:
            break
    return clip(text, _LONGEST)


def chain_words(catalogue: Catalogue, view: View, names: Names) -> list[str]:
    """A line for each link, oldest first."""
    return [f"Chain {place}: {_link(catalogue, view, link, names)}" for place, link in enumerate(view.chain, 1)]


def last_words(catalogue: Catalogue, view: View, names: Names) -> str:
    if not (last := view.last) or not last.source:
        return ""
    card = catalogue[last.card].name if last.card else "an Ambush"
    aim = "".join(f" on {names[spot.seat]}'s {spot.slot}" for spot in last.targets)
    return f"Last: {names[last.seat]} {_DEEDS[last.kind]} {card} ({last.source.slot}){aim}"


def piles(side: SideView) -> str:
    facts = [f"hand {side.hand}", f"deck {side.deck}", f"Elysium {len(side.elysium)}"]
    facts += [f"Exile {len(side.exile)}"] * bool(side.exile)
    if not all(slot.proactive for slot in side.slots):
        ranks = acting_ranks(side.slots)
        facts.append(f"only slots numbered {ranks} act" if ranks else "no slot acts yet")
    if side.turns_left is not None:
        facts.append(f"Decked Out, {counted(side.turns_left, 'turn')} left")
    return " · ".join(facts)


def by_line(side: SideView) -> dict[str, list[SlotView]]:
    """The slots that have anything on them, under the name of their part of the field. The Front Line is first."""
    parts: dict[str, list[SlotView]] = {part: [] for part in (_FRONT, _SECOND, _BACK, _REALMS, _OUT)}
    for slot in side.slots + side.realms:
        if (fighter := slot.fighter) and not fighter.down:
            parts[_LINES.get(fighter.line, _BACK)].append(slot)
        elif fighter or slot.ambush or slot.frozen:
            parts[_OUT].append(slot)
    return {part: slots for part, slots in parts.items() if slots}


def slot_facts(catalogue: Catalogue, slot: SlotView) -> str:
    """All but the name of its card."""
    fighter = slot.fighter
    facts = [fighter_facts(catalogue, fighter), "can attack" * bool(fighter.attacks_left)] if fighter else ["empty"]
    facts += ["over an Ambush" * slot.ambush, "slot Frozen" * (slot.frozen and not (fighter and fighter.frost))]
    return ", ".join(filter(None, facts))


def _slots(catalogue: Catalogue, side: SideView) -> list[str]:
    lines = []
    for part, slots in by_line(side).items():
        lines.append(f"{part}:")
        for slot in slots:
            name = f" {catalogue[slot.fighter.card].name}" if slot.fighter else ""
            lines.append(f"`{slot.name}`{name} {slot_facts(catalogue, slot)}")
    return lines


def _tree(side: SideView) -> str:
    in_front: dict[str, list[str]] = {}
    for slot in side.slots:
        if slot.parent:
            in_front.setdefault(slot.parent, []).append(slot.name)
    forks = [f"{'/'.join(slots)} in front of {behind}" for behind, slots in in_front.items()]
    return f"-# Each side has {listing(forks)}."
