"""All that the session says, on its way to the voice and the screen."""

from collections import deque

from uno_access.narration.language import Language
from uno_access.session.unread import Kind, Unread, Utterance

_LINES_KEPT = 100


class Transcript:
    def __init__(self) -> None:
        self.log: deque[str] = deque(maxlen=_LINES_KEPT)
        self.latest: tuple[Utterance, ...] = ()
        self.focus: Utterance | None = None  # The latest echo, until there is news.
        self.unread = Unread()
        self._asides: list[Utterance] = []

    @property
    def is_silent(self) -> bool:
        return not (self._asides or self.unread.has_more_to_tell)

    def say(self, *lines: str | None) -> None:
        for line in filter(None, lines):
            self.say_as(line, spoken=line)

    def say_as(self, line: str, spoken: str) -> None:
        self.unread.add(Utterance(line, spoken))

    def say_discreetly(self, line: str, aloud: str) -> None:
        self.unread.add(Utterance(line, aloud, is_public=True))

    def notice(self, text: str) -> None:
        self.unread.add(Utterance(text, text, Kind.NOTICE))

    def aside(self, text: str, language: Language | None = None) -> None:
        """A notice for the ear and the screen, which leaves the braille display as it is."""
        self._asides.append(Utterance(text, text, Kind.NOTICE, language=language))

    def echo(self, text: str, language: Language | None = None) -> None:
        self.unread.add(Utterance(text, text, Kind.ECHO, language=language))

    def echo_card(self, text: str, shown: bool = True) -> None:
        self.unread.add(Utterance(text if shown else "", text, Kind.CARD))

    def take(self) -> tuple[Utterance, ...]:
        if told := self.unread.tell():
            self.focus = told[-1] if told[-1].is_echo and told[-1].text else None
        taken, self._asides = (*self._asides, *told), []
        self.log.extend(utterance.text for utterance in taken if not utterance.is_echo)
        self.latest = taken or self.latest
        return taken
