"""A page's key or tap may have been made on a screen that no longer holds."""

from uno_access.session.dialogue import Dialogue
from uno_access.session.match.mode import player_in


class Freshness:
    """A screen is outdated when the table moves on, or a menu opens or closes by itself.

    What the player's own keys open or select outdates nothing, so they can type ahead.
    """

    def __init__(self, dialogue: Dialogue) -> None:
        self.is_outdated = False
        self._dialogue = dialogue
        self._table: object = None
        self._open: object = None

    def look(self, after_a_key: bool) -> None:
        """Note whatever has changed since the last look."""
        modes, player = self._dialogue.modes, player_in(self._dialogue)
        was_open, self._open = self._open, modes.question or modes.menu
        self.is_outdated |= was_open is not self._open and not after_a_key
        if (
            self._open is None
        ):  # Under a menu the table may move freely. That counts once it closes.
            v = player and player.view
            before, self._table = (
                self._table,
                v and (v.round_number, v.turn, v.step, v.top, v.color, v.hand),
            )
            self.is_outdated |= before != self._table
