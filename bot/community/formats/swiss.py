"""Swiss rounds, paired by maximum-weight matching."""

import itertools
import random
from collections import Counter

from bot.community.formats import tiebreaks
from bot.community.formats.steps import Pairing
from bot.community.formats.tiebreaks import Tally
from bot.store.tournaments import Event

_CHANCE = 64
"""How finely the draw tells pairs apart that are equal in all else."""


def usual_rounds(entrants: int) -> int:
    """The ceiling of log2."""
    return (entrants - 1).bit_length()


def table(event: Event) -> list[Tally]:
    """Of the rounds before the cut."""
    played = (match for match in event.matches if match.slot is None)
    return tiebreaks.swiss_order(tiebreaks.tally((entrant.id for entrant in event.field), played))


def pair(event: Event) -> list[Pairing]:
    """Only those with the fewest byes can get the bye. Then, each outweighing all that follow: the fewest rematches,
    the bye as low as can be, opponents as near in points as can be, and the draw."""
    import rustworkx  # with numpy it takes memory that a bot without a Swiss can spare

    players = [it for it in table(event) if event.is_in(it.entrant)]
    count, chance = len(players), random.Random(f"{event.tournament.seed} {event.tournament.round}")
    if not any(it.points for it in players):
        chance.shuffle(players)  # nobody is lower than anybody yet

    a_point = count * _CHANCE
    a_place = count * a_point * ((players[0].points - players[-1].points) ** 2 + 1)
    a_rematch = count * a_place
    met = [Counter(opponent.entrant for opponent in it.opponents) for it in players]
    points = [it.points for it in players]
    costs = [
        (
            a,
            b,
            met[a][players[b].entrant] * a_rematch + (points[a] - points[b]) ** 2 * a_point + chance.randrange(_CHANCE),
        )
        for a, b in itertools.combinations(range(count), 2)
    ]
    if count % 2:
        fewest = min(it.byes for it in players)
        costs += [(a, count, (count - 1 - a) * a_place) for a, it in enumerate(players) if it.byes == fewest]

    dearest = max(cost for _, _, cost in costs)
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count + count % 2))
    graph.add_edges_from([(a, b, dearest + 1 - cost) for a, b, cost in costs])
    pairs = sorted(map(sorted, rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)))
    return [Pairing(players[a].entrant, players[b].entrant if b < count else None) for a, b in pairs]
