"""This module tells and asks the player during set-up, in plain lines on standard error."""

from __future__ import annotations

import io
import sys
from collections.abc import Mapping, Sequence

from uno_access.narration.language_choice import starting_language


class SetupError(Exception):
    """Set-up cannot go on. The text says why, in the player's language."""


class Console:
    def __init__(self, arguments: Sequence[str], environment: Mapping[str, str]) -> None:
        self.language = starting_language(arguments, environment)
        self.can_ask = all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))
        if isinstance(sys.stderr, io.TextIOWrapper) and not sys.stderr.isatty():
            sys.stderr.reconfigure(encoding="utf-8")

    def tell(self, line: str) -> None:
        print(line, file=sys.stderr, flush=True)

    def agrees(self) -> bool:
        """Ask whether to install. With nobody to ask, say yes and leave standard input unread."""
        if not self.can_ask:
            return True
        language = self.language
        yes, no = language.say("Yes"), language.say("No")
        while True:
            self.tell(
                language.say("Install? Enter for yes, or {no_key} and Enter for no.", no_key=no[0])
            )
            line = sys.stdin.readline()
            answer = language.initial(line.strip())
            if not line or answer in (language.initial(no), "n"):
                return False
            if answer in ("", language.initial(yes)):
                return True
