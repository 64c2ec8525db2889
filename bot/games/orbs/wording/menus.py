"""The words for each pick. Every option says what it will do."""

from bot.engine.moves import Choice, Move
from bot.games.orbs.cards.kinds import Character
from bot.games.orbs.rules.options import CARD, END, ORB
from bot.games.orbs.rules.pool import Pool
from bot.games.orbs.view import Hit, Preview, View
from bot.games.orbs.wording.board import piece_at, piece_facts, piece_name, spot
from bot.games.presenting import Label, Menu
from bot.games.words import Catalogue
from bot.text import clip, counted

_LONGEST = 100


class Menus:
    def __init__(self, catalogue: Catalogue, pool: Pool, view: View) -> None:
        assert view.secrets is not None, "only a seat is asked"
        self._catalogue, self._view, self._seat = catalogue, view, view.secrets.seat
        self._cards = pool.cards
        self._side = view.sides[self._seat]
        self._costs = {held.card: held.cost for held in view.secrets.hand}
        self._previews = {preview.move: preview for preview in view.secrets.previews}

    def menu(self, picks: Move, choice: Choice) -> Menu:
        if choice.kind == "place":
            return Menu("Where does your Soul start?", [Label(f"Soul on {square}") for square in choice.options])
        if choice.kind == "draw":
            return Menu("What do you draw?", [self._draw(option) for option in choice.options])
        if choice.kind == "act":
            return Menu("What do you do?", [self._action(option, choice) for option in choice.options])
        what = picks[0].partition(":")[2]
        previews = [self._previews[picks[0], square] for square in choice.options]
        if choice.kind == "move":
            piece = piece_at(self._view, what)
            labels = [self._aimed(self._way(what, preview), preview) for preview in previews]
            return Menu(f"Move {piece_name(self._catalogue, piece)}: where to?", labels)
        card = self._catalogue[what]
        if card.type == "spell":
            return Menu(f"Cast {card.name}: on which character?", [self._host(preview) for preview in previews])
        return Menu(f"Bring in {card.name}: where?", [self._aimed(spot(it.squares), it) for it in previews])

    def _draw(self, option: str) -> Label:
        side = self._side
        if option == CARD:
            source = f"{side.deck} in the deck" if side.deck else f"reshuffles {len(side.discard)}"
            return Label(f"Draw a card ({source})", button=True)
        if option == ORB:
            return Label(f"Take an Orb (to hold {side.orbs + 1})", button=True)
        return Label("Draw nothing", button=True)

    def _action(self, option: str, choice: Choice) -> Label:
        if option == END:
            unused = any(other.startswith("attack:") for other in choice.options)
            return Label("End turn", button=True, confirm="You can still attack. End your turn?" if unused else "")
        verb, _, what = option.partition(":")
        if verb == "attack":
            attacker, target = (piece_at(self._view, square) for square in what.split(":"))
            hit = self._previews[option,].hits[0]
            outcome = f"{self._victim(hit)} guards, " if hit.guarded else ""
            text = f"{piece_name(self._catalogue, attacker)} hits {piece_name(self._catalogue, target)}"
            detail = "" if attacker.attacked else "It cannot move afterwards."
            return Label(clip(f"{text}: {outcome}{_outcome(hit)}", _LONGEST), detail, "Attack")
        if verb == "play":
            card, cost = self._catalogue[what], self._costs[what]
            text = f"{card.name}: {counted(cost, 'Orb') if cost else 'free'}"
            printed = self._cards[what]
            kind = f"{printed.attack}/{printed.health}" if isinstance(printed, Character) else "Spell"
            return Label(text, clip(f"{kind} · {' '.join(card.text.splitlines())}", _LONGEST), "Bring in a card")
        piece = piece_at(self._view, what)
        reachable = (it for move, it in self._previews.items() if move[0] == option)
        victims = dict.fromkeys(self._victim(hit) for preview in reachable for hit in preview.hits)
        detail = f"Can move to hit {', '.join(victims)}" if victims else piece_facts(self._catalogue, piece)
        group = f"Move ({counted(self._view.steps_left, 'step')} left)"
        return Label(f"Move {piece_name(self._catalogue, piece)}", clip(detail, _LONGEST), group)

    def _way(self, start: str, preview: Preview) -> str:
        """Such as "d4 (forward, right)", as the card's owner sees it."""
        to, sign = preview.squares[0], -1 if self._seat else 1
        forward, right = sign * (int(to[1:]) - int(start[1:])), sign * (ord(to[0]) - ord(start[0]))
        parts = [
            f"{abs(far)} {ahead if far > 0 else behind}"
            for far, ahead, behind in ((forward, "forward", "back"), (right, "right", "left"))
            if far
        ]
        return f"{spot(preview.squares)} ({', '.join(parts)})"

    def _host(self, preview: Preview) -> Label:
        assert preview.stats is not None
        piece = piece_at(self._view, preview.squares[0])
        attack, health = preview.stats
        change = "stays" if preview.stats == (piece.attack, piece.health) else "becomes"
        return self._aimed(f"{piece_name(self._catalogue, piece)} {change} {attack}/{health}", preview)

    def _aimed(self, lead: str, preview: Preview) -> Label:
        """Adds what the card could hit from there, the Soul first."""
        if not preview.hits:
            return Label(f"{lead}: nothing to hit" if preview.stats and preview.stats[0] else lead)
        hits = sorted(preview.hits, key=lambda hit: not hit.soul)
        verb = "can hit" if preview.ready else "next turn could hit"
        victims = list(dict.fromkeys(map(self._victim, hits)))
        text = f"{lead}: {verb} {', '.join(victims)}"
        if len(text) > _LONGEST:
            text = f"{lead}: {verb} {victims[0]} and {len(victims) - 1} more"
        detail = "; ".join(dict.fromkeys(f"{hit.square}: {_outcome(hit)}" for hit in hits))
        return Label(clip(text, _LONGEST), clip(detail, _LONGEST))

    def _victim(self, hit: Hit) -> str:
        return piece_name(self._catalogue, piece_at(self._view, hit.square))


def _outcome(hit: Hit) -> str:
    if hit.soul:
        return f"1 hit, {hit.left} more to win" if hit.left else "wins the duel"
    return f"{hit.damage} damage, {f'leaves {hit.left}' if hit.left else 'eliminates'}"
