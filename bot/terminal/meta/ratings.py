"""What win rates say about decks: how strong each is, and which mix of them is hardest to beat."""

from collections.abc import Mapping, Sequence

import numpy as np

from bot.terminal.balancing import Pairing, Rate, Standings, Z

SPREAD = 1.5
"""How far decks are expected to lie apart, in log-odds. It keeps a deck that never lost from infinity."""
MIX_ROUNDS = 5_000


class Ratings:
    """Bradley-Terry strengths in log-odds, which compare decks that have met different opponents."""

    def __init__(self, decks: int, pairings: Mapping[Pairing, Rate]) -> None:
        duels, points = np.zeros((decks, decks)), np.zeros(decks)
        for (one, other), rate in pairings.items():
            duels[one, other] = rate.duels
            points[one] += rate.share * rate.duels
        self._strength = np.zeros(decks)
        for _ in range(20):
            chances = 1 / (1 + np.exp(self._strength[None, :] - self._strength[:, None]))
            weights = duels * chances * (1 - chances)
            self._doubt = np.linalg.inv(np.diag(weights.sum(axis=1) + SPREAD**-2) - weights)
            self._strength += self._doubt @ (points - (duels * chances).sum(axis=1) - self._strength / SPREAD**2)

    def best_first(self, decks: Sequence[int]) -> list[int]:
        return sorted(decks, key=lambda deck: -round(float(self._strength[deck]), 6))

    def lead(self, deck: int, others: Sequence[int]) -> tuple[float, float]:
        """How far it is ahead of their average, and the 95% margin of that."""
        contrast = np.zeros(len(self._strength))
        contrast[list(others)] = -1 / len(others)
        contrast[deck] += 1
        lead, variance = contrast @ self._strength, contrast @ self._doubt @ contrast
        return round(float(lead), 6), round(Z * float(variance) ** 0.5, 6)


def best_mix(standings: Standings, decks: int) -> list[float]:
    """How often to bring each deck so that none of them beats the mix, by regret matching."""
    edge = np.zeros((decks, decks))
    for (one, other), rate in standings.pairings.items():
        edge[one, other] = rate.share - 0.5
    regret, total, gains = np.zeros(decks), np.zeros(decks), np.zeros(decks)
    for number in range(1, MIX_ROUNDS + 1):
        # Counting the last gains twice damps the circling where decks beat each other in a ring.
        urge = np.maximum(regret + gains, 0)
        mix = urge / urge.sum() if urge.any() else np.full(decks, 1 / decks)
        gains = edge @ mix
        regret = np.maximum(regret + gains, 0)
        total += number * mix
    return [round(float(share), 4) for share in total / total.sum()]
