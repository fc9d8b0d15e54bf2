"""An Enter that is doubled or held down must not show the next person's hand, or play from it."""

import math

_SECONDS_SHUT = 1.0  # After the last person's last key.
_SECONDS_OF_A_BOUNCE = 0.4  # A key that comes this soon after another is a double, or held down.


class KeyTimes:
    def __init__(self) -> None:
        self._key_at = self._opens_at = self._opened_at = self._moved_at = -math.inf

    @property
    def follows_a_move(self) -> bool:
        return self._key_at - self._moved_at < _SECONDS_SHUT

    def note_a_key(self, now: float, is_at_a_handover: bool) -> None:
        self._key_at = now
        if not is_at_a_handover:
            self._opens_at = now + _SECONDS_SHUT

    def note_a_move(self) -> None:
        self._moved_at = self._key_at

    def takes_the_keyboard(self) -> bool:
        """Return whether the Enter at a handover comes late enough to be the next person's."""
        if self._key_at < self._opens_at:
            self._opens_at = max(self._opens_at, self._key_at + _SECONDS_OF_A_BOUNCE)
            return False
        self._opened_at, self._opens_at = self._key_at, self._key_at + _SECONDS_SHUT
        return True

    def bounces(self, is_enter: bool) -> bool:
        """Return whether the key is a repeat of the Enter that took the keyboard."""
        bounces = is_enter and self._key_at - self._opened_at < _SECONDS_OF_A_BOUNCE
        self._opened_at = self._key_at if bounces else -math.inf
        return bounces
