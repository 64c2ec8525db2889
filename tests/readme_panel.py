"""Takes the README's picture of the panel anew: `python -m tests.readme_panel`. It needs what `height` needs."""

import asyncio
import io

from PIL import Image

from bot.data import data_root
from tests.chat.people import labels
from tests.chat.phone import open_phone

SEED, FROM_TURN, SCALE = 5, 7, 1.5
MARGIN, GAP = 92, 18
"""The avatar's column, which is cut off, and the room between panels."""


async def panels():
    """A move, its Cards tab, and an answer."""
    shots = {}
    async with open_phone(SEED, SCALE) as phone:
        ann = phone.world.ann

        async def shot():
            return Image.open(io.BytesIO(await (await phone.look_at(ann.panel)).screenshot()))

        async for duel in phone.decisions("evn", SEED):
            if duel.record.turn < FROM_TURN:
                continue
            if any(label.startswith("Spring") for label in labels(ann.panel)) and ann.is_asked_to_answer:
                shots["answer"] = shots.get("answer") or await shot()
            elif "move" not in shots and not ann.is_asked_to_answer:
                shots["move"] = await shot()
                await ann.open("Cards")
                shots["cards"] = await shot()
                await ann.open("Back")
    return [shots[name] for name in ("move", "answer", "cards")]


def side_by_side(shots):
    width = shots[0].width - MARGIN + GAP
    sheet = Image.new(
        "RGB", (width * len(shots), max(it.height for it in shots) + 2 * GAP), shots[0].getpixel((-2, -2))
    )
    for number, shot in enumerate(shots):
        sheet.paste(shot.crop((MARGIN, 0, *shot.size)), (GAP + number * width, GAP))
    return sheet


if __name__ == "__main__":
    file = data_root() / "images" / "readme" / "panel.jpg"
    side_by_side(asyncio.run(panels())).save(file, quality=75)
    print(file)
