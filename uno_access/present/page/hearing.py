"""This module tracks whether a player is still hearing the news, so that the table waits."""

from collections import deque

from uno_access.outputs.speech.driver import USUAL_RATE
from uno_access.outputs.speech.estimate import seconds_to_say
from uno_access.session import Preferences, Speech

_MOST_UNHEARD = 200


def listens(preferences: Preferences) -> bool:
    return preferences.speech in (Speech.READER, Speech.SYSTEM)


def for_the_browser_voice(words: str, preferences: Preferences) -> dict[str, object] | None:
    if preferences.speech is not Speech.SYSTEM:
        return None
    language, rate = preferences.language, (preferences.rate or USUAL_RATE) / USUAL_RATE
    return {"text": language.for_voice(words), "language": language.voice, "rate": rate}


class Hearing:
    """`Hearing` counts time from the page's `Heard`, so a slow network costs the player nothing."""

    def __init__(self) -> None:
        self._unheard: deque[tuple[int, str]] = deque(maxlen=_MOST_UNHEARD)
        self.ends_at = 0.0  # When a screen reader should have finished.

    def is_busy(self, now: float) -> bool:
        return bool(self._unheard) or now < self.ends_at

    def sent(self, frame: int, words: str) -> None:
        self._unheard.append((frame, words))

    def arrived(self, frame: int, aloud: bool, preferences: Preferences, now: float) -> None:
        for words in self._take_up_to(frame):
            if listens(preferences) and not aloud:
                self.ends_at = max(self.ends_at, now) + seconds_to_say(words, preferences.rate)

    def cut_short(self, frame: int) -> None:
        """Stop waiting for the words up to that frame, which a key has silenced."""
        self._take_up_to(frame)
        self.ends_at = 0

    def _take_up_to(self, frame: int) -> list[str]:
        taken = []
        while self._unheard and self._unheard[0][0] <= frame:
            taken.append(self._unheard.popleft()[1])
        return taken
