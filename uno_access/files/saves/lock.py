"""Keeps two games from playing one match. The system frees a lock however its holder ends."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from uno_access.files.saves.faults import problem_of
from uno_access.session.saves import Problem, SaveError


class Lock:
    """An empty database in an exclusive transaction: SQLite knows every system's way to lock."""

    def __init__(self, folder: Path, token: str) -> None:
        self.token = token
        self._path = folder / "locks" / token
        self._connection: sqlite3.Connection | None = None

    def take(self) -> None:
        """Where no lock can be made, nothing can be saved either, and the saving will say so."""
        if self._connection:
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(self._path, timeout=0, isolation_level=None)
            self._connection.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except (sqlite3.Error, OSError) as error:
            self._close()
            if problem_of(error) is Problem.BUSY:
                raise SaveError(Problem.IN_USE) from None

    def release(self) -> None:
        if self._connection:
            self._close()
            with suppress(OSError):
                self._path.unlink()

    def _close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None
