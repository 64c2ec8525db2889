"""From each stored format of views and snapshots to the next."""

from typing import Any

_NOTES = {"Sheltered": "shelter", "No Hero damage": "guard", "Unblockable": "passage", "Heroes unharmed": "truce"}


def view_from_1(view: dict[str, Any]) -> dict[str, Any]:
    """Format 1 held English, which is read back into ids."""
    for side in view["sides"]:
        side["notes"] = [_NOTES[note] for note in side.get("notes", ())]
        for piece in side.get("preparation", []) + side.get("battle", []):
            piece["keywords"] = [name.lower().replace(" ", "-") for name in piece.get("keywords", ())]
    for link in view.get("queue", ()):
        link.pop("text", None)  # only a deciding player read it, and their views are made anew from the snapshot
    return view


def snapshot_from_1(old: list[Any]) -> list[Any]:
    """Flags on the players and the table become lasting effects, and one step asks for any effect."""
    sides, _, queue, stack = old[:4]
    turn, turn_player = old[10:12]
    truce, evading = old[18:20]
    lasting = [["unblockable", tag, turn] for tag in evading]
    for side in sides:
        player, (top_shown, sheltered_by, guarded, passage) = f"p{side[0]}", side[15:]
        side[15:] = [int(top_shown), [], [], True]
        lasting += [["shelter", player, turn + (seat == turn_player)] for seat in (0, 1) if sheltered_by >> seat & 1]
        flags = {"guard": guarded, "passage": passage, "truce": truce}
        lasting += [[word, player, turn] for word, holds in flags.items() if holds]
    steps: list[list[Any]] = []
    for step in stack:
        if step[0] in ("AskSearch", "AskArrange"):
            _, link, start = steps.pop()  # the rest of its effects, which now follow by themselves
            step = ["AskEffect", link, start - 1, [link[0]]]
        steps.append(step)
    for link in (*queue[0], *(step[1] for step in steps if step[0] in ("Run", "AskEffect"))):
        if link[6]:
            link[3] = 1  # played at its higher cost, which is now its alternative
    return [*old[:3], steps, *old[4:18], lasting, *old[20:]]
