"""How one person likes to play."""

from dataclasses import dataclass
from enum import StrEnum

from uno_access.narration.cards import Style
from uno_access.narration.language import Language
from uno_access.narration.narrator import Verbosity


class Pace(StrEnum):
    INSTANT = "instant"
    FAST = "fast"
    NORMAL = "normal"
    SLOW = "slow"

    def pause(self, aloud: bool) -> float:
        """Seconds before a bot's move: a breath after speech, or without it the time to read."""
        after_speech, to_read = _PAUSES[self]
        return after_speech if aloud else to_read


_PAUSES = {
    Pace.INSTANT: (0.0, 0.0),
    Pace.FAST: (0.1, 0.6),
    Pace.NORMAL: (0.35, 1.3),
    Pace.SLOW: (1.2, 2.5),
}


@dataclass(frozen=True)
class Preferences:
    language: Language
    verbosity: Verbosity = Verbosity.NORMAL
    pace: Pace = Pace.NORMAL
    braille_style: Style = Style.SHORT
    reaction_time: float = 3.0
