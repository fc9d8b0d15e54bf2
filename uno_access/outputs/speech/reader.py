"""Speech sent to a running Windows screen reader, in its own voice and at its own rate."""

from collections.abc import Callable

from uno_access.outputs.readers.windows import link
from uno_access.outputs.speech.driver import Request, SpeechError
from uno_access.outputs.speech.estimate import Estimate


class ReaderSpeech(Estimate):
    def __init__(self) -> None:
        super().__init__()
        self._may_be_speaking = False
        self.check()

    def start(self, request: Request, done: Callable[[], None]) -> None:
        self.check()
        if request.answers_a_key and self._may_be_speaking:  # It may be slower than the estimate.
            link().silence()
        link().speak(request.text)
        self._may_be_speaking = True
        super().start(request, done)

    def check(self) -> None:
        if not link().running():
            raise SpeechError("no screen reader is running")

    def stop(self) -> None:
        super().stop()
        link().silence()
        self._may_be_speaking = False
