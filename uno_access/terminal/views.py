"""What a view does, and the view `still`, which does nothing."""

from collections.abc import Callable, Sequence
from typing import Protocol

from prompt_toolkit.output import Output

from uno_access.session.screen import Screen
from uno_access.session.unread import Kind, Utterance


class View(Protocol):
    def show(self, said: Sequence[Utterance], screen: Screen, last_key: str) -> None:
        """Also called with nothing said, when the window or what waits to be read has changed."""

    def close(self) -> None: ...


class StillView:
    """The screen never changes, so a reader has nothing to repeat and an onlooker nothing to see.

    The one exception is a notice that nobody can speak, such as that the last voice has failed.
    """

    def __init__(self, output: Output, is_heard: Callable[[], bool]) -> None:
        self._output = output
        self._is_heard = is_heard

    def show(self, said: Sequence[Utterance], screen: Screen, last_key: str) -> None:
        for utterance in said:
            if utterance.kind is Kind.NOTICE and not self._is_heard():
                self._output.write(f"{utterance.text}\r\n")
                self._output.flush()

    def close(self) -> None:
        pass
