"""Pairings, standings and brackets, as pure functions of the entrants, the results and a seed."""
