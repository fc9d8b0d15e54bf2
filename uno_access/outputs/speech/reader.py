"""A running screen reader on Windows or macOS, through accessible-output2.

Its `Auto` output has no `silence` and would settle for the system voice, so the reader is picked
here. On Linux the library is silent inside a virtual environment, and is never used.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from uno_access.outputs.speech.driver import SpeechError
from uno_access.outputs.speech.estimate import Estimate


class Reader(Estimate):
    def __init__(self) -> None:
        super().__init__()
        self._output = _running_reader()

    def start(self, text: str, language: str, done: Callable[[], None]) -> None:
        self.check()
        self._output.speak(text, interrupt=False)
        super().start(text, language, done)

    def check(self) -> None:
        if not self._output.is_active():
            raise SpeechError("the screen reader has stopped")

    def stop(self) -> None:
        super().stop()
        if hasattr(self._output, "silence"):
            self._output.silence()
        else:
            self._output.speak("", interrupt=True)

    def close(self) -> None:
        super().stop()


def _running_reader() -> Any:
    import accessible_output2

    for output_class in accessible_output2.get_output_classes():
        # Each reader's bridge fails in a way of its own when that reader is not installed.
        with suppress(Exception):
            if not output_class.system_output and (output := output_class()).is_active():
                return output
    raise SpeechError("no screen reader is running")
