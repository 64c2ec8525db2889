"""Duels that leak on purpose, each in one way. The no-leak suite must catch them all."""

import zlib

from bot.engine.events import Event
from bot.engine.state import SEATS, Window


class Honest:
    def __init__(self, state, narrator):
        self.state = state
        self.narrator = narrator

    def __getattr__(self, name):
        return getattr(self.state, name)

    def copy(self):
        return type(self)(self.state.copy(), self.narrator)

    def redeal(self, seat, seed):
        return type(self)(self.state.redeal(seat, seed), self.narrator)

    def held(self, seat):
        return self.narrator.held(self.state.view(seat))

    def bit(self, seat):
        """The least that can leak: one bit that depends on a seat's hidden cards."""
        return zlib.crc32(repr([card.card for card in self.held(seat)]).encode()) % 2


class ShowsSpectatorsABit(Honest):
    def view(self, seat):
        return self.state.view(seat) if seat is not None else (self.state.view(None), self.bit(0))


class AnnouncesSecrets(Honest):
    """Says which card was drawn, as if that were a reveal."""

    def apply(self, seat, move):
        return [Event(event.kind, event.seat, event.facts + event.secret) for event in self.state.apply(seat, move)]


class WhispersTheOtherHand(Honest):
    def apply(self, seat, move):
        events = self.state.apply(seat, move)
        return [*events, Event(events[0].kind, seat, (), tuple(c.card for c in self.held(1 - seat)))] if events else []


class OpensWindowsByHand(Honest):
    def window(self, seat):
        return Window.ACTION if self.bit(seat) else Window.CHANCE


class AsksByHand(Honest):
    """Is honest when it is dealt, but after a move asks whoever holds certain cards."""

    moved = False

    def apply(self, seat, move):
        self.moved = True
        return self.state.apply(seat, move)

    def deciders(self):
        asked = self.state.deciders()
        return tuple(seat for seat in SEATS if seat in asked or (self.moved and self.bit(seat)))

    def window(self, seat):
        return None

    def choices(self, seat, picks=()):
        return self.state.choices(seat, picks) if seat in self.state.deciders() else None

    def default_move(self, seat):
        return ()


class SkipsALonePass(Honest):
    """The classic: a player with no answer is not asked."""

    def apply(self, seat, move):
        events = self.state.apply(seat, move)
        self.skipped = [
            asked
            for asked in self.state.deciders()
            if self.state.window(asked) and len(self.state.choices(asked).options) == 1
        ]
        return events

    skipped = ()

    def deciders(self):
        return tuple(seat for seat in self.state.deciders() if seat not in self.skipped)


class HintsAtACardAsItIsSet(Honest):
    def apply(self, seat, move):
        before = {(card.where, card.card) for card in self.held(seat) if card.where}
        events = self.state.apply(seat, move)
        for _, card in {(card.where, card.card) for card in self.held(seat) if card.where} - before:
            self.hint = len(card)
        return events

    hint = 0

    def view(self, seat):
        return self.state.view(seat) if seat is not None else (self.state.view(None), self.hint)
