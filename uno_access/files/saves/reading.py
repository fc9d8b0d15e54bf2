"""This module reads matches from the database. It trusts no row: a bad match costs only itself."""

import json
import re
import sqlite3
from functools import lru_cache
from typing import Any

from uno_access.bots import LEVELS
from uno_access.engine.rules import Rules
from uno_access.files.rules_file import rules_from
from uno_access.files.saves import notation
from uno_access.narration.errors import BadInputError
from uno_access.narration.language import ENGLISH, languages
from uno_access.narration.text import printable
from uno_access.session import Outcome, Problem, SaveError, Summary
from uno_access.table.record import Record, RoundRecord

UNFINISHED = "[]"  # What a match has as its winners until it ends.
# What is raised for a match whose rows make no sense, though the file is sound.
_BAD_ROWS = (ValueError, LookupError, TypeError, OverflowError, RecursionError, BadInputError)


def read_match(
    database: sqlite3.Connection, number: int, round_number: int | None = None
) -> Record:
    """Return the match with only that round, or else its latest."""
    try:
        record = _read_match(database, number)
        record.rounds = [_read_round(database, number, round_number, record)]
        for _ in record.replay():  # Any fault shows now, and not in the middle of the telling.
            pass
    except _BAD_ROWS:
        raise SaveError(Problem.BAD_MATCH) from None
    return record


def read_summaries(database: sqlite3.Connection) -> list[Summary]:
    """Return a summary of each match, the latest first."""
    rounds: dict[int, list[tuple[int, int | None]]] = {}
    query = "SELECT match, number, winner FROM rounds WHERE is_over ORDER BY match, number"
    for match, number, winner in database.execute(query):
        rounds.setdefault(match, []).append((number, winner))
    query = "SELECT number, players, rules, scores, winners FROM matches"
    rows = database.execute(f"{query} ORDER BY recency DESC").fetchall()
    return [Summary(number, _outcome(rounds.get(number, []), *row)) for number, *row in rows]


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
    reader = notation.NotationParser(record.rules, len(record.names))
    move_groups = [reader.move_group(moves) for _, moves in rows]
    return RoundRecord(int(number), reader.position(position), before, move_groups, is_over, winner)


def _outcome(rounds: list[tuple[int, int | None]], *row: Any) -> Outcome | None:
    players, rules, scores, winners = row
    try:
        names, levels = _players(players)
        totals, won = notation.read_numbers(scores), notation.read_numbers(winners)
        seats = {*won, *(winner for _, winner in rounds if winner is not None)}
        if len(totals) != len(names) or not seats <= {*range(len(names))}:
            return None
        return Outcome(names, levels, _rules(rules), totals, won, dict(rounds))
    except _BAD_ROWS:
        return None


def _players(text: str) -> tuple[tuple[str, ...], tuple[str | None, ...]]:
    names, levels = zip(*json.loads(text), strict=True)
    if None not in levels or not {*levels} <= {None, *LEVELS}:
        raise ValueError(levels)
    return tuple(printable(name) or "?" for name in names), levels


@lru_cache(maxsize=32)
def _rules(text: str) -> Rules:
    return rules_from(languages()[ENGLISH], dict(json.loads(text)))
