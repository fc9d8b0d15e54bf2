"""Keeps the session, the voice and the clock in step."""

import time
from collections.abc import Callable

from uno_access.outputs.speech.voice import Voice
from uno_access.session.session import Session
from uno_access.session.transcript import Utterance


class Conductor:
    def __init__(
        self, session: Session, voice: Voice, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.session = session
        self.voice = voice
        self._clock = clock
        self._said: list[Utterance] = []

    def press(self, key: str) -> None:
        self.voice.hush()
        self.session.press(key)
        self.speak()

    def paste(self, text: str) -> None:
        self.voice.hush()
        self.session.paste(text)
        self.speak()

    def advance(self) -> float | None:
        """Let the table go on. Returns the seconds until it should be called again, if ever."""
        for notice in self.voice.take_notices(self.session.language):
            self.session.notice(notice)
        self.speak()
        now = self._clock()
        due = self.session.advance(now, speaking=self.voice.speaking, aloud=self.voice.works)
        if self.speak():
            return 0
        return None if due is None else max(0, due - now)

    def speak(self) -> bool:
        """Send all that is waiting as one request, which spares the gaps between several."""
        utterances = self.session.dialogue.take()
        if utterances:
            self.voice.say(" ".join(u.spoken for u in utterances), self.session.language)
            self._said += utterances
        return bool(utterances)

    def take_said(self) -> list[Utterance]:
        said, self._said = self._said, []
        return said
