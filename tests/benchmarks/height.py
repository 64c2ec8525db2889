"""How tall a panel is in the playground at 390 px, on the first screen of each decision of whole duels."""

import asyncio
import statistics

from tests.benchmarks.figures import Figure
from tests.chat.phone import open_phone

DUELS = 4


def measure(key):
    heights = [height for seed in range(DUELS) for height in asyncio.run(_heights(key, seed))]
    panels = [height for height, is_answer in heights if not is_answer]
    yield Figure("median panel, px", statistics.median(panels), at_most=720)
    yield Figure("nine in ten are under, px", statistics.quantiles(panels, n=10)[-1])
    if answers := [height for height, is_answer in heights if is_answer]:
        yield Figure("median answer prompt, px", statistics.median(answers), at_most=600)


async def _heights(key, seed):
    async with open_phone(seed) as phone:
        ann = phone.world.ann
        return [(await phone.height(), ann.is_asked_to_answer) async for _ in phone.decisions(key, seed)]
