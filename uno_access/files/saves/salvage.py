"""This module copies what can still be read of a damaged database into a new one."""

import sqlite3
from contextlib import suppress

from uno_access.files.saves.faults import FAULTS

_MOST_ROWS = 100_000  # Damaged pages can lead round in a circle.


def salvage(old: sqlite3.Connection, new: sqlite3.Connection) -> None:
    """Copy each match whole or not at all, since one with moves missing would resume too early."""
    with suppress(*FAULTS):
        for row in old.execute(f"SELECT * FROM tables LIMIT {_MOST_ROWS}"):
            new.execute("INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    numbers = set()
    # The table, its index and the rounds may each have lost different pages.
    for source in ("number FROM matches NOT INDEXED", "number FROM matches", "match FROM rounds"):
        with suppress(*FAULTS):
            for (number,) in old.execute(f"SELECT {source} LIMIT {_MOST_ROWS}"):
                numbers.add(number)
    for number in numbers:
        with suppress(*FAULTS):
            found = {}
            for table, key in (("matches", "number"), ("rounds", "match"), ("moves", "match")):
                query = f"SELECT * FROM {table} WHERE {key} = ? LIMIT {_MOST_ROWS}"
                found[table] = old.execute(query, (number,)).fetchall()
            for table, rows in found.items() if all(found.values()) else ():
                places = ", ".join("?" * len(rows[0]))
                new.executemany(f"INSERT INTO {table} VALUES ({places})", rows)
