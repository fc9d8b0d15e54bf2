"""This module writes Braille Ready Format: pages of six-dot cells in ASCII, for embossers."""

from collections.abc import Iterable, Sequence

from uno_access.outputs.braille.cells import BLANK, DOT_7, DOT_8, without_dots
from uno_access.outputs.braille.library import LIBLOUIS_LOCK, louis

BraillePage = Sequence[str]  # Lines of Unicode braille.

# The second table lets liblouis read Unicode braille, and the first shows it as Braille ASCII.
_TABLES = ["en-us-brf.dis", "braille-patterns.cti"]


def has_six_dots(cells: str) -> bool:
    return cells == without_dots(cells, DOT_7 | DOT_8)


def brf(pages: Iterable[BraillePage]) -> bytes:
    """Return the pages as a BRF file, or raise `RuntimeError` if liblouis lacks its tables."""
    return b"".join(b"".join(map(_line, page)) + b"\f" for page in pages)


def _line(cells: str) -> bytes:
    with LIBLOUIS_LOCK:
        text = louis().translateString(_TABLES, cells.rstrip(BLANK), mode=0) if cells else ""
    return text.encode("ascii") + b"\r\n"
