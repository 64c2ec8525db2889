"""The picks that aim a card or an ability, and pay for it. Their words come from its effects."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from bot.engine.moves import Choice, Move, members, some_of
from bot.games.faith.cards import verbs
from bot.games.faith.cards.routines import Routine
from bot.games.faith.cards.selectors import ACard, OnField
from bot.games.faith.cards.text import KEYWORDS, signed
from bot.games.faith.rules import costs, reach, selecting
from bot.games.faith.rules.field import stats
from bot.games.faith.rules.table import PLAYERS, Link
from bot.games.faith.wording import aim_words
from bot.games.faith.wording.aim_words import Words
from bot.games.faith.wording.forecast import Trial
from bot.games.faith.wording.outlook import Outlook
from bot.games.faith.wording.words import groups, named
from bot.games.presenting import Label, Menu
from bot.games.words import fitting
from bot.text import counted, listing

_MOST_TAGS = 5
_ZONES = {
    "battle": ("{name} to the Battle Zone", "To the Battle Zone"),
    "preparation": ("{name} to Preparation", "To Preparation"),
}
_COSTS = ("offering", "forfeit", "payment")


def own_loss(outlook: Outlook, card: str, destroyed: Sequence[str]) -> str:
    """The question before a card that destroys nothing but its player's own."""
    if not destroyed or not all(map(outlook.owns, destroyed)):
        return ""
    lost = outlook.field.name(destroyed[0]) if len(destroyed) == 1 else "cards"
    return f"{outlook.name(card)} would destroy only your own {lost}. Go on?"


class Aims:
    """For one link before it is aimed. `cost` is its Wisdom after discounts. `earlier` are the picks made for it."""

    def __init__(self, outlook: Outlook, link: Link, routine: Routine, cost: int = 0) -> None:
        self._outlook, self._field, self._link = outlook, outlook.field, link
        self.card, self.routine, self.cost = outlook.pool.cards[link.card], routine, cost

    def trial(self, *picks: str) -> Trial:
        """A target that is still to be picked is taken to be none."""
        count = len(self.routine.targets)
        return self._outlook.forecast.trial(structs.replace(self._link, targets=(*picks, "", "")[:count]))

    def question(self, kind: str, earlier: Move = ()) -> str:
        """What follows the card's name and a colon."""
        effect = aim_words.effect_on(self.routine, len(earlier))
        match kind:
            case "payment":
                return "how do you pay?"
            case "forfeit":
                return "which card do you discard?"
            case "fallen":
                return "who leaves the Sea?" if isinstance(effect, verbs.Send) else "who comes back?"
            case "zone":
                return f"where does {self._outlook.name(earlier[0].partition(':')[2])} go?"
        question, number = self._words(kind, earlier).question, getattr(effect, "amount", 0)
        if isinstance(effect, verbs.Counted):
            if effect.per == OnField(side="its") and type(effect) in aim_words.BY_THEIR_HEROES:
                question = aim_words.BY_THEIR_HEROES[type(effect)]
            else:
                number = self._amount(effect, self._outlook.seat)
        return question.format(
            n=number,
            cards=counted(number, "card"),
            bonus=self._bonus(effect, earlier),
            keyword=KEYWORDS[effect.keyword] if isinstance(effect, verbs.Give) else "",
            earlier=self._field.name(earlier[0]) if earlier else "",
        )

    def effect(self, kind: str, pick: str) -> str:
        """What a card with one kind of target does to the one picked, to follow the card's name and a colon."""
        tags = members(pick)
        if kind != "card":
            text = self._label(kind, pick, ()).text
        elif tags:
            who = self._field.name(pick) if len(tags) == 1 else listing(tags) if len(tags) <= _MOST_TAGS else "Heroes"
            text = self._pattern(kind, tags, ()).format(who=who)
        else:
            text = "no target"
        return text[0].lower() + text[1:]

    def prices(self) -> str:
        """Of a Sin: the way to pay with the most Wisdom, and any with the least."""
        table = self._outlook.table
        ways = costs.sin_payments(table, table.sides[self._outlook.seat], self.card, self.cost)
        return ", or ".join(self._price(wisdom, " + ") for wisdom in dict.fromkeys([ways[0], ways[-1]]))

    def menu(self, earlier: Move, choice: Choice, first_kind: str = "") -> Menu:
        """`first_kind` is that of the first of the `earlier` picks."""
        question = self.question(choice.kind, earlier)
        if choice.kind in _COSTS and len(self.routine.targets) == 1:
            question = f"{self.effect(first_kind, earlier[0])}; {question}"
        question = f"{self.card.name}: {question}"
        labels = [self._label(choice.kind, option, earlier, first_kind) for option in choice.options]
        if self._outlook.question.card and all(label.confirm for label in labels):
            labels = [replace(label, confirm="") for label in labels]  # a trigger leaves no way out
        sensible = [option for option, label in zip(choice.options, labels, strict=True) if not label.unwise]
        several = groups(sensible or choice.options) if choice.some else {}
        most = choice.some[1] if choice.some else 0
        shortcuts = {pick: self._pieces(choice.kind, it, earlier) for pick, it in several.items() if len(it) <= most}
        return Menu(question, labels, empty="Nobody", shortcuts=shortcuts)

    def _amount(self, effect: verbs.Counted, player: int) -> int:
        link = structs.replace(self._link, targets=(PLAYERS[player],))
        return reach.amount(self._outlook.table, link, effect, player)

    def _bonus(self, effect: verbs.Effect | None, earlier: Move) -> str:
        bonus = aim_words.bonus_of(effect)
        if bonus and isinstance(effect, verbs.Boost) and effect.per:
            times = selecting.count(self._outlook.table, self._link, effect.per, stats)
            bonus = bonus[0] * times, bonus[1] * times
        return signed(bonus) if bonus else ""

    def _words(self, kind: str, earlier: Move) -> Words:
        effect = aim_words.effect_on(self.routine, len(earlier))
        match kind:
            case "player":
                return aim_words.for_player(effect)
            case "queued":
                return aim_words.REDIRECT if isinstance(effect, verbs.Redirect) else aim_words.CANCEL
            case "offering":
                return aim_words.OFFERING
            case "base":
                return aim_words.BASE
        words, target = aim_words.for_piece(effect, len(earlier)), self.routine.targets[len(earlier)]
        # A card that asks for one of its player's own Heroes is meant to be used on it.
        return words._replace(meant_for="") if isinstance(target, ACard) and target.side == "your" else words

    def _label(self, kind: str, option: str, earlier: Move, first_kind: str = "") -> Label:
        match kind:
            case "player":
                return self._player(option)
            case "queued":
                return self._queued(option)
            case "fallen":
                return self._fallen(option)
            case "zone":
                name = self._outlook.name(earlier[0].partition(":")[2])
                whole, short = _ZONES[option]
                return Label(fitting(whole.format(name=name), short))
            case "forfeit":
                return self._outlook.card_label(option, "Discard {name}")
            case "payment":
                return self._payment(int(option), earlier, first_kind)
        return self._pieces(kind, [option], earlier)

    def _player(self, option: str) -> Label:
        effect, seat, player = aim_words.effect_on(self.routine, 0), self._outlook.seat, PLAYERS.index(option)
        words, number = self._words("player", ()), 0
        if isinstance(effect, verbs.Counted):
            number = self._amount(effect, player)
        text = (words.yours if player == seat else words.theirs).format(n=number)
        if self.trial(option).wins(seat):
            return Label(f"{text}: you win", strong=True)
        if isinstance(effect, verbs.Draw) and player != seat and number >= self._outlook.foe.deck:
            return Label(f"{text}: their deck runs out")
        return Label(text, unwise=words.is_unwise(player == seat))

    def _queued(self, option: str) -> Label:
        queue, words = self._outlook.view.queue, self._words("queued", ())
        place, link = next(pair for pair in enumerate(queue, 1) if pair[1].id == option)
        pattern, name = words.yours if link.seat == self._outlook.seat else words.theirs, self._outlook.name(link.card)
        twice = sum((other.seat, other.card) == (link.seat, link.card) for other in queue) > 1
        whole = pattern.format(who=f"{name} ({place})" if twice else name)
        label = named(f"Card {place} of the queue is {name}.", whole, pattern.format(who=f"card {place}"))
        return replace(label, unwise=words.is_unwise(link.seat == self._outlook.seat))

    def _fallen(self, option: str) -> Label:
        sea, _, card = option.partition(":")
        title, name = self._outlook.title(card), self._outlook.name(card)
        heading = f"{title}, from your Sea" if sea == f"sea{self._outlook.seat}" else f"{title}, from their Sea"
        if isinstance(aim_words.effect_on(self.routine, 0), verbs.Send):
            return Label(fitting(f"Choose {name}", "Choose it"), heading=heading, card=card)
        return Label(fitting(f"Bring back {name}", "Bring it back"), heading=heading, card=card)

    def _price(self, wisdom: int, joint: str) -> str:
        table = self._outlook.table
        toll = costs.toll(table, table.sides[self._outlook.seat], self.card)
        faith = self._outlook.pool.rules.sin_faith + toll + self.cost - wisdom
        return f"{wisdom} Wisdom{joint}{faith} Faith" if wisdom else f"{faith} Faith"

    def _payment(self, wisdom: int, earlier: Move, first_kind: str) -> Label:
        """The last tap of a Sin, so it carries what there is to say of the target."""
        text = f"Play: {self._price(wisdom, ', ')}"
        if len(self.routine.targets) != 1 or not earlier[0]:
            return Label(text)
        if first_kind != "card":
            return Label(text, unwise=self._label(first_kind, earlier[0], ()).unwise)
        tags = members(earlier[0])
        return Label(text, note=self._remark(tags, ()), unwise=self._pieces(first_kind, tags, ()).unwise)

    def _pattern(self, kind: str, tags: Sequence[str], earlier: Move) -> str:
        """With "{who}" left to fill in."""
        words, tag, pieces = self._words(kind, earlier), tags[0], self._field.pieces
        pattern, after = words.yours if self._outlook.owns(tag) else words.theirs, ""
        if "{after}" in pattern:
            trial = self.trial(*earlier, some_of(tags))
            changed = trial.boosted().get(tag) or (tag in pieces and pieces[tag].stats)
            if len(tags) > 1:
                pattern = pattern.replace(" → ", ": ")
                after = self._bonus(aim_words.effect_on(self.routine, len(earlier)), earlier)
            else:
                after = "dies" if tag in trial.destroyed() else f"{changed[0]}/{changed[1]}" if changed else ""
        effect = aim_words.effect_on(self.routine, len(earlier))
        keyword = KEYWORDS[effect.keyword] if isinstance(effect, verbs.Give) else ""
        return pattern.format(who="{who}", after=after, keyword=keyword)

    def _pieces(self, kind: str, tags: Sequence[str], earlier: Move) -> Label:
        words, pattern, own = (
            self._words(kind, earlier),
            self._pattern(kind, tags, earlier),
            self._outlook.owns(tags[0]),
        )
        if len(tags) > 1:
            if len(set(map(self._outlook.owns, tags))) > 1:
                pattern = "Choose {who}"
            label = Label(fitting(*(pattern.format(who=who) for who in ("+".join(tags), f"{len(tags)} Heroes"))))
        else:
            label = self._field.button(tags[0], pattern)
            if not label.note:
                # Beside the new stats, the present ones would read as a second change.
                label = replace(label, detail=self._field.details(tags[0], stats="{after}" not in words.yours))
        if kind != "card" or isinstance(aim_words.effect_on(self.routine, 0), verbs.Copy):
            return label
        note = " ".join(filter(None, [label.note, self._remark(tags, earlier)]))
        destroyed = self.trial(*earlier, some_of(tags)).destroyed()
        if words.question != aim_words.DESTROY.question:
            unwise = any(words.is_unwise(self._outlook.owns(tag)) for tag in tags)
            return replace(label, note=note, unwise=unwise, strong=not own and tags[0] in destroyed and len(tags) == 1)
        return replace(
            label,
            note=note,
            strong=not own and tags[0] in destroyed,
            unwise=all(map(self._outlook.owns, destroyed)) and (own or not self._leaves(tags[0], earlier)),
            confirm=own_loss(self._outlook, self.card.id, destroyed),
        )

    def _leaves(self, tag: str, earlier: Move) -> bool:
        return tag in self.trial(*earlier, tag).tags("spared")

    def _remark(self, tags: Sequence[str], earlier: Move) -> str:
        """What aiming at them comes to, beyond the button's own words."""
        trial, field = self.trial(*earlier, some_of(tags)), self._field
        words, destroyed = self._words("card", earlier), trial.destroyed()
        if words.question == aim_words.DESTROY.question:
            if spared := [tag for tag in tags if tag not in destroyed]:
                return f"It cannot destroy {listing(spared)}."
        elif chosen := [field.name(tag) for tag in tags if tag in destroyed]:
            return "" if "{after}" in words.yours else f"If chosen, it destroys {listing(chosen)}."
        elif unfused := trial.tags("unfused"):
            return f"{listing(unfused)} has no Legendary to fuse with."
        others = [tag for tag in destroyed if tag not in tags and (tag in field.pieces or "Destroy" in words.yours)]
        if others:
            return f"Aimed at {listing(tags)}, it also destroys {listing(others)}."
        changes_fight = trial.boosted() or trial.tags("given", "shielded", "wounded")
        then = self._outlook.forecast.at(trial)
        fights = self._outlook.fights(then, tags[0]) if changes_fight else []
        return f"On {tags[0]}: {fights[0]}" if fights else ""
