"""Orbs: cards march across a grid, and two hits on the opposing Soul win."""
