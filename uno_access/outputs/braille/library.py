"""This module loads liblouis, through its own binding or else by calling it directly."""

import os
import sys
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Protocol

from uno_access.outputs import bindings
from uno_access.outputs.braille.dll import TABLES, find_dll

# liblouis is not thread-safe, and a host's pages are served from a thread of their own.
LIBLOUIS_LOCK = threading.RLock()


class NoLiblouisError(Exception):
    pass


class Louis(Protocol):
    """The game uses these functions of the binding. Each raises `RuntimeError` when it fails."""

    def version(self) -> str: ...

    def checkTable(self, tables: list[str]) -> None: ...  # noqa: N802

    def translateString(self, tables: list[str], text: str, *, mode: int) -> str: ...  # noqa: N802

    def backTranslateString(self, tables: list[str], cells: str, *, mode: int) -> str: ...  # noqa: N802


def louis() -> Louis:
    with LIBLOUIS_LOCK:
        return _load()


@cache
def _load() -> Louis:
    if sys.platform != "win32":  # Windows has no binding.
        with suppress(ImportError):
            binding = bindings.load("louis", must_have="translateString")
            binding.setLogLevel(binding.LOG_OFF)  # It would write over the screen.
            return binding
    if dll := find_dll():
        return dll
    raise NoLiblouisError


def table_folders() -> list[Path]:
    if own := getattr(louis(), "tables_folder", None):
        return [own]
    chosen = filter(None, os.environ.get("LOUIS_TABLEPATH", "").split(","))
    return [*map(Path, chosen), *(prefix / TABLES for prefix in bindings.PREFIXES)]
