"""Everybody meets everybody once."""

from bot.community.formats import tiebreaks
from bot.community.formats.steps import Pairing
from bot.community.formats.tiebreaks import Tally
from bot.store.tournaments import Event


def rounds(entrants: int) -> int:
    """With an odd number, each sits one round out."""
    return entrants - 1 + entrants % 2


def table(event: Event) -> list[Tally]:
    return tiebreaks.league_order(tiebreaks.tally((entrant.id for entrant in event.field), event.matches))


def pair(event: Event) -> list[Pairing]:
    """By the circle method, with the two best seeds meeting last. The opponent of one who has dropped walks over."""
    seeded = [entrant.id for entrant in event.field]
    turning = list(range(1, rounds(len(seeded)) + 1))
    shift = -(event.tournament.round + 1) % len(turning) + 1
    circle = [0, *turning[shift:], *turning[:shift]]
    pairings = []
    for one, other in (sorted((circle[n], circle[-1 - n])) for n in range(len(circle) // 2)):
        if other < len(seeded) and (present := [seeded[n] for n in (one, other) if event.is_in(seeded[n])]):
            pairings.append(Pairing(*present))
    return pairings
