"""Records into the database and out of it. Moves are only ever added."""

import json
import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from uno_access.bots import LEVELS
from uno_access.engine.rules import Rules
from uno_access.files.rules_file import rules_from, rules_table
from uno_access.files.saves import notation
from uno_access.files.saves.database import Database, has_shared_tables
from uno_access.files.saves.lock import Lock
from uno_access.narration.errors import BadInputError
from uno_access.narration.language import ENGLISH, languages
from uno_access.narration.text import printable
from uno_access.session.saves import Outcome, Problem, SaveError, Summary
from uno_access.table.record import Record, RoundRecord

UNFINISHED = "[]"


class Store:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._database = Database(folder)
        self._lock: Lock | None = None

    def keep(self, record: Record) -> None:
        with self._database.writing() as database:
            self._hold(record.token)
            write_record(database, record)

    def latest_unfinished(self) -> int | None:
        with self._database.reading() as database:
            query = "SELECT number FROM matches WHERE winners = ? ORDER BY recency DESC LIMIT 1"
            return next((number for (number,) in database.execute(query, (UNFINISHED,))), None)

    def summaries(self) -> list[Summary]:
        with self._database.reading() as database:
            rounds: dict[int, list[tuple[int, int | None]]] = {}
            query = "SELECT match, number, winner FROM rounds WHERE is_over ORDER BY match, number"
            for match, number, winner in database.execute(query):
                rounds.setdefault(match, []).append((number, winner))
            query = "SELECT number, players, rules, scores, winners FROM matches"
            rows = database.execute(f"{query} ORDER BY recency DESC").fetchall()
        return [Summary(number, _outcome(rounds.get(number, []), *row)) for number, *row in rows]

    def take_up(self, number: int) -> Record:
        """The lock comes first, or another game could move between the reading and the locking."""
        self._hold(self._token(number))
        try:
            return self.read(number)
        except SaveError:
            self.put_down()
            raise

    def read(self, number: int, round_number: int | None = None) -> Record:
        with self._database.reading() as database:
            return read_match(database, number, round_number)

    def was_hosted(self, record: Record) -> bool:
        with self._database.reading() as database:
            query = "SELECT 1 FROM tables WHERE match = ?"
            return has_shared_tables(database) and any(database.execute(query, (record.token,)))

    def delete(self, number: int) -> None:
        self._hold(self._token(number))
        try:
            with self._database.writing() as database:
                delete_match(database, number)
        finally:
            self.put_down()

    def put_down(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = None

    def close(self) -> None:
        self.put_down()
        self._database.close()

    def _hold(self, token: str) -> None:
        if self._lock is None or self._lock.token != token:
            self.put_down()
            self._lock = Lock(self._folder, token)
        self._lock.take()

    def _token(self, number: int) -> str:
        """Fit to be a file's name, whatever the database holds."""
        with self._database.reading() as database:
            for (token,) in database.execute(
                "SELECT token FROM matches WHERE number = ?", (number,)
            ):
                return re.sub("[^0-9a-f]", "0", str(token))[:32] or "0"
        raise SaveError(Problem.BAD_MATCH)


class Bookmark(NamedTuple):
    """How much of a record the database has."""

    match: int
    round: int
    breaths: int


def write_record(database: sqlite3.Connection, record: Record) -> Bookmark:
    """Add whatever the database lacks, so that a success makes up for any failure before it."""
    number = _write_match(database, record)
    query = "SELECT coalesce(max(number), 0) FROM rounds WHERE match = ?"
    (latest,) = database.execute(query, (number,)).fetchone()
    if latest > record.rounds[-1].number:
        raise SaveError(Problem.IN_USE)
    for played in record.rounds:
        if played.number >= latest:
            _write_round(database, number, played)
    return Bookmark(number, record.rounds[-1].number, len(record.rounds[-1].breaths))


def write_from(database: sqlite3.Connection, record: Record, mark: Bookmark | None) -> Bookmark:
    """As `write_record`, in fewer steps, but the match does not become the latest."""
    played = record.rounds[-1]
    if mark and mark.round == played.number and not played.is_over:
        change = "UPDATE matches SET luck = ? WHERE number = ? AND token = ?"
        values = (notation.write_luck(record.luck), mark.match, record.token)
        if database.execute(change, values).rowcount:
            _write_breaths(database, mark, played)
            return mark._replace(breaths=len(played.breaths))
    return write_record(database, record)


def read_match(
    database: sqlite3.Connection, number: int, round_number: int | None = None
) -> Record:
    with _as_written():
        record = _read_match(database, number)
        record.rounds = [_read_round(database, number, round_number, record)]
        for _ in record.replay():  # Any fault shows now, and not in the middle of the telling.
            pass
        return record


def delete_match(database: sqlite3.Connection, number: int) -> None:
    database.execute("DELETE FROM moves WHERE match = ?", (number,))
    database.execute("DELETE FROM rounds WHERE match = ?", (number,))
    database.execute("DELETE FROM matches WHERE number = ?", (number,))


def _write_match(database: sqlite3.Connection, record: Record) -> int:
    (recency,) = database.execute("SELECT coalesce(max(recency), 0) + 1 FROM matches").fetchone()
    now = {
        "token": record.token,
        "recency": recency,
        "luck": notation.write_luck(record.luck),
        "scores": notation.write(record.scores),
        "winners": notation.write(record.winners),
    }
    changes = "recency = :recency, luck = :luck, scores = :scores, winners = :winners"
    if not database.execute(f"UPDATE matches SET {changes} WHERE token = :token", now).rowcount:
        database.execute(
            "INSERT INTO matches VALUES "
            "(NULL, :token, :began, :recency, :players, :rules, :luck, :scores, :winners)",
            now
            | {
                "began": datetime.now(UTC).isoformat(timespec="seconds"),
                "players": notation.write([*zip(record.names, record.levels, strict=True)]),
                "rules": notation.write(rules_table(record.rules)),
            },
        )
    return int(
        database.execute("SELECT number FROM matches WHERE token = :token", now).fetchone()[0]
    )


def _write_round(database: sqlite3.Connection, match: int, played: RoundRecord) -> None:
    key = (match, played.number)
    query = "SELECT count(*) FROM moves WHERE match = ? AND round = ?"
    (stored,) = database.execute(query, key).fetchone()
    if stored > len(played.breaths):
        raise SaveError(Problem.IN_USE)  # Where locks fail, another game has gone further.
    if not stored:
        start = (notation.write_position(played.position), notation.write(played.scores))
        database.execute("INSERT OR IGNORE INTO rounds VALUES (?, ?, ?, ?, 0, NULL)", key + start)
    _write_breaths(database, Bookmark(*key, stored), played)
    if played.is_over:
        change = "UPDATE rounds SET is_over = 1, winner = ? WHERE match = ? AND number = ?"
        database.execute(change, (played.winner, *key))


def _write_breaths(database: sqlite3.Connection, mark: Bookmark, played: RoundRecord) -> None:
    new = enumerate(played.breaths[mark.breaths :], start=mark.breaths)
    database.executemany(
        "INSERT INTO moves VALUES (?, ?, ?, ?)",
        [(mark.match, mark.round, number, notation.write_breath(breath)) for number, breath in new],
    )


def _read_match(database: sqlite3.Connection, number: int) -> Record:
    query = "SELECT token, players, rules, luck, scores, winners FROM matches WHERE number = ?"
    token, players, rules, luck, scores, winners = database.execute(query, (number,)).fetchone()
    names, levels = _players(players)
    record = Record(names, levels, _rules(rules), notation.read_luck(luck), token=token)
    record.scores, record.winners = notation.read_numbers(scores), notation.read_numbers(winners)
    if not re.fullmatch("[0-9a-f]{32}", token) or len(record.luck) != 1 + sum(map(bool, levels)):
        raise ValueError(token, luck)
    return record


def _read_round(
    database: sqlite3.Connection, match: int, number: int | None, record: Record
) -> RoundRecord:
    number, position, scores, is_over, winner = database.execute(
        "SELECT number, position, scores, is_over, winner FROM rounds "
        "WHERE match = ? AND number = coalesce(?, number) ORDER BY number DESC",
        (match, number),
    ).fetchone()
    query = "SELECT number, moves FROM moves WHERE match = ? AND round = ? ORDER BY number"
    rows = database.execute(query, (match, number)).fetchall()
    before = notation.read_numbers(scores)
    is_whole = rows and [place for place, _ in rows] == [*range(len(rows))]
    if not is_whole or len(before) != len(record.names):
        raise ValueError(match, number)
    reader = notation.Reader(record.rules, len(record.names))
    breaths = [reader.breath(moves) for _, moves in rows]
    return RoundRecord(int(number), reader.position(position), before, breaths, is_over, winner)


def _outcome(rounds: list[tuple[int, int | None]], *row: Any) -> Outcome | None:
    players, rules, scores, winners = row
    try:
        with _as_written():
            names, levels = _players(players)
            totals, won = notation.read_numbers(scores), notation.read_numbers(winners)
            seats = {*won, *(winner for _, winner in rounds if winner is not None)}
            if len(totals) != len(names) or not seats <= {*range(len(names))}:
                raise ValueError(row)
            return Outcome(names, levels, _rules(rules), totals, won, dict(rounds))
    except SaveError:
        return None


def _players(text: str) -> tuple[tuple[str, ...], tuple[str | None, ...]]:
    names, levels = zip(*json.loads(text), strict=True)
    if None not in levels or not {*levels} <= {None, *LEVELS}:
        raise ValueError(levels)
    return tuple(printable(name) or "?" for name in names), levels


@lru_cache(maxsize=32)
def _rules(text: str) -> Rules:
    return rules_from(languages()[ENGLISH], dict(json.loads(text)))


@contextmanager
def _as_written() -> Iterator[None]:
    """The file is sound, but this match's rows may not be."""
    try:
        yield
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError, BadInputError):
        raise SaveError(Problem.BAD_MATCH) from None
