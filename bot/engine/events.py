"""What happened, with its secret part decided where it happens."""

import msgspec

Facts = tuple[str | int, ...]


class Seen(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """An event as one viewer knows it. This is the only form that wording gets."""

    kind: str
    seat: int
    facts: Facts
    secret: Facts = ()


class Event(msgspec.Struct, frozen=True, array_like=True, gc=False):
    kind: str
    seat: int
    facts: Facts = ()
    """Known to everybody."""
    secret: Facts = ()
    """Known to `seat` alone."""

    def seen_by(self, viewer: int | None) -> Seen:
        """The form for a seat, or with None for spectators."""
        return Seen(self.kind, self.seat, self.facts, self.secret if viewer == self.seat else ())
