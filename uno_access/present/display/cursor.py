"""What is under the player's fingers, and what panning and routing do there."""

from collections.abc import Callable
from functools import partial

from uno_access.outputs.braille.display_keys import DisplayKey, Dots, Pan, Routing
from uno_access.outputs.braille.liblouis import Translator
from uno_access.outputs.braille.windows import Window, wrap
from uno_access.present.display.dots import Typing
from uno_access.present.display.layout import hand_windows
from uno_access.session.commands import Command
from uno_access.session.describer import Describer
from uno_access.session.screen import screen_of
from uno_access.session.session import Session
from uno_access.session.shown import Screen
from uno_access.session.unread import Kind

Answer = Callable[[Callable[[], None]], None]


class DisplayCursor:
    """Words come before the hand: a waiting line, a menu item, or text being typed."""

    def __init__(self, session: Session, answer: Answer) -> None:
        self._session = session
        self._answer = answer
        self._typing = Typing()
        self._words: str | None = None
        self._part = 0  # Of the words.
        self._window = 0  # Of the hand. It is kept while words cover it.
        self._left_of_the_hand = False  # Where the top card and the turn are.
        self._routed: int | None = None  # The card that a second press would play.

    def cells(self, screen: Screen, translator: Translator, width: int) -> str:
        if parts := self._parts(screen, translator, width):
            return parts[self._part]
        hand = self._hand(screen, translator, width)
        return hand[self._window].cells if hand else ""

    def press(self, key: DisplayKey, translator: Translator, width: int) -> None:
        screen = screen_of(self._session)
        parts = self._parts(screen, translator, width)
        routed, self._routed = self._routed, None
        is_described = isinstance(self._session.dialogue.entry, Describer) and not screen.message
        match key:
            case Pan(step) if is_described and not 0 <= self._part + step < len(parts):
                self._type(["pan"])
            case Routing() if is_described:
                self._type(["routing"])
            case Pan(step) if parts:
                self._pan_words(screen, step, len(parts))
            case Pan(step):
                self._pan_hand(screen, step, self._hand(screen, translator, width))
            case Routing() if parts:
                self._route_words(screen, len(parts))
            case Routing(cell):
                self._route_hand(self._hand(screen, translator, width)[self._window], cell, routed)
            case Dots(cell):
                self._type(self._typing.keys_for_cell(cell, screen, translator))
            case str():
                self._type(self._typing.keys_for_key(key, screen))

    def reads_on(self, key: str) -> bool:
        """A key that goes on first shows the rest of the message. Returns whether it did."""
        if not (self._session.dialogue.unread.is_half_read and self._session.waiting.goes_on(key)):
            return False
        self._part += 1
        return True

    def key_elsewhere(self) -> None:
        """A key on the computer's keyboard."""
        self._typing.end_the_word()
        self._routed = None
        self._start_afresh()

    def _parts(self, screen: Screen, translator: Translator, width: int) -> list[str]:
        words = self._words_on(screen)
        parts = wrap(translator.cells(words or ""), width)
        if words != self._words:
            self._words, self._routed = words, None
            self._part = len(parts) - 1 if words == screen.typing else 0
        self._part = max(0, min(self._part, len(parts) - 1))
        unread = self._session.dialogue.unread
        unread.is_half_read = bool(screen.message) and self._part + 1 < len(parts)
        return parts

    def _words_on(self, screen: Screen) -> str | None:
        if screen.message:
            self._left_of_the_hand = False
            return screen.message
        on_a_card = screen.focus and screen.focus.kind is Kind.CARD
        if words := (screen.typing or "").strip() or (None if on_a_card else screen.pointed_at):
            return words
        table = screen.table
        if (tutor := self._session.tutor) and tutor.is_over:
            return tutor.situation()  # Its hand can no longer be played.
        has_no_hand = table and (table.is_over or not table.hand)
        return table.situation if table and (has_no_hand or self._left_of_the_hand) else None

    def _hand(self, screen: Screen, translator: Translator, width: int) -> list[Window]:
        if screen.table is None:
            return []
        hand = hand_windows(screen, translator, width)
        holding = [n for n, window in enumerate(hand) if screen.table.selected in window.spans]
        if self._window not in holding:
            self._window = holding[0] if holding else 0
        return hand

    def _pan_words(self, screen: Screen, step: int, parts: int) -> None:
        if 0 <= self._part + step < parts:
            self._part += step
        elif screen.menu and not screen.message and not self._session.dialogue.entry:
            self._type(["down" if step > 0 else "up"])
        elif step > 0:
            self._read_on()

    def _pan_hand(self, screen: Screen, step: int, hand: list[Window]) -> None:
        """The selection comes along, so that Enter never plays a card that is out of reach."""
        if self._window + step < 0:
            self._left_of_the_hand = True
        elif self._window + step < len(hand):
            self._window += step
            self._answer(partial(self._session.select, min(hand[self._window].spans)))

    def _route_words(self, screen: Screen, parts: int) -> None:
        if screen.message or self._session.dialogue.entry:
            self._pan_words(screen, 1, parts)
        elif screen.menu:
            self._type(["enter"])
        else:
            self._read_on()

    def _route_hand(self, window: Window, cell: int, routed: int | None) -> None:
        """The gap after a card counts as that card."""
        place = next(
            (n for n, span in window.spans.items() if span.start <= cell <= span.stop), None
        )
        if place is None:
            self._left_of_the_hand = True
        elif place == routed:
            self._type([self._key_that_plays()])
        else:
            self._answer(partial(self._session.select, place))
            self._routed = place

    def _key_that_plays(self) -> str:
        """Enter may mean "go on" while the table waits for a jump-in."""
        player = self._session.player
        if player and player.view.can_jump_in and player.hand.selected == player.view.top:
            return self._session.preferences.keys.keys(Command.JUMP_IN)[0]
        return "enter"

    def _read_on(self) -> None:
        dialogue = self._session.dialogue
        if dialogue.unread or not (self._left_of_the_hand or dialogue.entry):
            self._answer(self._session.waiting.pan_on)
        words, self._left_of_the_hand = self._words, False
        screen = screen_of(self._session)
        # With nothing behind them, words stay at their end. Starting over would feel like news.
        if screen.message or self._words_on(screen) != words:
            self._start_afresh()

    def _type(self, keys: list[str]) -> None:
        if keys and self.reads_on(keys[0]):
            return
        self._start_afresh()
        for key in keys:
            self._answer(partial(self._session.press, key))

    def _start_afresh(self) -> None:
        self._words, self._left_of_the_hand = None, False
