"""Attack's launcher fires some cards, or none, at each press."""

from collections.abc import Iterable

from uno_access.engine.chance import Chance

MOST_FIRED = 8
# Nothing half the time. Otherwise each count is half as likely as the one before.
_FIRING = [count for count in range(1, MOST_FIRED + 1) for _ in range(2 ** (MOST_FIRED - count))]
_OUTCOMES = (*_FIRING, *[0] * len(_FIRING))


class Launcher:
    def __init__(self, loaded: Iterable[int], chance: Chance) -> None:
        self.presses: list[int] = []  # What each fired, for the record.
        self.replayed_presses: list[int] = []  # How the next must go, in a replay.
        self._loaded = list(loaded)
        self._chance = chance

    def press(self) -> int:
        """Return how many cards it fires. A position's or a replay's counts come before chance."""
        fixed = [counts.pop(0) for counts in (self._loaded, self.replayed_presses) if counts]
        self.presses.append(fixed[0] if fixed else self._chance.pick(_OUTCOMES))
        return self.presses[-1]
