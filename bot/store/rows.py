"""Tables whose columns are the fields of a record."""

import sqlite3
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

import msgspec

from bot.store.database import Connection

R = TypeVar("R", bound=msgspec.Struct)


class Table(Generic[R]):
    def __init__(self, name: str, kind: type[R], json: tuple[str, ...] = ()) -> None:
        """The columns named in `json` hold their field as JSON."""
        self._name = name
        self._kind = kind
        self._json = json

    def insert(self, db: Connection, record: R) -> R:
        """Returns the record with its id."""
        values = self._columns(msgspec.structs.asdict(record))
        del values["id"]
        query = f"INSERT INTO {self._name} ({', '.join(values)}) VALUES ({', '.join('?' * len(values))}) RETURNING *"
        return self.read(db.execute(query, tuple(values.values())).fetchone())

    def change(self, db: Connection, row_id: int, /, **fields: object) -> R:
        """Returns the record as it then is."""
        query = f"UPDATE {self._name} SET {', '.join(f'{name} = ?' for name in fields)} WHERE id = ? RETURNING *"
        return self.read(db.execute(query, (*self._columns(fields).values(), row_id)).fetchone())

    def delete(self, db: Connection, row_id: int) -> None:
        db.execute(f"DELETE FROM {self._name} WHERE id = ?", (row_id,))

    def find(self, db: Connection, row_id: int | None) -> R | None:
        return self.first(db, "id = ?", row_id)

    def get(self, db: Connection, row_id: int | None) -> R:
        """For an id that another row holds."""
        if (record := self.find(db, row_id)) is None:
            raise LookupError(f"{self._name} has no row {row_id}")
        return record

    def first(self, db: Connection, condition: str, *values: object) -> R | None:
        return next(iter(self.where(db, f"{condition} LIMIT 1", *values)), None)

    def where(self, db: Connection, condition: str, *values: object) -> list[R]:
        return [self.read(row) for row in db.execute(f"SELECT * FROM {self._name} WHERE {condition}", values)]

    def read(self, row: sqlite3.Row) -> R:
        fields = dict(row)
        fields.update((name, msgspec.json.decode(row[name])) for name in self._json if row[name] is not None)
        return msgspec.convert(fields, self._kind, strict=False)

    def _columns(self, fields: Mapping[str, object]) -> dict[str, Any]:
        return {
            name: msgspec.json.encode(value).decode() if name in self._json and value is not None else value
            for name, value in fields.items()
        }
