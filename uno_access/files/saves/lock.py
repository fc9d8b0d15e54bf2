"""This module keeps two games from playing one match. A lock is freed however its holder ends."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from uno_access.files.saves.faults import problem_of
from uno_access.session import Problem, SaveError


class Lock:
    """A `Lock` is an exclusive transaction on an empty database, which works on every system."""

    def __init__(self, folder: Path, token: str) -> None:
        self.token = token
        self._path = folder / "locks" / token
        self._connection: sqlite3.Connection | None = None

    def take(self) -> None:
        """Take the lock, or raise if it is held. If none can be made, saving fails and says so."""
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
