"""The rules of Orbs, on a plain table of numbers."""
