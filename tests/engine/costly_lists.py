"""Input that is made to cost as much as the limits allow, for the test that counts work and for the benchmark."""

import random

from bot.engine.decklist import MAX_BYTES

MARKS = "\u0301" * 20_000 + "\u0316" * 20_000
"""Normalising sorts these by swapping neighbours."""
UNITS = [
    *(
        "1 ",
        "1",
        "1,",
        "1.",
        "x",
        "x1 ",
        "1x",
        "a ",
        "a",
        "a,",
        "a;",
        "a\t",
        "a|",
        "a-",
        "a1",
        "A ",
        "AB 1 ",
        " ",
        "\t",
    ),
    *("(", ")", "(a)", "(a) 1 ", "[", "[ ]", '"', '",', '""', "- ", "-", "#", " #", "/", ":", ":a", "*", "_", "<", "&"),
    *(
        "Adam ",
        "2 Adam, ",
        "Adam;",
        "Adam x2 ",
        "David, King,",
        "(Core) ",
        "(Adm) ",
        "the ",
        "Name,",
        "Heroes ",
        "side ",
    ),
    *(
        "\u0301",
        "\u0316\u0301",
        "\u0f73",
        "\ufdfa",
        "\u3316",
        "é",
        "한",
        "\u200b",
        "\x1b[1;",
        "http://",
        "faith-",
        "A" * 9,
    ),
]
STARTS = [
    "",
    "",
    "2 Adam ",
    "Adam ",
    "2 Adam (",
    "# ",
    "#,",
    "// 2 ",
    "Heroes: ",
    "1. ",
    "2,Adam,",
    "2,Adam ",
    "faith-",
]
ENDS = ["", "", "a", " Adam", " x2", ")", ":", ",2"]
HEADS = ["", "", "", "2 Adam\n\n", "Count,Name,Set\n", "Name;Qty\n", "Count,Name" + ",Side" * 98 + "\n", "# (1) Eva\n"]


def filled(line, head="", lines=999):
    """The line as often as the limits allow."""
    return head + f"{line}\n" * max(1, min(lines, (MAX_BYTES - len(head)) // len(f"{line}\n".encode())))


def made_up(seed):
    """A few units repeated through a line, and the line through a file."""
    chance = random.Random(seed)
    unit = "".join(chance.choices(UNITS, k=chance.choice([1, 1, 2, 3])))
    width = chance.choice([4, 12, 30, 60, 140, 250, 3_900, 60_000])
    line = chance.choice(STARTS) + unit * max(1, width // len(unit)) + chance.choice(ENDS)
    return filled(line, chance.choice(HEADS), chance.choice([3, 50, 150, 400, 999, 999, MAX_BYTES]))


def noise(seed):
    """A file in no encoding, or in one that is costly to recognise."""
    chance = random.Random(seed)
    alphabet = chance.choice([bytes(range(256)), bytes(range(0xC0, 0x100)), b"\xe9 \xe7a\xe3\n", b"\x01\x03\x16"])
    return bytes(chance.choices(alphabet, k=MAX_BYTES))


KNOWN = {
    "accents": "2 Adam" + MARKS,
    "256 kB of accents": "2 Adam" + "\u0301" * 65_000 + "\u0316" * 65_000,
    "accents on each line": filled("2 Adam" + "\u0301" * 990 + "\u0316" * 990),
    "numbers": filled("1 " * 79 + "a", lines=156),
    "fewer numbers": filled("1 " * 79 + "a", lines=70),
    "ligatures": filled("\ufdfa" * 80),
    "every letter once": "\n".join("".join(map(chr, range(at, at + 64))) for at in range(0x20000, 0x2F800, 64)),
    "lists on one line": filled("2 Adam, " * 490, lines=4),
    "lists on one line that fail at the end": filled("2 Adam, " * 490 + "q", lines=4),
    "decorated cards": filled("2 Adam (Core) (Adm) a"),
    "unknown cards": filled("2 Blue Dragon of the Deep (Core Set) 1"),
    "titles": filled("Blue Dragon of the Deep (Core):"),
    "wide table": filled("2,Adam" + ",no" * 80, "Count,Name" + ",Side" * 80 + "\n"),
    "wide table of words": "Count,Name"
    + ",Note" * 21
    + "".join(f"\n2,Adam{''.join(f',é{row} {column}' for column in range(21))}" for row in range(999)),
    "comments": filled("#a", lines=MAX_BYTES),
    "sideboard comments": filled("#sideboard", "2 Adam\n", MAX_BYTES),
    "blank lines": "\n" * (MAX_BYTES - 9) + "2 Adam",
    "rows without a header": filled('2,Adam,""the x2', "# (1) Eva\n"),
    "names in brackets": filled("(Adam;" * 10 + ")"),
    "titles that grow when folded": filled("한\t" * 74 + "a"),
    "codes": filled("faith-" + " ".join(["A" * 490] * 8)),
}
