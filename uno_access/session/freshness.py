"""A page's key or tap may have been made on a screen that no longer holds."""

from uno_access.engine.view import View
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
        if not modes.is_choosing:  # Under a menu the table may move. That counts once it closes.
            before, self._table = self._table, player and _what_moves_depend_on(player.view)
            self.is_outdated |= before != self._table


def _what_moves_depend_on(view: View) -> object:
    return view.round_number, view.turn, view.step, view.top, view.color, view.hand
