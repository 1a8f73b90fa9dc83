"""Finished results of a sweep, in an SQLite file that survives a crash at any moment."""

import json
import sqlite3
from os import PathLike
from typing import Any

APPLICATION_ID = 0x686F6D6F  # "homo": marks the file as ours


class Checkpoint:
    """Results filed under everything that they depend on. With no path, they stay in memory."""

    def __init__(self, path: str | PathLike[str] | None) -> None:
        try:
            self.database = sqlite3.connect(":memory:" if path is None else path, timeout=60)
            with self.database:
                self.database.execute("BEGIN IMMEDIATE")
                if not self._first("SELECT count(*) FROM sqlite_master"):
                    self.database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                    self.database.execute("CREATE TABLE results (settings PRIMARY KEY, shares)")
            if self._first("PRAGMA application_id") != APPLICATION_ID:
                raise sqlite3.DatabaseError("it is another program's database")
        except sqlite3.Error as error:
            raise ValueError(f"{path} cannot serve as a checkpoint: {error}.") from None

    def get(self, settings: dict[str, Any]) -> list[float] | None:
        found = self._first("SELECT shares FROM results WHERE settings = ?", _key(settings))
        return None if found is None else list(json.loads(found))

    def put(self, settings: dict[str, Any], shares: list[float]) -> None:
        with self.database:
            row = _key(settings), json.dumps(shares)
            self.database.execute("INSERT OR REPLACE INTO results VALUES (?, ?)", row)

    def close(self) -> None:
        self.database.close()

    def _first(self, query: str, *values: str) -> Any:
        return next(self.database.execute(query, values), [None])[0]


def _key(settings: dict[str, Any]) -> str:
    return json.dumps(settings, sort_keys=True)
