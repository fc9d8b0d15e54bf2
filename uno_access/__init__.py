"""UNO by ear or in braille. The names in `__all__` are public; every module is private."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from uno_access.library import Result, Turn, play_match

__all__ = ["Result", "Turn", "play_match"]


def __getattr__(name: str) -> object:
    """They load on first use, since set-up imports this package before anything is installed."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from uno_access import library

    return getattr(library, name)
