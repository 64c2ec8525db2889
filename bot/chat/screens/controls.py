"""The menus and buttons of a panel: legal moves only, for any game."""

from dataclasses import replace
from typing import Any

from bot.chat.api.content import MENU_OPTIONS, ROWS, Button, Option, Row, Select, Style, custom_id
from bot.chat.screens import board
from bot.chat.screens.draft import Draft
from bot.duels.duel import Duel
from bot.engine.moves import Choice, members
from bot.engine.state import State
from bot.games.presenting import Menu
from bot.store.records import Order
from bot.text.paging import Page

POINTER = "👉"
MUTED = "muted"
ORDERS = {
    Order.ALWAYS.value: ("Ask me at every chance", "Also after your own actions"),
    Order.ACTIONS.value: ("Ask me after my opponent's actions", "Their attacks and their effects"),
    Order.ATTACKS.value: ("Ask me only when attacked", "Pass on everything else"),
    MUTED: ("Don't ask me until my next turn", "Blocks and forced choices are still asked"),
}


def controls(duel: Duel, seat: int, draft: Draft) -> list[Row]:
    if duel.state is None:
        practice = Button("Play the computer", custom_id("practice", duel.record.terms.game), Style.SUCCESS)
        return [[practice if duel.record.terms.lesson else board.rematch_button(duel), board.log_button(duel)]]
    rows = _Asking(duel, duel.state, seat, draft).rows() if seat in duel.deciders else []
    if (not rows or duel.state.window(seat) is not None) and not draft.path and len(rows) < ROWS - 1 and not duel.step:
        rows.append(_orders(duel, seat))
    texts = Button("Card texts", custom_id("texts", duel.id))
    hinted = duel.against_computer and seat in duel.deciders and not duel.step
    # After a restart only a click can reach an ephemeral panel, and a practice has no board with My hand.
    stranded = not duel.progress(seat).by_dm and seat not in duel.deciders
    return [
        *rows,
        [
            *[Button("Hint", custom_id("hint", duel.id))] * hinted,
            *[Button("Refresh", custom_id("refresh", duel.id, seat))] * stranded,
            texts,
            board.log_button(duel),
            board.surrender_button(duel),
        ],
    ]


def question_first(duel: Duel, seat: int, draft: Draft) -> list[Row]:
    """The controls that ask once before a complete move, if its last option wants that."""
    assert duel.state is not None
    before = Draft(draft.path[:-1])
    asking = _Asking(duel, duel.state, seat, before)
    label = None if asking.choice.some else asking.menu.labels[draft.path[-1]]
    if label is None or not label.confirm or duel.step:
        return []
    yes = Button(f"{label.text} anyway", asking.id("sure", draft), Style.DANGER)
    return [[Button(label.confirm, "caption", disabled=True)], [yes, Button("Back", asking.id("show", before))]]


def _orders(duel: Duel, seat: int) -> Select:
    progress = duel.progress(seat)
    current = MUTED if progress.muted else progress.order.value
    options = [Option(label, value, detail) for value, (label, detail) in ORDERS.items()]
    return Select(f"Standing order: {ORDERS[current][0]}", custom_id("order", duel.id, seat), options)


def _marked(menu: Menu, choice: Choice, pick: str) -> Menu:
    """Points at a lesson's next pick, and at the menu that holds it."""
    wanted = members(pick) if choice.some else [pick]
    pairs = list(zip(choice.options, menu.labels, strict=True))
    groups = {label.group for option, label in pairs if option in wanted and not label.button}
    labels = [
        replace(
            label,
            text=f"{POINTER} {label.text}" if option in wanted else label.text,
            group=f"{POINTER} {label.group}" if label.group and label.group in groups else label.group,
        )
        for option, label in pairs
    ]
    question = f"{POINTER} {menu.question}" if groups & {""} or (choice.some and wanted) else menu.question
    return Menu(question, labels, menu.empty if wanted else f"{POINTER} {menu.empty}")


class _Asking:
    """One pick of an open decision."""

    def __init__(self, duel: Duel, state: State[Any], seat: int, draft: Draft) -> None:
        picks = draft.picks(state, seat)
        choice = state.choices(seat, picks)
        assert choice is not None
        self.choice: Choice = choice
        self.menu: Menu = duel.edition.narrator.menu(duel.view(seat), picks, choice)
        if duel.step is not None:
            self.menu = _marked(self.menu, choice, duel.step.move[len(picks)])
        self._address = (duel.id, seat, duel.progress(seat).decision)
        self._draft = draft
        self._back = [Button("Back", self.id("show", draft.back(state, seat)))] if picks else []

    def id(self, verb: str, draft: Draft, *more: object) -> str:
        return custom_id(verb, *self._address, draft, *more)

    def rows(self) -> list[Row]:
        menus, buttons, pages = self._some_of(*self.choice.some) if self.choice.some else self._one_of()
        if pages > 1:
            page = self._draft.page % pages
            turned = replace(self._draft, page=(page + 1) % pages)
            buttons.append(Button(f"More ({page + 1} / {pages})", self.id("show", turned)))
        buttons += self._back
        return [*menus, buttons] if buttons else [*menus]

    def _one_of(self) -> tuple[list[Select], list[Button], int]:
        groups: dict[str, list[int]] = {}
        buttons = []
        for position, label in enumerate(self.menu.labels):
            if label.button:
                buttons.append(Button(label.text, self.id("pick", self._draft.then(position)), Style.PRIMARY))
            else:
                groups.setdefault(label.group, []).append(position)
        menus = [
            Select(group or self.menu.question, self.id("pick", self._draft, number), self._options(positions))
            for number, (group, positions) in enumerate(groups.items())
        ]
        return menus, buttons, max((self._page(positions).count for positions in groups.values()), default=1)

    def _some_of(self, least: int, most: int) -> tuple[list[Select], list[Button], int]:
        everything = list(range(len(self.menu.labels)))
        options, pages, draft = self._options(everything), self._page(everything).count, self._draft
        none = Button(self.menu.empty, self.id("pick", draft.then(0)), Style.PRIMARY)
        if pages == 1:
            most = min(most, len(options))
            menu = Select(self.menu.question, self.id("pick", draft, 0), options, max(least, 1), most)
            return [menu] if most else [], [] if least else [none], 1
        count = draft.ticked.bit_count()
        menu = Select(self.menu.question, self.id("tick", draft), options, 0, len(options))
        wanted = str(most) if least == most else f"{least} to {most}"
        ready = least <= count <= most
        label = f"Done ({count} chosen)" if ready else f"{count} chosen of {wanted}"
        done = Button(label, self.id("pick", draft.then(draft.ticked)), Style.PRIMARY, disabled=not ready)
        return [menu], [none if ready and not count else done], pages

    def _page(self, positions: list[int]) -> Page:
        return Page.wrapped(self._draft.page, len(positions), MENU_OPTIONS)

    def _options(self, positions: list[int]) -> list[Option]:
        labels, ticked = self.menu.labels, self._draft.ticked
        # The playground's page carries a selection into the next menu if the same value is there, and then takes no
        # click on it. So each value also names its decision and pick.
        tag = f"{self._address[-1]}.{len(self._draft.path)}"
        return [
            Option(labels[position].text, f"{position}@{tag}", labels[position].detail, bool(ticked >> position & 1))
            for position in self._page(positions).of(positions)
        ]
