"""This module keeps the token of a seat at someone's table, so that a closed game can return."""

import hashlib
import time
from contextlib import suppress
from pathlib import Path

from uno_access.files.saves.lock import Lock
from uno_access.narration.text import folded
from uno_access.session import SaveError

_FORMAT = "1 "
_SECONDS_KEPT = 30 * 24 * 3600


class Ticket:
    """A `Ticket` keeps one token. It is a convenience, so no fault of it stops anyone joining."""

    def __init__(self, folder: Path, address: str, name: str) -> None:
        key = hashlib.sha256(f"{address} {folded(name)}".encode()).hexdigest()[:32]
        self._lock = Lock(folder, key)
        self._path: Path | None = folder / "tickets" / key
        try:
            self._lock.take()
        except SaveError:  # A namesake on this computer is playing, and must keep their seat.
            self._path = None

    def read(self) -> str | None:
        with suppress(OSError, ValueError):
            if self._path and (text := self._path.read_text("ascii")).startswith(_FORMAT):
                return text.removeprefix(_FORMAT).strip()[:100]
        return None

    def write(self, token: str) -> None:
        with suppress(OSError):
            if self._path:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._path.touch(mode=0o600)
                self._path.write_text(f"{_FORMAT}{token}\n", "ascii", errors="replace")
                for old in self._path.parent.iterdir():
                    if old.stat().st_mtime < time.time() - _SECONDS_KEPT:
                        old.unlink()

    def delete(self) -> None:
        with suppress(OSError):
            if self._path:
                self._path.unlink()

    def close(self) -> None:
        self._lock.release()
