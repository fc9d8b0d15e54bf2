"""liblouis on Windows: the DLL from its release archive, or the one inside NVDA."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from uno_access.outputs.home import home

_LOG_OFF = 60000
_GROWTH = 10  # An undefined character can take nine cells.


def dll_folder() -> Path:
    """Where a player unpacks the archive."""
    return home() / "liblouis"


class Dll:
    """Has the binding's names, so that the rest need not know which it has."""

    def __init__(self, library: Any, tables_folder: Path) -> None:
        self.tables_folder = tables_folder
        self._library = library
        self._size = int(library.lou_charSize())  # 2 or 4 bytes, by the build.
        self._encoding = f"utf-{8 * self._size}-le"
        library.lou_version.restype = ctypes.c_char_p
        library.lou_setLogLevel(_LOG_OFF)

    def version(self) -> str:
        return str(self._library.lou_version().decode())

    def checkTable(self, tables: list[str]) -> None:  # noqa: N802
        if not self._library.lou_checkTable(self._paths(tables)):
            raise RuntimeError(f"no table {tables}")

    def translateString(self, tables: list[str], text: str, *, mode: int) -> str:  # noqa: N802
        return self._convert(self._library.lou_translateString, tables, text, mode)

    def backTranslateString(self, tables: list[str], cells: str, *, mode: int) -> str:  # noqa: N802
        return self._convert(self._library.lou_backTranslateString, tables, cells, mode)

    def _convert(self, function: Any, tables: list[str], text: str, mode: int) -> str:
        given = text.encode(self._encoding, "replace")
        length = ctypes.c_int(len(given) // self._size)
        room = ctypes.c_int(length.value * _GROWTH + 1)
        result = ctypes.create_string_buffer(room.value * self._size)
        arguments = (given, ctypes.byref(length), result, ctypes.byref(room), None, None, mode)
        if not function(self._paths(tables), *arguments):
            raise RuntimeError(f"cannot translate with {tables}")
        return result.raw[: room.value * self._size].decode(self._encoding, "replace")

    def _paths(self, tables: list[str]) -> bytes:
        """The DLL does not know where its tables are, and opens them by their ANSI names."""
        return ",".join(str(self.tables_folder / table) for table in tables).encode(
            "mbcs", "replace"
        )


def find_dll() -> Dll | None:
    if sys.platform == "win32":
        for path in _copies():
            near = (path.parent.parent / "share/liblouis/tables", path.parent / "louis/tables")
            for tables in filter(Path.is_dir, (*near, path.parent / "tables")):
                with suppress(OSError, AttributeError):  # A 32-bit DLL in a 64-bit Python, say.
                    return Dll(ctypes.WinDLL(str(path)), tables)
    return None


def _copies() -> Iterator[Path]:
    yield from sorted(dll_folder().glob("**/liblouis*.dll"))
    for variable in ("ProgramFiles", "ProgramFiles(x86)"):
        if programs := os.environ.get(variable):
            yield Path(programs, "NVDA", "liblouis.dll")
