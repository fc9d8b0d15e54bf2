"""Whether a player is still taking in the news, so that the table waits for them."""

from collections import deque

from uno_access.outputs.speech.estimate import seconds_to_say
from uno_access.session import Preferences, Speech

_MOST_UNHEARD = 200


def by_ear(preferences: Preferences) -> bool:
    return preferences.speech in (Speech.READER, Speech.SYSTEM)


class Hearing:
    """Time counts from the page's `Heard`, so that a slow network costs the player nothing."""

    def __init__(self) -> None:
        self._unheard: deque[tuple[int, str]] = deque(maxlen=_MOST_UNHEARD)
        self.ends_at = 0.0  # When a screen reader should have finished.

    def is_busy(self, now: float) -> bool:
        return bool(self._unheard) or now < self.ends_at

    def sent(self, frame: int, words: str) -> None:
        self._unheard.append((frame, words))

    def arrived(self, frame: int, aloud: bool, preferences: Preferences, now: float) -> None:
        for words in self._up_to(frame):
            if by_ear(preferences) and not aloud:
                self.ends_at = max(self.ends_at, now) + seconds_to_say(words, preferences.rate)

    def cut_short(self, frame: int) -> None:
        """A key silences a voice or a reader, but not the words that are still on their way."""
        self._up_to(frame)
        self.ends_at = 0

    def _up_to(self, frame: int) -> list[str]:
        taken = []
        while self._unheard and self._unheard[0][0] <= frame:
            taken.append(self._unheard.popleft()[1])
        return taken
