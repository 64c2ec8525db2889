"""Spellings that count as the same name."""

import functools
import re
import unicodedata
from collections.abc import Container
from typing import Literal

_SLICE = 32
_APOSTROPHES = str.maketrans("", "", "'‘’‚‛ʼ`´′")
# Unicode does not split these letters into a base and an accent.
PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ł": "l", "ı": "i", "&": " and "})
_WORD = re.compile(r"[^\W_]+")
_ODD = re.compile(r"[^\w\t\n -~]")


def normalize(form: Literal["NFKC", "NFKD"], text: str, without: Container[str]) -> str:
    """Unicode's normal form less some categories of mark or control, at a cost in proportion to the text's length.

    `unicodedata` sorts a run of accents in quadratic time, so it gets short slices. The two ligatures that it would
    spell out as whole phrases are left out.
    """
    text = text.replace("\ufdfa", " ").replace("\ufdfb", " ")
    text = "".join([unicodedata.normalize(form, text[at : at + _SLICE]) for at in range(0, len(text), _SLICE)])
    dropped = {ord(char): None for char in set(_ODD.findall(text)) if unicodedata.category(char) in without}
    return text.translate(dropped) if dropped else text


def unaccented(text: str) -> str:
    """Without accents and apostrophes, but with its capitals and other punctuation."""
    text = text.translate(_APOSTROPHES)
    return text if text.isascii() else normalize("NFKD", text, ("Mn", "Me", "Cf")).translate(_APOSTROPHES)


@functools.lru_cache(maxsize=64)  # autocomplete folds what was typed anew for each deck that it is compared with
def fold(text: str) -> str:
    """Lower-case words with single spaces, and no accents or punctuation: "Noé’s  Ark!" is "noes ark"."""
    return " ".join(_WORD.findall(unaccented(text).casefold().translate(PLAIN_LETTERS)))
