"""From each stored format of views to the next. Format 1 held English, which is read back into ids."""

from typing import Any

_NOTES = {"Sheltered": "shelter", "No Hero damage": "guard", "Unblockable": "passage", "Heroes unharmed": "truce"}


def view_from_1(view: dict[str, Any]) -> dict[str, Any]:
    for side in view["sides"]:
        side["notes"] = [_NOTES[note] for note in side.get("notes", ())]
        for piece in side.get("preparation", []) + side.get("battle", []):
            piece["keywords"] = [name.lower().replace(" ", "-") for name in piece.get("keywords", ())]
    for link in view.get("queue", ()):
        link.pop("text", None)  # only a deciding player read it, and their views are made anew from the snapshot
    return view
