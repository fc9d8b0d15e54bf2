"""Whether a key or a tap was made on a screen that still holds."""

from uno_access.session.session import Session


class Freshness:
    """A screen is outdated when the table moves on, or a menu opens or closes by itself.

    What the player's own keys open or select outdates nothing, so they can type ahead.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._table: object = None
        self._question: object = None
        self._since = 0

    def holds(self, frame: int) -> bool:
        return frame >= self._since

    def note(self, next_frame: int, by_the_player: bool) -> None:
        """Look for a change, which `next_frame` will be the first to show."""
        dialogue = self._session.dialogue
        question = dialogue.entry or dialogue.menu
        if question is not self._question and not by_the_player:
            self._since = next_frame
        self._question = question
        # Under a menu the table may move freely. That counts once the menu has closed.
        if question is None and (table := self._what_moves_depend_on()) != self._table:
            self._table, self._since = table, next_frame

    def _what_moves_depend_on(self) -> object:
        if (player := self._session.player) is None:
            return None
        view = player.view
        return view.round_number, view.turn, view.step, view.top, view.color, view.hand
