"""Timing for speech whose end cannot be known, because a screen reader is doing it."""

import threading
from collections.abc import Callable

# eSpeak NG at its default rate, on this game's sentences. A faster reader only waits longer.
_CHARACTERS_A_SECOND = 13


def seconds_to_say(text: str) -> float:
    return len(text) / _CHARACTERS_A_SECOND


class Estimate:
    """Says nothing itself: the player's reader reads the lines as they are printed."""

    def __init__(self) -> None:
        self._timer: threading.Timer | None = None

    def start(self, text: str, language: str, done: Callable[[], None]) -> None:
        self._timer = threading.Timer(seconds_to_say(text), done)
        self._timer.daemon = True
        self._timer.start()

    def check(self) -> None:
        pass

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def lacks(self, language: str) -> bool:
        return False

    def close(self) -> None:
        self.stop()
