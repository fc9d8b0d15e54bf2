"""This module connects to BRLTTY, through libbrlapi.

Its Python binding is compiled for the system's own Python, so the library is called directly.
"""

import ctypes
import ctypes.util
import sys
from contextlib import suppress
from functools import cache
from typing import Any

from uno_access.outputs.braille.cells import BLANK
from uno_access.outputs.braille.display_keys import DOTS_COMMAND

_NAMES = ("libbrlapi.so.0.8", "brlapi-0.8.dll", "brlapi.dll", "/usr/local/lib/libbrlapi.dylib")
_RANGE_OF_ONE_COMMAND = 2
_DEVICE_ONLINE, _GLOBAL = 9, 1

if sys.platform == "win32":
    _LOAD, _CALLBACK = ctypes.WinDLL, ctypes.WINFUNCTYPE
else:
    _LOAD, _CALLBACK = ctypes.CDLL, ctypes.CFUNCTYPE

# The library's own handler would abort the game, as when a write meets a display of another size.
_IGNORE = _CALLBACK(
    None, ctypes.c_void_p, ctypes.c_int, ctypes.c_uint32, ctypes.c_void_p, ctypes.c_size_t
)(lambda *_: None)


class NoBrlapiError(OSError):
    pass


@cache
def _library() -> Any:
    for name in _NAMES:
        with suppress(OSError):
            return _LOAD(name)
    with suppress(OSError):
        if found := ctypes.util.find_library("brlapi"):  # This is slow, so it comes last.
            return _LOAD(found)
    raise NoBrlapiError("libbrlapi is not installed")


class Connection:
    """A connection finds BRLTTY by `BRLAPI_HOST` and `BRLAPI_AUTH`, or else in its usual place."""

    def __init__(self) -> None:
        self._library = library = _library()
        library.brlapi_getHandleSize.restype = ctypes.c_size_t
        library.brlapi_error_location.restype = ctypes.c_void_p
        library.brlapi_strerror.restype = ctypes.c_char_p
        self._handle = ctypes.create_string_buffer(library.brlapi_getHandleSize())
        self._size = 0
        self._call("openConnection", None, None)
        library.brlapi__setExceptionHandler(self._handle, _IGNORE)

    def width(self) -> int:
        """Return the number of cells in a row, or 0 while no display is plugged in."""
        columns, rows, online = ctypes.c_uint(), ctypes.c_uint(), ctypes.c_uint8(1)
        self._call("getDisplaySize", ctypes.byref(columns), ctypes.byref(rows))
        self._size = columns.value * rows.value
        with suppress(AttributeError):  # BRLTTY before 6.1 cannot tell.
            where = (_DEVICE_ONLINE, ctypes.c_uint64(0), _GLOBAL)
            self._call("getParameter", *where, ctypes.byref(online), ctypes.c_size_t(1))
        return columns.value if online.value else 0

    def take_over(self) -> None:
        """Take the display, from Orca too. The empty path means that we need no console."""
        self._call("enterTtyModeWithPath", None, 0, None)
        # Without this, typed dots would arrive as characters from BRLTTY's own text table.
        dots = ctypes.c_uint64(DOTS_COMMAND)
        self._call("acceptKeys", _RANGE_OF_ONE_COMMAND, ctypes.byref(dots), 1)

    def write(self, cells: str) -> None:
        # libbrlapi always reads as many bytes as the display last had cells.
        dots = bytes(ord(cell) - ord(BLANK) for cell in cells[: self._size])
        self._call("writeDots", dots.ljust(self._size, b"\0"))

    def read_key(self, seconds: float) -> int | None:
        code = ctypes.c_uint64()
        pressed = self._call("readKeyWithTimeout", int(seconds * 1000), ctypes.byref(code))
        return code.value if pressed else None

    def close(self) -> None:
        self._library.brlapi__closeConnection(self._handle)

    def _call(self, name: str, *arguments: object) -> int:
        result: int = getattr(self._library, f"brlapi__{name}")(self._handle, *arguments)
        if result < 0:
            error = ctypes.c_void_p(self._library.brlapi_error_location())
            raise OSError(self._library.brlapi_strerror(error).decode(errors="replace"))
        return result
