"""What a speech driver does. All its methods but `voices` are called from the voice's thread."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

USUAL_RATE = 175  # Words a minute: eSpeak NG's own.


class SpeechError(Exception):
    """The engine cannot speak, or has stopped."""


@dataclass(frozen=True)
class Manner:
    """How to speak. None leaves it to the engine's own configuration."""

    voice: str | None = None  # As "engine/name". A driver ignores another engine's.
    rate: int | None = None  # In words a minute.
    volume: int | None = None  # In percent.

    def voice_of(self, engine: str) -> str | None:
        owner, _, name = (self.voice or "").partition("/")
        return name if owner == engine else None


@dataclass(frozen=True)
class SpeechRequest:
    text: str
    language: str
    manner: Manner
    answers_a_key: bool = False  # It is the first speech since a key hushed the voice.


class Driver(Protocol):
    def start(self, request: SpeechRequest, done: Callable[[], None]) -> None:
        """Begin to speak. Call `done`, from any thread, when the speech is over."""

    def check(self) -> None:
        """Raise `SpeechError` if the engine has died, or the last speech was not heard."""

    def stop(self) -> None: ...

    def lacks(self, language: str) -> bool:
        """Whether the speech so far has shown that there is no voice for `language`."""

    def voices(self, language: str) -> list[str]:
        """What `Manner.voice` may be. This can take a second."""

    def close(self) -> None: ...
