"""Text for the cells of a spreadsheet."""

import re

_RISKY = re.compile(
    r"^(?=\s*[\d=+\-@'.($#＝＋－＠]|(?:true|false)$)|(?<=[;,])(?=[\s\"]*[=+\-@＝＋－＠])", re.IGNORECASE
)
"""Where a spreadsheet would see a formula, a number or a date begin, also one that splits cells at another sign."""


def inert(cell: str) -> str:
    """With the apostrophes that keep it text."""
    return _RISKY.sub("'", cell)
