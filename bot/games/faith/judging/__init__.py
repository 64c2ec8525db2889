"""What the computer's levels share in judging a table. It reads the vocabulary, and names no card."""
