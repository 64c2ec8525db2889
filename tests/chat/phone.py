"""A player's panel on the playground's page, in Chromium, as wide as a phone."""

import contextlib
import shutil
import tempfile
from pathlib import Path

from playwright.async_api import async_playwright

from bot.ai.players import PLAYERS
from bot.engine.chance import seed_from
from tests.chat.people import MOVE_VERBS, parts
from tests.chat.world import open_world

SIZE = {"width": 390, "height": 1900}
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_IS_SHOWN = """([id, labels, alt]) => {
    const message = document.querySelector(`article[data-message-id="${id}"]`);
    const shown = message && [...message.querySelectorAll(".button-label")].map(it => it.textContent);
    const picture = message && message.querySelector(".gallery-image");
    return shown && shown.join() === labels.join() && (alt ? picture?.alt === alt && picture.naturalWidth : !picture);
}"""
_HEIGHT = """(message, last) => {
    const moves = [message.querySelectorAll(".component-button")[last], ...message.querySelectorAll("[role=combobox]")];
    const foot = Math.max(...moves.filter(Boolean).map(it => it.getBoundingClientRect().bottom));
    return foot - message.querySelector(".gallery-image").getBoundingClientRect().top;
}"""


class Phone:
    """Ann's."""

    def __init__(self, world, preview, page):
        self.world = world
        self._preview = preview
        self._page = page

    async def look_at(self, message):
        """Its element, once the page shows it as it is."""
        await self._preview.refresh()
        labels = [part.label for part in parts(message) if hasattr(part, "label")]
        alt = next((part.items[0].description for part in parts(message) if hasattr(part, "items")), "")
        await self._page.wait_for_function(_IS_SHOWN, arg=[str(message.id), labels, alt])
        element = self._page.locator(f'article[data-message-id="{message.id}"]')
        assert (await element.bounding_box())["width"] <= SIZE["width"]
        return element

    async def height(self):
        """From the top of the panel's board to the foot of its last move, in pixels."""
        panel = self.world.ann.panel
        ids = [part.custom_id for part in parts(panel) if hasattr(part, "label")]
        last = max((number for number, it in enumerate(ids) if it.startswith(MOVE_VERBS)), default=-1)
        return await (await self.look_at(panel)).evaluate(_HEIGHT, last)

    async def decisions(self, key, seed):
        """Plays a duel between `easy` players by their buttons, and yields it whenever Ann is about to move."""
        world = self.world
        await world.start(game=key)
        minds = [PLAYERS["easy"](world.latest().edition.game, seed_from("phone", seed, seat)) for seat in (0, 1)]
        while not (duel := world.latest()).over:
            seat = duel.deciders[0]
            if seat == duel.seat_of(world.ann.id):
                yield duel
            await world.make(minds[seat].decide(duel.state, seat))


@contextlib.asynccontextmanager
async def open_phone(seed=0, scale=1):
    """Uses the `chromium` that is installed, or else Playwright's own."""
    with tempfile.TemporaryDirectory() as folder:
        async with open_world(Path(folder), seed) as world, async_playwright() as playwright:
            world.env.backend.bot_user.name = "Duelhall"
            world.ann.close_dms()
            browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_OFFLINE)
            async with world.env.preview(
                world.channel, viewers=[world.ann.member], layout="channel", **SIZE
            ) as preview:
                page = await browser.new_page(viewport=SIZE, device_scale_factor=scale)
                await page.goto(preview.url)
                await page.wait_for_function(
                    "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction"
                )
                await page.wait_for_timeout(1000)  # the page tells the playground its size, which a click would cut off
                yield Phone(world, preview, page)
            await browser.close()
