"""The question of a panel, and its legal moves as buttons, for any game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.chat.api.content import MENU_OPTIONS, ROW_BUTTONS, Button, Option, Row, Select, Style, custom_id
from bot.chat.screens import card_texts
from bot.chat.screens.draft import Draft, bits
from bot.chat.screens.offers import Offer, Pick, Tap, notes_of
from bot.duels import script
from bot.duels.duel import Duel
from bot.engine.moves import Move, members
from bot.games.presenting import BUTTON_WIDTH, Label
from bot.text import clip, listing

POINTER = "👉"
COMPONENTS, CHARACTERS = 28, 1700
"""The moves' share of a message."""


def controls(
    duel: Duel, seat: int, draft: Draft, wanted: Move | None = None, components: int = COMPONENTS
) -> list[str | Row]:
    """For a deciding seat. The way to the `wanted` move is marked. A complete draft is one that asks first."""
    assert duel.state is not None
    if draft.choice(duel.state, seat) is None:
        return question_first(duel, seat, draft, wanted)
    return _Asking(Pick(duel, seat, draft), wanted).blocks(components)


def question_first(duel: Duel, seat: int, draft: Draft, wanted: Move | None = None) -> list[str | Row]:
    """The question to ask once before a complete move. Nothing, unless one of its options wants that."""
    assert duel.state is not None
    if duel.step is not None:
        return []
    for length, number in enumerate(draft.path):
        pick = Pick(duel, seat, Draft(draft.path[:length]))
        if pick.choice.some is None and (label := pick.menu.labels[number]).confirm:
            asking = _Asking(pick, wanted)
            text = f"{label.text} anyway" if label.button else "Do it anyway"
            marked = asking.leads_there(draft)
            yes = Button(_marked(text, marked), asking.id("sure", draft), Style.DANGER)
            back = _marked("Back", wanted is not None and not marked)
            return [f"**{label.confirm}**", [yes, Button(back, asking.id("show", draft.back(duel.state, seat)))]]
    return []


@dataclass(frozen=True)
class _Sheet:
    """One page of offers."""

    folder: str
    offers: Sequence[Offer]

    @property
    def taps(self) -> list[Tap]:
        return [tap for offer in self.offers for tap in offer.taps]


class _Asking:
    """One pick of an open decision."""

    def __init__(self, pick: Pick, wanted: Move | None) -> None:
        self._pick, self._draft, self._wanted = pick, pick.draft, wanted
        self._duel, self._state, self._seat = pick.duel, pick.state, pick.seat
        self._decision = pick.duel.progress(pick.seat).decision

    def id(self, verb: str, draft: Draft, *more: object) -> str:
        return custom_id(verb, self._duel.id, self._seat, self._decision, draft, *more)

    def leads_there(self, draft: Draft) -> bool:
        """Whether it is the wanted move, or its beginning."""
        if self._wanted is None or draft.answering:
            return False
        return script.begins(draft.picks(self._state, self._seat), self._wanted)

    def blocks(self, components: int) -> list[str | Row]:
        if self._pick.needs_menu:
            return self._several()
        taps = self._pick.taps
        if self._draft.answering and not self._draft.path:
            taps = [tap for tap in taps if tap.label.answers]
        last, own_answer = [tap for tap in taps if tap.label.button], self._own_answer()
        sheets = self._sheets([tap for tap in taps if not tap.label.button], len(last) + len(own_answer), components)
        number = self._draft.page % len(sheets)
        sheet, best = sheets[number], self._best([*last, *(tap for sheet in sheets for tap in sheet.taps)])
        wanted_on = next((page for page, it in enumerate(sheets) if best in it.taps), 0 if best else None)
        blocks: list[str | Row] = [*self._question(sheet.folder, taps)]
        for offer in sheet.offers:
            blocks += [*offer.lines, *_rows([self._button(tap, tap is best) for tap in offer.taps])]
        closing = self._turning(sheets, number, wanted_on)
        if sheet.folder:
            elsewhere = self._wanted is not None and (wanted_on is None or sheets[wanted_on].folder != sheet.folder)
            closing.append(Button(_marked("Back", elsewhere), self.id("show", replace(self._draft, page=0))))
        else:
            between = [*notes_of(last), *card_texts.small([self._idle_cards()])]
            # Bright buttons would seem to belong to the last offer.
            blocks += between or ["-# Or:"] * bool(sheet.offers and sheets[-1].folder)
            closing = [*own_answer, *closing, *(self._button(tap, tap is best) for tap in last), *self._back()]
        return [*blocks, *_rows(closing)]

    def _question(self, folder: str, taps: list[Tap]) -> list[str]:
        if folder:
            return [f"**{self._pick.menu.folders.get(folder, f'{folder}: which one?')}**"]
        if self._draft.path or not self._draft.answering:
            return [f"**{self._pick.menu.question}**"]
        edition, cards = self._duel.edition, _answers(taps)
        names = listing([edition.game.catalogue[card].name for card in cards], "or")
        unread = cards if len(cards) == 1 and all(tap.label.card != cards[0] for tap in taps) else []
        texts = (line for card in unread for line in card_texts.text(edition, card))
        tell = [] if self._duel.against_computer else ["-# Your opponent can tell that you are asked."]
        return [f"**Which move comes first? You can then add {names}.**", *texts, *tell]

    def _idle_cards(self) -> str:
        """An answer's prompt leaves them out."""
        if self._draft.path or self._draft.answering or self._state.window(self._seat) is not None:
            return ""
        edition = self._duel.edition
        idle = [it.card for it in edition.narrator.held(self._duel.view(self._seat)) if it.why_not and not it.where]
        return f"Not now: {card_texts.names(edition, idle)}" if idle else ""

    def _own_answer(self) -> list[Button]:
        """A move that is made this way asks its player for an answer, whatever their standing order."""
        cards = _answers(self._pick.taps)
        if not cards or self._draft.answering or self._duel.step is not None:
            return []
        name = f"Combine with {self._duel.edition.game.catalogue[cards[0]].name}…"
        text = name if len(cards) == 1 and len(name) <= BUTTON_WIDTH else "Combine two moves…"
        return [Button(text, self.id("show", replace(self._draft, page=0, answering=True)))]

    def _sheets(self, taps: list[Tap], closing: int, components: int) -> list[_Sheet]:
        """The first pages have the options of no folder. Each folder's follow."""
        folders: dict[str, list[Tap]] = {"": []}
        for tap in taps:
            folders.setdefault("" if self._draft.answering else tap.label.folder, []).append(tap)
        closing += len(folders) - 1 + bool(self._back())
        sheets = []
        for folder, inside in sorted(folders.items()):
            buttons = 1 if folder else closing
            offers = self._pick.offers(inside, components - _components(buttons))
            pages = list(_pages(offers, components - _components(buttons)))
            if len(pages) > 1:
                pages = list(_pages(offers, components - _components(buttons + 1)))
            sheets += [_Sheet(folder, page) for page in pages]
        return sheets

    def _turning(self, sheets: list[_Sheet], number: int, wanted_on: int | None) -> list[Button]:
        """To the next page, and into the folders."""
        folders = [sheet.folder for sheet in sheets]
        here, there = folders[number], None if wanted_on is None else folders[wanted_on]
        first, count = folders.index(here), folders.count(here)
        on_the_way = there == here and self._best(sheets[wanted_on or 0].taps) is not None and wanted_on != number
        buttons = self._more(number - first, count, on_the_way, first)
        for folder in dict.fromkeys(filter(None, folders)) if not here else ():
            opened = self.id("show", replace(self._draft, page=folders.index(folder)))
            buttons.append(Button(_marked(f"{folder}…", folder == there), opened, Style.PRIMARY))
        return buttons

    def _more(self, page: int, count: int, marked: bool, first: int = 0) -> list[Button]:
        turned = self.id("show", replace(self._draft, page=first + (page + 1) % count))
        return [Button(_marked(f"More ({page + 1} / {count})", marked), turned)] if count > 1 else []

    def _back(self) -> list[Button]:
        if not (self._draft.path or self._draft.answering):
            return []
        astray = self._wanted is not None and not self.leads_there(self._draft)
        return [Button(_marked("Back", astray), self.id("show", self._draft.back(self._state, self._seat)))]

    def _best(self, taps: list[Tap]) -> Tap | None:
        """The one that goes furthest toward the wanted move."""
        return max((tap for tap in taps if self.leads_there(tap.draft)), key=lambda t: len(t.draft.path), default=None)

    def _button(self, tap: Tap, marked: bool) -> Button:
        label = tap.label
        alone = len(self._pick.taps) == 1 and self._state.window(self._seat) is None
        plain = label.unwise or (label.button and not alone)
        style = Style.SECONDARY if plain else Style.SUCCESS if label.strong else Style.PRIMARY
        text = clip(label.text, BUTTON_WIDTH)
        return Button(_marked(text if tap.whole else text.rstrip("…") + "…", marked), self.id("pick", tap.draft), style)

    def _several(self) -> list[str | Row]:
        """A menu, and buttons for the likeliest picks. A list of several pages is ticked off, and ends with Done."""
        pick, draft = self._pick, self._draft
        assert pick.choice.some is not None
        (least, most), labels, best = pick.choice.some, pick.menu.labels, self._best(pick.taps)
        pages = self._menu_pages()
        number = draft.page % len(pages)
        shown = pages[number]
        wanted = None
        if self._wanted is not None and best is None and self.leads_there(draft):
            wanted = bits(map(pick.choice.options.index, members(self._wanted[len(draft.path)])))
        due = 0 if wanted is None else wanted ^ draft.ticked
        caption = _marked("Choose one or more" if least <= 1 else f"Choose {least}", bool(due & bits(shown)))
        options = [self._option(position, wanted or 0) for position in shown]
        buttons = [self._button(tap, tap is best) for tap in pick.taps]
        if len(pages) == 1:
            menu = Select(caption, self.id("pick", draft, 0), options, max(least, 1), min(most, len(options)))
        else:
            menu = Select(caption, self.id("tick", draft, shown.start, shown.stop), options, 0, len(options))
            count = draft.ticked.bit_count()
            ready = max(least, 1) <= count <= most
            needed = str(most) if least == most else f"{max(least, 1)} to {most}"
            text = _marked(f"Done ({count} chosen)", wanted == draft.ticked) if ready else f"{count} chosen of {needed}"
            done = Button(text, self.id("pick", draft.then(draft.ticked), "done"), Style.PRIMARY, disabled=not ready)
            buttons += [done, *self._more(number, len(pages), bool(due) and not due & bits(shown))]
        texts = dict.fromkeys("\n".join(self._written(labels[position])) for position in shown)
        notes = notes_of(pick.taps)
        return [f"**{pick.menu.question}**", *filter(None, texts), *notes, menu, *_rows([*buttons, *self._back()])]

    def _menu_pages(self) -> list[range]:
        pages, start, used = [], 0, 0
        for position, label in enumerate(self._pick.menu.labels):
            size = len(label.text) + sum(len(line) + 1 for line in self._written(label))
            if position > start and (position - start == MENU_OPTIONS or used + size > CHARACTERS):
                pages.append(range(start, position))
                start, used = position, 0
            used += size
        return [*pages, range(start, len(self._pick.menu.labels))]

    def _written(self, label: Label) -> list[str]:
        """What stands above a menu about one of its options. A phone cuts a menu's own second lines short."""
        edition = self._duel.edition
        if label.card:
            return [label.heading or card_texts.title(edition, label.card), *card_texts.text(edition, label.card)]
        return notes_of([Tap(label, self._draft, whole=False)])

    def _option(self, position: int, wanted: int) -> Option:
        # The playground's page carries a selection into the next menu if the same value is there, and then takes no
        # click on it. So each value also names its decision and pick.
        value = f"{position}@{self._decision}.{len(self._draft.path)}"
        text = _marked(self._pick.menu.labels[position].text, bool(wanted >> position & 1))
        return Option(text, value, chosen=bool(self._draft.ticked >> position & 1))


def _answers(taps: list[Tap]) -> list[str]:
    return list(dict.fromkeys(card for tap in taps for card in tap.label.answers))


def _marked(text: str, marked: bool) -> str:
    return f"{POINTER} {text}" if marked else text


def _components(buttons: int) -> int:
    return buttons + -(-buttons // ROW_BUTTONS)


def _rows(buttons: list[Button]) -> list[Row]:
    return [buttons[start : start + ROW_BUTTONS] for start in range(0, len(buttons), ROW_BUTTONS)]


def _pages(offers: list[Offer], components: int) -> Iterator[list[Offer]]:
    """There is always one. An offer that no page holds is split, and each part has its heading."""
    page: list[Offer] = []
    waiting = offers[::-1]
    while waiting:
        offer = waiting.pop()
        if not _fits([offer], components) and (middle := len(offer.taps) // 2):
            waiting += [Offer(offer.heading, offer.taps[middle:]), Offer(offer.heading, offer.taps[:middle])]
        elif page and not _fits([*page, offer], components):
            yield page
            page = [offer]
        else:
            page.append(offer)
    yield page


def _fits(offers: list[Offer], components: int) -> bool:
    return sum(it.components for it in offers) <= components and sum(it.characters for it in offers) <= CHARACTERS
