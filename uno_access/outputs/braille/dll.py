"""This module calls liblouis directly, without its Python binding.

Windows has only the DLL, from the release archive or inside NVDA. Elsewhere the binding asks for
the library by its bare name, and so misses one that is off the loader's path, as Homebrew's can be.
"""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import Any

from uno_access.outputs.bindings import PREFIXES
from uno_access.outputs.home import home
from uno_access.outputs.needs import program_files

TABLES = "share/liblouis/tables"  # Under a prefix.

_UNIX_NAMES = ("lib*/liblouis.so.*", "lib/*-linux-*/liblouis.so.*", "lib/liblouis.*dylib")
_LONGEST_PATH = 2**15
_LOG_OFF = 60000
_GROWTH = 10  # An undefined character can take nine cells.

if sys.platform == "win32":
    _LOAD = ctypes.WinDLL
else:
    _LOAD = ctypes.CDLL


def dll_folder() -> Path:
    """Return the folder where a player unpacks liblouis's archive."""
    return home() / "liblouis"


class Dll:
    """This class has the binding's method names, so that either can stand for the other."""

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
        """Return the tables' full paths, which the DLL cannot find itself. Windows needs ANSI."""
        # Path's own is_file raises for a name that is too long.
        folder = self.tables_folder
        paths = ",".join(t if os.path.isfile(t) else str(folder / t) for t in tables)  # noqa: PTH113
        return paths.encode("mbcs", "replace") if sys.platform == "win32" else os.fsencode(paths)


def find_dll() -> Dll | None:
    for path in _copies():
        above = (folder / TABLES for folder in path.parents[1:3])
        beside = (path.parent / "louis/tables", path.parent / "tables")
        for tables in filter(Path.is_dir, (*above, *beside)):
            with suppress(OSError, AttributeError):  # A 32-bit DLL in a 64-bit Python, say.
                return Dll(_LOAD(str(path)), _short_name(tables))
    return None


def _short_name(folder: Path) -> Path:
    """Return the folder's short Windows name, if its own has letters that ANSI may lack."""
    if sys.platform == "win32" and not str(folder).isascii():
        short = ctypes.create_unicode_buffer(_LONGEST_PATH)
        if ctypes.windll.kernel32.GetShortPathNameW(str(folder), short, len(short)):
            return Path(short.value)
    return folder


def _copies() -> Iterator[Path]:
    if sys.platform == "win32":
        yield from sorted(dll_folder().glob("**/liblouis*.dll"))
        yield from (folder / "NVDA/liblouis.dll" for folder in program_files())
    else:
        for prefix, name in product(PREFIXES, _UNIX_NAMES):
            yield from sorted(prefix.glob(name))
