"""`duelhall meta`: a search for strong decks, and how they fare against each other."""
