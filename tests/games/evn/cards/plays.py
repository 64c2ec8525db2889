"""The usual ways to put one card to work."""

from tests.games.evn.positions import FOE, bolt, do, event, position, soul

CROWD = {"2A": soul(), "2B": soul(), "1A": soul()}
"""With these on the other side, I have fewer active Souls."""
FALLEN = soul()
FROST = event(do("freeze"), target=FOE)


def recruited(card, pick="Use", mine=(), theirs=(), **setting):
    return position(mine, theirs, hand=[card], **setting).play(card, "2B").play(pick)


def cast(card, *picks, mine=(), theirs=(), **setting):
    return position(mine, theirs, hand=[card], **setting).play(card, *picks)


def equipped(card, mine=(), theirs=()):
    return position({"2A": soul()} | dict(mine), theirs, hand=[card]).play(card, "2A")


def attacks(card, target, slot="2A"):
    return position({"2A": card}, {slot: target}).attack("2A", slot)


def attacked(card):
    """My 20/0/50 attacks it."""
    return attacks(soul(), card)


def ambushed(card):
    """My 30/0/50 attacks their 20/0/50, which springs the card."""
    return position({"2A": soul(atk=30)}, {"2A": soul()}, their_ambushes={"2A": card}).attack("2A", "2A").spring("2A")


def shielded_ranks(card):
    targets = position(theirs={"1A": card, "1B": soul(), "1C": soul(rank=1), "2B": soul(), "1D": soul(rank=2)}).targets(
        "L"
    )
    return [rank for rank, slot in enumerate(("1B", "1C", "1D")) if slot not in targets]


def underling_of(card):
    return position({"2A": card, "1A": soul()})


def immune_to_rank_2(card):
    spell = bolt(10, rank=2)
    return position(theirs={"2A": card, "2B": soul()}, hand=[spell]).options(spell) == ["their:2B"]
