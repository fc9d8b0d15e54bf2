"""This is the public Python interface. It uses card codes and typed moves, which never change."""

from uno_access.library.match import Result, play_match
from uno_access.library.turn import Turn

__all__ = ["Result", "Turn", "play_match"]
