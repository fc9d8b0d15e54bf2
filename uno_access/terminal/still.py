"""The view `still` leaves the screen as it is."""

from collections.abc import Callable, Sequence

from prompt_toolkit.output import Output

from uno_access.session import Kind, Screen, Utterance


class StillView:
    """This view leaves a reader nothing to repeat, and an onlooker nothing to see.

    It prints only when nothing else reaches the player: notices, and how to get out of it.
    """

    def __init__(self, output: Output, has_other_output: Callable[[], bool]) -> None:
        self._output = output
        self._has_other_output = has_other_output
        self._has_explained = False

    def show(self, said: Sequence[Utterance], screen: Screen, last_key: str) -> None:
        if self._has_other_output():
            return
        lines = [utterance.text for utterance in said if utterance.kind is Kind.NOTICE]
        if not self._has_explained:
            self._has_explained = True
            lines.append(
                screen.language.say(
                    "Nothing is shown or spoken. To see the game, start it with {flag}.",
                    flag="--view lines",
                )
            )
        self._output.write("".join(f"{line}\r\n" for line in lines))
        self._output.flush()

    def close(self) -> None:
        pass
