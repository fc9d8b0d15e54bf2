"""The database file: its tables, its version, and all that can be wrong with it."""

import errno
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from uno_access.files.aside import place_aside
from uno_access.session.saves import Problem, SaveError

VERSION = 2

_APPLICATION = 0x554E4F41  # "UNOA", so that another program's database is not taken for ours.
_TABLES = (
    """CREATE TABLE matches (
        number INTEGER PRIMARY KEY AUTOINCREMENT, token TEXT NOT NULL UNIQUE,
        began TEXT NOT NULL, recency INTEGER NOT NULL, players TEXT NOT NULL,
        rules TEXT NOT NULL, luck TEXT NOT NULL, scores TEXT NOT NULL, winners TEXT NOT NULL)""",
    "CREATE INDEX by_recency ON matches (recency)",
    """CREATE TABLE rounds (
        match INTEGER NOT NULL, number INTEGER NOT NULL, position TEXT NOT NULL,
        scores TEXT NOT NULL, is_over INTEGER NOT NULL, winner INTEGER,
        PRIMARY KEY (match, number)) WITHOUT ROWID""",
    """CREATE TABLE moves (
        match INTEGER NOT NULL, round INTEGER NOT NULL, number INTEGER NOT NULL,
        moves TEXT NOT NULL, PRIMARY KEY (match, round, number)) WITHOUT ROWID""",
)
# Version 2 added this.
_SHARED_TABLES = """CREATE TABLE IF NOT EXISTS tables (
    code TEXT PRIMARY KEY, port INTEGER NOT NULL, asked_for TEXT NOT NULL, match TEXT,
    room TEXT NOT NULL, is_open INTEGER NOT NULL, touched REAL NOT NULL) WITHOUT ROWID"""
# SQLite's complaint about a damaged table may itself be no text.
_FAULTS = (sqlite3.Error, OSError, UnicodeError, MemoryError)
_MOST_TO_SALVAGE = 100_000  # Damaged pages can lead round in a circle.
_SIDE_FILES = ("-wal", "-shm", "-journal")
_SECONDS_TO_WAIT = 2.0  # For another game's write.
_PROBLEMS = {
    sqlite3.SQLITE_FULL: Problem.FULL,
    sqlite3.SQLITE_IOERR: Problem.FULL,
    sqlite3.SQLITE_READONLY: Problem.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Problem.READ_ONLY,
    sqlite3.SQLITE_PERM: Problem.READ_ONLY,
    sqlite3.SQLITE_BUSY: Problem.BUSY,
    sqlite3.SQLITE_LOCKED: Problem.BUSY,
    sqlite3.SQLITE_PROTOCOL: Problem.BUSY,
}


class Database:
    """Nothing is opened or made until it is needed. After any fault, the next use starts afresh."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "saves.sqlite"
        self._connection: sqlite3.Connection | None = None
        self._identity: tuple[int, int] | None = None
        self._patience = _SECONDS_TO_WAIT

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is on the disk when this returns."""
        with self._faults():
            connection = self._for_writing()
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                if connection.execute("PRAGMA user_version").fetchone() != (VERSION,):
                    _upgrade(connection, self._version(connection))
                yield connection
            self._patience = _SECONDS_TO_WAIT

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """With nothing saved yet, the tables are there and empty."""
        with self._faults(), closing(self._for_reading()) as connection:
            connection.execute("BEGIN")
            yield connection

    def close(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def _for_writing(self) -> sqlite3.Connection:
        if self._connection and self._identity == self._file_identity():
            return self._connection
        self.close()  # The file may have been moved or deleted under us.
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._connection = connection = self._connect("mode=rwc")
        self._version(connection)  # A newer file must be found out before it is touched.
        self._use_a_log(connection)
        connection.execute("PRAGMA synchronous = FULL")
        self._identity = self._file_identity()
        return connection

    def _use_a_log(self, connection: sqlite3.Connection) -> None:
        """One sync a move, where a rollback journal takes three. SQLite's wait skips this step."""
        deadline = time.monotonic() + self._patience
        while True:
            try:
                connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if problem_of(error) is not Problem.BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)

    def _for_reading(self) -> sqlite3.Connection:
        if self._file_identity():
            try:
                connection = self._checked("mode=rw")
            except sqlite3.Error as error:
                # With no room or no right to make its side files, it is read as it lies.
                log = Path(f"{self.path}-wal")
                cannot_write = problem_of(error) in (Problem.FULL, Problem.READ_ONLY)
                if not cannot_write or (log.exists() and log.stat().st_size):
                    raise
                connection = self._checked("immutable=1")
            if connection:
                return connection
        empty = sqlite3.connect(":memory:", isolation_level=None)
        _upgrade(empty, 0)
        return empty

    def _checked(self, options: str) -> sqlite3.Connection | None:
        connection = self._connect(options)
        try:
            if self._version(connection):
                return connection
        except BaseException:
            connection.close()
            raise
        connection.close()
        return None

    def _connect(self, options: str, path: Path | None = None) -> sqlite3.Connection:
        address = f"{(path or self.path).absolute().as_uri()}?{options}"
        connection = sqlite3.connect(address, self._patience, isolation_level=None, uri=True)
        connection.text_factory = lambda text: text.decode(errors="replace")
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        """0 for an empty database. Raises for one that this release cannot use."""
        application, version, tables = connection.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if version > VERSION:
            raise SaveError(Problem.NEWER)
        if tables and (application != _APPLICATION or version < 1):
            raise sqlite3.DatabaseError("not our database")
        return int(version) if tables else 0

    def _file_identity(self) -> tuple[int, int] | None:
        try:
            facts = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        return facts.st_dev, facts.st_ino

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except _FAULTS as error:
            self.close()
            problem = problem_of(error)
            if problem is Problem.BUSY:
                self._patience = 0  # Or every move would wait.
            if problem is None:
                raise self._set_aside() from error
            raise SaveError(problem, str(self.path.parent)) from error

    def _set_aside(self) -> SaveError:
        """Rename a damaged file, and copy what can be read of it into a new one."""
        aside = place_aside(self.path)
        try:
            self.path.rename(aside)
            for ending in _SIDE_FILES:
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{ending}").rename(f"{aside}{ending}")
        except OSError:
            return SaveError(Problem.DAMAGED, str(self.path))
        with suppress(*_FAULTS), closing(self._connect("mode=ro", aside)) as old:
            old.execute("PRAGMA writable_schema = ON")  # It then reads a file that is cut short.
            with self._for_writing() as new:
                new.execute("BEGIN IMMEDIATE")
                _upgrade(new, 0)
                _salvage(old, new)
        return SaveError(Problem.SET_ASIDE, aside.name)


def problem_of(error: Exception) -> Problem | None:
    """None if the file is damaged."""
    if isinstance(error, OSError):
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        return Problem.FULL if is_full else Problem.READ_ONLY
    return _PROBLEMS.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


def has_shared_tables(connection: sqlite3.Connection) -> bool:
    """An older file is upgraded only when it is written to."""
    return bool(connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'tables'").fetchall())


def _upgrade(connection: sqlite3.Connection, version: int) -> None:
    for table in (*(() if version else _TABLES), _SHARED_TABLES):
        connection.execute(table)
    connection.execute(f"PRAGMA application_id = {_APPLICATION}")
    connection.execute(f"PRAGMA user_version = {VERSION}")


def _salvage(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    """Each match whole or not at all, since one with moves missing would resume too early."""
    with suppress(*_FAULTS):
        for row in old.execute(f"SELECT * FROM tables LIMIT {_MOST_TO_SALVAGE}"):
            new.execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    numbers = set()
    for source in ("number FROM matches NOT INDEXED", "number FROM matches", "match FROM rounds"):
        with suppress(*_FAULTS):
            for (number,) in old.execute(f"SELECT {source} LIMIT {_MOST_TO_SALVAGE}"):
                numbers.add(number)
    for number in numbers:
        with suppress(*_FAULTS):
            found = {
                table: old.execute(
                    f"SELECT * FROM {table} WHERE {key} = ? LIMIT {_MOST_TO_SALVAGE}", (number,)
                ).fetchall()
                for table, key in (("matches", "number"), ("rounds", "match"), ("moves", "match"))
            }
            for table, rows in found.items() if all(found.values()) else ():
                places = ", ".join("?" * len(rows[0]))
                new.executemany(f"INSERT INTO {table} VALUES ({places})", rows)
