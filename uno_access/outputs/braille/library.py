"""Loading liblouis: through its own binding, or on Windows, which has none, as a DLL."""

import os
import sys
import threading
from functools import cache
from pathlib import Path
from typing import Protocol

from uno_access.outputs import system_packages

# Modes of translation, from liblouis.h.
DOTS = 4
UNICODE_CELLS = DOTS | 64
NO_UNDEFINED = 128

# liblouis is not thread-safe, and a host's pages are served from a thread of their own.
ONE_AT_A_TIME = threading.RLock()

_PREFIXES = ("/usr", "/usr/local", "/opt/homebrew", "/home/linuxbrew/.linuxbrew")


class NoLiblouisError(Exception):
    pass


class Louis(Protocol):
    """What is used of the binding. Each raises `RuntimeError` when it fails."""

    def version(self) -> str: ...

    def checkTable(self, tables: list[str]) -> None: ...  # noqa: N802

    def translateString(self, tables: list[str], text: str, *, mode: int) -> str: ...  # noqa: N802

    def backTranslateString(self, tables: list[str], cells: str, *, mode: int) -> str: ...  # noqa: N802


def louis() -> Louis:
    with ONE_AT_A_TIME:
        return _load()


@cache
def _load() -> Louis:
    if sys.platform == "win32":
        from uno_access.outputs.braille.dll import find_dll

        if dll := find_dll():
            return dll
        raise NoLiblouisError
    try:
        binding = system_packages.load("louis", must_have="translateString")
    except ImportError as error:
        raise NoLiblouisError from error
    binding.setLogLevel(binding.LOG_OFF)  # It would write over the screen.
    return binding


def table_folders() -> list[Path]:
    if own := getattr(louis(), "tables_folder", None):
        return [own]
    chosen = filter(None, os.environ.get("LOUIS_TABLEPATH", "").split(","))
    return [*map(Path, chosen), *(Path(prefix, "share/liblouis/tables") for prefix in _PREFIXES)]
