"""What a card, an attack or a fight will do if nobody answers, as far as a view tells."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from bot.games.faith.cards.vocabulary import Effect
from bot.games.faith.rules.pool import Pool
from bot.games.faith.view import LinkView, Note, PieceView, Stats, View


@dataclass(frozen=True)
class Blow:
    """What an attack would take from the defender's Faith."""

    direct: int
    """Through abilities, which no block stops."""
    strengths: dict[str, int]
    """By attacker."""
    open_ended: bool
    """A card that is still hidden adds to it."""

    @property
    def total(self) -> int:
        return self.direct + sum(self.strengths.values())


def heroes(zone: Iterable[PieceView]) -> list[PieceView]:
    return [piece for piece in zone if piece.stats]


def _layers(piece: PieceView) -> list[str]:
    """The cards whose abilities it has."""
    return [] if piece.salt else [*filter(None, [piece.basic, piece.card]), *(gear.card for gear in piece.gear)]


def _is_one_of(piece: PieceView, cards: Sequence[str | None]) -> bool:
    return not piece.salt and (piece.card in cards or (piece.basic is not None and piece.basic in cards))


class Forecast:
    def __init__(self, pool: Pool, view: View) -> None:
        self._pool, self._view = pool, view
        self._battle = {piece.tag: piece for side in view.sides for piece in side.battle}

    def amount(self, effect: Effect, seat: int, player: int | None = None) -> int:
        """Of an effect of `seat`, which is aimed at `player`."""
        more = effect.more
        if more and any(_is_one_of(piece, [more.hero]) for piece in self._view.sides[seat].battle):
            return more.amount * self._times(effect, seat, player)
        return effect.amount * self._times(effect, seat, player)

    def faith(self, link: LinkView) -> list[int]:
        """Each seat's, once the link has resolved."""
        faith = [side.faith for side in self._view.sides]
        for verb, seat, amount in self.on_players(link):
            if verb == "gain":
                faith[seat] += amount
            elif verb == "damage" and self._can_hurt(link.card, seat):
                faith[seat] = max(0, faith[seat] - amount)
        return faith

    def on_players(self, link: LinkView) -> Iterator[tuple[str, int, int]]:
        """The verb, seat and amount of each effect that could fall on a player."""
        for effect in self._effects(link):
            seat = {"you": link.seat, "opponent": 1 - link.seat, "target": link.player}.get(effect.to)
            if seat is not None:
                yield effect.do, seat, self.amount(effect, link.seat, link.player)

    def reached(self, link: LinkView, verb: str) -> list[PieceView]:
        """The Heroes and loose Artifacts that it does this to."""
        return [piece for effect in self._effects(link) if effect.do == verb for piece in self._reached(effect, link)]

    def wins(self, link: LinkView) -> bool:
        faith = self.faith(link)
        return faith[link.seat] > 0 == faith[1 - link.seat]

    def destroyed(self, link: LinkView) -> list[str]:
        """The tags of what it destroys. Carried equipment is among them only where it is the target."""
        tags = [piece.tag for piece in self.reached(link, "destroy") if "indestructible" not in piece.keywords]
        if any(effect.do == "destroy" and effect.to == "target" and not effect.only for effect in self._effects(link)):
            carriers = (piece for side in self._view.sides if "shelter" not in side.notes for piece in side.battle)
            tags += [gear.tag for piece in carriers for gear in piece.gear if gear.tag in link.targets]
        return list(dict.fromkeys(tags))

    def boosted(self, links: Iterable[LinkView], attackers: Sequence[str] = ()) -> dict[str, Stats]:
        """The new stats of each Hero that they change."""
        stats: dict[str, Stats] = {}
        for link in links:
            for effect in self._effects(link):
                for piece in self._reached(effect, link, attackers) if effect.do == "boost" else ():
                    if before := stats.get(piece.tag, piece.stats):
                        times = self._times(effect, link.seat, link.player)
                        strength, resistance = (
                            max(0, a + b * times) for a, b in zip(before, effect.stats, strict=True)
                        )
                        stats[piece.tag] = strength, resistance
        return stats

    def planned(self, attackers: Sequence[str]) -> Blow:
        """An attack that is not declared yet, with the abilities that it will trigger."""
        triggers = [
            LinkView(seat=self._view.turn_player, kind="triggered", card=card, source=tag, ability=index)
            for tag in attackers
            for card in _layers(self._battle[tag])
            for index, ability in enumerate(self._pool.abilities[card])
            if ability.when == "attack" and not ability.pay
        ]
        return self._blow(attackers, attackers, triggers)

    def coming(self, stopped: Sequence[str] = ()) -> Blow:
        """The attack under way, with the attacker's part of the queue, and less the `stopped` attackers."""
        view = self._view
        through = [fight.attacker for fight in view.attacks if not fight.blocked and fight.attacker not in stopped]
        links = [link for link in view.queue if link.seat == view.turn_player]
        return self._blow([fight.attacker for fight in view.attacks], through, links)

    def protection(self) -> Note | None:
        """What keeps the attackers' damage from the defender."""
        notes = self._view.sides[1 - self._view.turn_player].notes
        return "shelter" if "shelter" in notes else "guard" if "guard" in notes else None

    def blockable(self, attackers: Iterable[str]) -> list[str]:
        return [tag for tag in attackers if "unblockable" not in self._battle[tag].keywords]

    def kills(self, striker: str, struck: str, stats: dict[str, Stats]) -> bool:
        """In a fight. `stats` holds those that will have changed by then."""
        piece = self._battle[struck]
        strong, tough = stats.get(striker, self._battle[striker].stats), stats.get(struck, piece.stats)
        if not strong or not tough or "truce" in self._view.sides[0].notes or "indestructible" in piece.keywords:
            return False
        return strong[0] + piece.damage >= tough[1]

    def _blow(self, attackers: Sequence[str], through: Sequence[str], links: Sequence[LinkView]) -> Blow:
        defender = 1 - self._view.turn_player
        boosted = self.boosted(links, attackers)
        strengths = {
            tag: stats[0] * self._can_hurt(self._battle[tag].card, defender)
            for tag in through
            if (stats := boosted.get(tag, self._battle[tag].stats))
        }
        direct = sum(self._view.sides[defender].faith - self.faith(link)[defender] for link in links)
        hidden = (link for link in links for effect in self._effects(link) if effect.do == "show-top")
        return Blow(max(0, direct), strengths, any(self._can_hurt(link.card, defender) for link in hidden))

    def _can_hurt(self, card: str, seat: int) -> bool:
        notes = self._view.sides[seat].notes
        return "shelter" not in notes and not ("guard" in notes and self._pool.cards[card].type == "hero")

    def _times(self, effect: Effect, seat: int, player: int | None) -> int:
        if effect.per_hero_of is None:
            return 1
        counted = player if effect.per_hero_of == "target" else 1 - seat
        return 0 if counted is None else len(heroes(self._view.sides[counted].battle))

    def _effects(self, link: LinkView) -> Iterator[Effect]:
        side = self._view.sides[link.seat]
        for effect in () if link.ability is None else self._pool.abilities[link.card][link.ability].effects:
            needed = effect.if_you_control
            if needed is None or any(_is_one_of(piece, [needed]) for piece in side.battle + side.preparation):
                yield effect

    def _reached(self, effect: Effect, link: LinkView, attackers: Sequence[str] = ()) -> list[PieceView]:
        attackers = attackers or [fight.attacker for fight in self._view.attacks]
        tags: dict[str, Iterable[str | None]] = {
            "target": link.targets,
            "self": [link.source],
            "other-attackers": (tag for tag in attackers if tag != link.source),
            "opposing-heroes": (piece.tag for piece in heroes(self._view.sides[1 - link.seat].battle)),
            "everything": self._battle,
        }
        pieces = (self._battle[tag] for tag in tags.get(effect.to, ()) if tag in self._battle)
        return [
            it for it in pieces if (not effect.only or _is_one_of(it, effect.only)) and not _is_one_of(it, effect.spare)
        ]
