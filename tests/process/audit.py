"""What must hold after any fault, checked against the database and against all that the stand-in was shown."""

import contextlib
import re
import sqlite3
from collections import Counter, defaultdict

from bot.duels.history import Cause, Entry
from bot.games import registry
from bot.store import duels, meta
from bot.store.ladder_records import Stakes
from tests.process.crowd import controls, decision_in, labels, words

PANEL_VERBS = ("pick", "sure", "tick", "show", "order", "tab", "undo")


class Audit:
    def __init__(self, crowd, path):
        self.moves = 0
        """That players have made, as of the last check."""
        self._crowd = crowd
        self._path = path
        self._seen = {}
        self._ignored = set()
        self._made = Counter()
        self._asked = defaultdict(int)
        self._readers = defaultdict(set)
        self._words = defaultdict(set)
        self._editions = {}
        crowd.standin.on_message.append(self._note)

    @contextlib.contextmanager
    def database(self, writing=False):
        with contextlib.closing(sqlite3.connect(f"file:{self._path}?mode={'rw' if writing else 'ro'}", uri=True)) as db:
            db.row_factory = sqlite3.Row
            db.execute("BEGIN")
            yield db
            db.commit()

    def rows(self, query, *values):
        with self.database() as db:
            return [tuple(row) for row in db.execute(query, values)]

    def value(self, query, *values):
        return self.rows(query, *values)[0][0]

    def history(self, duel_id):
        with self.database() as db:
            game = self._edition(db, duels.get(db, duel_id)).game
            return [Entry.decode(body, game) for body in duels.history(db, duel_id)]

    def position(self, duel_id):
        """The record and the state of a running duel."""
        with self.database() as db:
            record = duels.get(db, duel_id)
            return record, self._edition(db, record).game.load(duels.snapshot(db, duel_id))

    def delivered(self):
        return not self.value("SELECT count(*) FROM outbox")

    def baseline(self, only=None):
        """Take the stored duels as they are, as after preparing or restoring them. Those not in `only` are ignored."""
        self._seen.clear()
        self._asked.clear()
        with self.database() as db:
            for (duel_id,) in db.execute("SELECT id FROM duels").fetchall():
                if only is None or duel_id in only:
                    self._seen[duel_id] = duels.history(db, duel_id), duels.snapshot(db, duel_id)
                else:
                    self._ignored.add(duel_id)

    def lost(self):
        """Moves whose last pick the bot took and that are not stored. Only a crash may leave any."""
        return (self._crowd.taken() - self._made).total()

    def check(self):
        with self.database() as db:
            assert db.execute("PRAGMA quick_check").fetchone()[0] == "ok"
            stored = {row["id"] for row in db.execute("SELECT id FROM duels")}
            records = duels.several(db, sorted(stored - self._ignored))
            for record in records:
                self._check_duel(db, record)
            _check_ratings(db, records)
        assert {duel for duel, _ in self._asked} <= stored, "a duel was shown and lost"
        results = Counter(
            control["custom_id"]
            for channel in self._crowd.backend.messages.values()
            for message in channel.values()
            for control in controls(message)
            if "Rematch" in labels(message) and control.get("label") == "Replay"
        )
        assert all(count == 1 for count in results.values()), f"a result was posted twice: {results}"
        self.moves = self._made.total()

    def _note(self, message):
        channel = self._crowd.backend.get_channel(message.channel_id)
        reader = None
        if channel.guild_id is None:
            (reader,) = channel.recipient_ids
        elif message.is_ephemeral:
            reader = int(message.interaction_metadata["user"]["id"])
        for verb, *parts in (control["custom_id"].split(":") for control in controls(message)):
            if verb in PANEL_VERBS:
                self._readers[int(parts[0]), int(parts[1])].add(reader)
                self._words[int(parts[0]), int(parts[1])].add(f"{words(message)} {message.components}")
            elif verb == "log" and reader is None:
                self._words[int(parts[0]), None].add(words(message))
        if reader is None and "hand.jpg" in str((message.attachments, message.embeds, message.components)):
            self._crowd.standin.strictness.faults.append("a hand was posted in a channel")
        if asked := decision_in(message):
            self._asked[asked[:2]] = max(self._asked[asked[:2]], asked[2])

    def _check_duel(self, db, record):
        bodies, snapshot = duels.history(db, record.id), duels.snapshot(db, record.id)
        before, earlier = self._seen.get(record.id, ([], b""))
        assert len(bodies) == record.length and bodies[: len(before)] == before, f"duel {record.id} lost a move"
        self._seen[record.id] = bodies, snapshot
        edition = self._edition(db, record)
        entries = [Entry.decode(body, edition.game) for body in bodies]
        new = entries[len(before) :]
        if earlier and new:
            _replay(edition.game, earlier, new, snapshot)
        for number, seat in enumerate(record.seats):
            key = record.id, number
            assert self._asked.get(key, 0) <= seat.progress.decision, f"duel {record.id} showed what it had not stored"
            assert self._readers[key] <= {seat.person.id}, f"duel {record.id} showed a panel to somebody else"
            if read := self._words.pop(key, None):
                _check_secrecy(edition, entries, "\n".join(read), number, seat.deck.cards)
            if not seat.computer:
                self._made[key] += sum(entry.cause is Cause.PLAYER and entry.seat == number for entry in new)
                assert self._made[key] <= len(self._crowd.tried[key]), f"duel {record.id} made a move twice"
        if posted := self._words.pop((record.id, None), None):
            _check_secrecy(edition, entries, "\n".join(posted))

    def _edition(self, db, record):
        if record.pack not in self._editions:
            self._editions[record.pack] = registry.open_edition(meta.pack(db, record.pack))
        return self._editions[record.pack]


def _replay(game, earlier, entries, snapshot):
    """The stored moves, each made once, lead from the earlier snapshot to the present one."""
    state = game.load(earlier)
    for entry in entries:
        if entry.cause in (Cause.CONCESSION, Cause.DRAW):
            return
        state.apply(entry.seat, entry.move)
        assert state.view(None) == entry.board(game)
    assert not snapshot or state.dump() == game.load(snapshot).dump()


def _check_secrecy(edition, entries, posted, seat=None, deck=()):
    """A reader was named no card but their own, those that the board has shown, and those of events they saw."""
    names, narrator = ("A", "B"), edition.narrator
    known = "\n".join(
        text or ""
        for entry in entries
        for text in (
            narrator.describe(entry.board(edition.game), names),
            narrator.alt_text(entry.board(edition.game), names),
            *(narrator.tell(event.seen_by(seat), names) for event in entry.events),
        )
    )
    catalogue = edition.game.catalogue
    known += "\n".join(f"{catalogue[card].name} {catalogue[card].text}" for card in deck)
    known += "\n".join(catalogue[card].text for card in catalogue if catalogue[card].name in known)
    cards = (catalogue[card].name for card in catalogue)
    shown = [name for name in cards if name not in known and re.search(rf"\b{re.escape(name)}\b", posted)]
    assert not shown, f"reader {seat} was shown {shown}"


def _check_ratings(db, records):
    ended = [record.id for record in records if record.ended_at is not None and record.place.guild_id is not None]
    results = db.execute("SELECT * FROM results").fetchall()
    assert sorted(result["duel_id"] for result in results) == ended
    due = Counter()
    for result in results:
        stakes = Stakes(result["stakes"])
        winner = result["match_winner" if result["ends_match"] else "winner"]
        for seat, player in enumerate((result["first"], result["second"])):
            due[player] += stakes is Stakes.RATED or (stakes.rates_loser and seat != winner)
    counted = db.execute("SELECT player, sum(wins + losses + draws) FROM standings GROUP BY player")
    assert +Counter(dict(map(tuple, counted))) == +due, "a rating was applied twice, or not at all"
