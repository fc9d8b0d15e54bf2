"""All that the session says, on its way to the voice and the screen."""

from collections import deque
from typing import NamedTuple

_LINES_KEPT = 100


class Utterance(NamedTuple):
    text: str
    spoken: str  # Shorter than `text` where the ear has just had the rest.
    is_echo: bool  # It names the selection, and matters only until the selection moves.


class Transcript:
    def __init__(self) -> None:
        self.log: deque[str] = deque(maxlen=_LINES_KEPT)
        self.latest: tuple[Utterance, ...] = ()
        self._waiting: list[Utterance] = []

    @property
    def is_silent(self) -> bool:
        return not self._waiting

    def say(self, *lines: str | None) -> None:
        for line in filter(None, lines):
            self.say_as(line, spoken=line)

    def say_as(self, line: str, spoken: str) -> None:
        self.log.append(line)
        self._waiting.append(Utterance(line, spoken, is_echo=False))

    def echo(self, text: str) -> None:
        self._waiting.append(Utterance(text, text, is_echo=True))

    def take(self) -> tuple[Utterance, ...]:
        taken, self._waiting = tuple(self._waiting), []
        self.latest = taken or self.latest
        return taken
