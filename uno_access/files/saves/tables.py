"""This module saves shared tables with their matches, for a host or a server to resume."""

import re
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from uno_access.files.saves.database import Database
from uno_access.files.saves.lock import Lock
from uno_access.files.saves.reading import UNFINISHED, read_match
from uno_access.files.saves.schema import has_shared_tables
from uno_access.files.saves.writing import Bookmark, delete_match, write_from
from uno_access.room.address import CODE
from uno_access.session import SaveError
from uno_access.table.record import Record

_MOST_BOOKMARKS = 10_000


class SavedTable(NamedTuple):
    code: str
    port: int
    asked_for: str  # The flags that opened it.
    match: str | None  # A record's token.
    room: str
    is_open: bool = True  # It was not closed by its host.
    touched: float = 0  # When it was last saved.


class TableStore:
    """A `TableStore` keeps shared tables. Any method may raise `SaveError`."""

    def __init__(self, folder: Path, keeps_results: bool) -> None:
        """Open the store. A host `keeps_results` among its player's own, and a server does not."""
        self._folder = folder
        self._keeps_results = keeps_results
        self._database = Database(folder)
        self._marks: dict[str, Bookmark] = {}
        self._locks: dict[str, Lock] = {}

    def hold(self, kind: str, name: str) -> None:
        """Keep other games off that table or match, and let go of the last one of its `kind`."""
        held = self._locks.get(kind)
        if held is None or held.token != name:
            lock = Lock(self._folder, name)
            lock.take()
            self._locks[kind] = lock
            if held:
                held.release()

    def keep(
        self, tables: Iterable[SavedTable], records: Iterable[Record], dropped: Iterable[str]
    ) -> None:
        """Save all in one transaction, so that many tables share one wait for the disk."""
        with self._database.writing() as database:
            # A bookmark is put back only once its moves are on the disk.
            marks = {
                r.token: write_from(database, r, self._marks.pop(r.token, None)) for r in records
            }
            query = (
                "SELECT number, winners FROM matches JOIN tables ON token = match "
                "WHERE code = ? AND match IS NOT ?"
            )
            replaced = [(code, None) for code in dropped] + [(t.code, t) for t in tables]
            for code, table in replaced:
                values = (code, table.match if table else None)
                for old, winners in database.execute(query, values).fetchall():
                    # Without its table, an unfinished match would open with every hand to see.
                    if winners == UNFINISHED or not self._keeps_results:
                        delete_match(database, old)
                database.execute("DELETE FROM tables WHERE code = ?", (code,))
                if table:
                    row = table._replace(touched=time.time())
                    database.execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        if not self._keeps_results:  # A player's own matches are kept in the order of play.
            self._marks |= marks
            while len(self._marks) > _MOST_BOOKMARKS:
                del self._marks[next(iter(self._marks))]

    def tables(self) -> list[SavedTable]:
        """Return the saved tables, the latest first."""
        with self._database.reading() as database:
            query = "SELECT * FROM tables ORDER BY touched DESC"
            rows = database.execute(query).fetchall() if has_shared_tables(database) else []
        return [table for row in rows if _is_sound(table := SavedTable(*row))]

    def record(self, table: SavedTable) -> Record | None:
        """Return the table's match, or None if it has none that can be read."""
        with suppress(SaveError), self._database.reading() as database:
            query = "SELECT number FROM matches WHERE token = ?"
            for (number,) in database.execute(query, (table.match,)).fetchall():
                return read_match(database, number)
        return None

    def close(self) -> None:
        for lock in self._locks.values():
            lock.release()
        self._locks.clear()
        self._database.close()


def _is_sound(table: SavedTable) -> bool:
    has_a_code = isinstance(table.code, str) and re.fullmatch(CODE, table.code)
    return bool(has_a_code) and table.port in range(2**16) and isinstance(table.touched, float)
