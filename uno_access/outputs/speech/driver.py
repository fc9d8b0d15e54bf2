"""What a speech driver does. All its methods are called from the voice's one thread."""

from collections.abc import Callable
from typing import Protocol


class SpeechError(Exception):
    """The engine cannot speak, or has stopped."""


class Driver(Protocol):
    def start(self, text: str, language: str, done: Callable[[], None]) -> None:
        """Begin to speak. Call `done`, from any thread, when the speech is over."""

    def check(self) -> None:
        """Raise `SpeechError` if the engine has died, or the last speech was not heard."""

    def stop(self) -> None: ...

    def lacks(self, language: str) -> bool:
        """Whether the speech so far has shown that there is no voice for `language`."""

    def close(self) -> None: ...
