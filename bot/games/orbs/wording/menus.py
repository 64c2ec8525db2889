"""The words for each pick. Every option says what it will do."""

from collections.abc import Sequence

from bot.engine.moves import Choice, Move
from bot.games.orbs.cards.kinds import Character
from bot.games.orbs.rules.grid import STEPS
from bot.games.orbs.rules.options import CARD, END, ORB
from bot.games.orbs.rules.pool import Pool
from bot.games.orbs.view import Hit, Preview, View
from bot.games.orbs.wording.board import piece_at, piece_name, spot, threats
from bot.games.presenting import Label, Menu
from bot.games.words import Catalogue, fitting
from bot.text import counted, listing


class Menus:
    def __init__(self, catalogue: Catalogue, pool: Pool, view: View) -> None:
        assert view.secrets is not None, "only a seat is asked"
        self._catalogue, self._view, self._seat = catalogue, view, view.secrets.seat
        self._cards = pool.cards
        self._side = view.sides[self._seat]
        self._costs = {held.card: held.cost for held in view.secrets.hand}
        self._previews = {preview.move: preview for preview in view.secrets.previews}

    def menu(self, picks: Move, choice: Choice) -> Menu:
        orbs = counted(self._side.orbs, "Orb")
        if choice.kind == "place":
            return Menu("Where does your Soul start?", [Label(f"On {square}") for square in choice.options])
        if choice.kind == "draw":
            return Menu(f"{orbs} held. What do you take?", [self._draw(option, choice) for option in choice.options])
        if choice.kind == "act":
            question = f"{orbs} held. What now?" if len(choice.options) > 1 else "Nothing is left to do."
            return Menu(question, [self._action(option, choice) for option in choice.options])
        what = picks[0].partition(":")[2]
        previews = [self._previews[picks[0], square] for square in choice.options]
        if choice.kind == "move":
            labels = [self._aimed(f"To {spot(it.squares)}", it, counted(it.steps, "step")) for it in previews]
            return Menu(f"{self._name(what)}: where does it move?", labels)
        card = self._catalogue[what]
        if card.type == "spell":
            return Menu(f"{card.name}: who gets it?", [self._host(preview) for preview in previews])
        return Menu(
            f"{card.name}: where does it enter?", [self._aimed(f"On {spot(it.squares)}", it) for it in previews]
        )

    def _draw(self, option: str, choice: Choice) -> Label:
        if option == CARD:
            return Label("Draw a card", note="" if self._side.deck else "Drawing reshuffles your discard pile.")
        if option == ORB:
            return Label("Take an Orb")
        ways = [words for way, words in ((CARD, "draw a card"), (ORB, "take an Orb")) if way in choice.options]
        return Label("Draw nothing", button=True, confirm=f"You can still {listing(ways, 'or')}. Draw nothing?")

    def _action(self, option: str, choice: Choice) -> Label:
        if option == END:
            return Label("End turn", button=True, confirm=self._unused(choice))
        verb, _, what = option.partition(":")
        if verb == "attack":
            attacker, target = what.split(":")
            return self._attack(attacker, target, self._previews[option,].hits[0])
        if verb == "play":
            return self._play(what)
        name = self._name(what)
        reachable = (it for move, it in self._previews.items() if move[0] == option and it.ready)
        victims = _victims([hit for preview in reachable for hit in preview.hits])
        note = f"After moving, {what} could hit {listing(victims, 'or')}." if victims else ""
        text = fitting(f"Move {name}", f"Move {what}")
        return Label(text, group="**Move** a card", heading=f"**{name}** moves where?", note=note)

    def _attack(self, attacker: str, target: str, hit: Hit) -> Label:
        heading, name = f"**{self._name(attacker)}** attacks", self._name(target)
        if hit.guarded:
            note = f"A Guard shields {name}: {_blow(hit, self._name(hit.square))}."
            text = f"Hit {target}: Guard takes {hit.damage}" if hit.left else f"Hit {target}: eliminates its Guard"
            return Label(text, heading=heading, note=note, strong=not hit.left)
        pattern = "Hit {whom} for {damage}: {left} left" if hit.left and not hit.soul else "Hit {whom}: {outcome}"
        whole, short = (
            pattern.format(whom=whom, damage=hit.damage, left=hit.left, outcome=_outcome(hit))
            for whom in (name, target)
        )
        text = fitting(whole, short)
        return Label(text, heading=heading, note="" if text == whole else name, strong=not hit.left)

    def _play(self, card: str) -> Label:
        printed, cost = self._cards[card], self._costs[card]
        name, price = printed.name, counted(cost, "Orb") if cost else "free"
        if isinstance(printed, Character):
            heading = f"**{name}** {printed.attack}/{printed.health} ({price}) enters where?"
            return Label(fitting(f"Bring in {name}", "Bring it in"), heading=heading, card=card)
        return Label(fitting(f"Cast {name}", "Cast it"), heading=f"**{name}** ({price}): who gets it?", card=card)

    def _unused(self, choice: Choice) -> str:
        """The question before a turn is thrown away. Leaving a safe Soul where it stands loses nothing."""
        view = self._view
        picks = [option.split(":") for option in choice.options]
        if attackers := list(dict.fromkeys(self._name(pick[1]) for pick in picks if pick[0] == "attack")):
            return f"You can still attack with {listing(attackers)}. End your turn?"
        if view.steps_left < STEPS or not view.may_enter or any(piece.attacked for piece in view.pieces):
            return ""
        movers = [piece_at(view, pick[1]) for pick in picks if pick[0] == "move"]
        may_move = any(not piece.soul or threats(view, self._seat) for piece in movers)
        may_play = any(pick[0] == "play" for pick in picks)
        if may_move and may_play:
            return "You can still bring in a card and take both steps. End your turn?"
        if may_play:
            return "You can still bring in a card. End your turn?"
        return "You still have both steps. End your turn?" if may_move else ""

    def _host(self, preview: Preview) -> Label:
        assert preview.stats is not None
        square, (attack, health) = preview.squares[0], preview.stats
        piece, name = piece_at(self._view, square), self._name(square)
        change = "" if preview.stats == (piece.attack, piece.health) else f" → {attack}/{health}"
        victims = listing(list(dict.fromkeys(self._name(hit.square) for hit in preview.hits)), "or")
        note = f"{square} can then hit {victims}." if preview.ready else f"{square} then threatens {victims}."
        return Label(fitting(f"On {name}{change}", f"On {square}{change}"), note=note if victims else "")

    def _aimed(self, lead: str, preview: Preview, group: str = "") -> Label:
        """Adds what the card could hit from there."""
        if not preview.hits:
            return Label(lead, group=group)
        hits, victims = sorted(preview.hits, key=lambda hit: not hit.soul), _victims(preview.hits)
        pattern = "{lead}: can hit {whom}" if preview.ready else "{lead}: threatens {whom}"
        whom = (", ".join(victims), f"{victims[0]} +{len(victims) - 1}")
        detail = "; ".join(dict.fromkeys(_blow(hit, self._name(hit.square)) for hit in hits))
        return Label(fitting(*(pattern.format(lead=lead, whom=it) for it in whom)), detail, group)

    def _name(self, square: str) -> str:
        return piece_name(self._catalogue, piece_at(self._view, square))


def _victims(hits: Sequence[Hit]) -> list[str]:
    """The Soul first, and the others by their squares."""
    soul = ["Soul"] if any(hit.soul for hit in hits) else []
    return [*soul, *dict.fromkeys(hit.square for hit in hits if not hit.soul)]


def _outcome(hit: Hit) -> str:
    if hit.soul:
        return f"{hit.left} more to win" if hit.left else "you win"
    return "eliminates"


def _blow(hit: Hit, victim: str) -> str:
    if hit.soul:
        return f"{victim}: {_outcome(hit)}"
    return f"{hit.damage} damage to {victim} ({hit.left} left)" if hit.left else f"eliminates {victim}"
