"""`DisplayCursor` knows which cells a display shows, and what panning and routing do there."""

from uno_access import session
from uno_access.outputs.braille.display_keys import DisplayKey, Dots, Pan, Routing
from uno_access.outputs.braille.liblouis import Translator
from uno_access.outputs.braille.windows import Window, wrap
from uno_access.present.display.dots import BrailleTyping
from uno_access.present.display.layout import hand_windows
from uno_access.present.speech_pacer import SpeechPacer
from uno_access.session import Screen


class DisplayCursor:
    """The cursor shows any waiting line, menu item or typed text, and otherwise the hand."""

    def __init__(self, pacer: SpeechPacer) -> None:
        self._session = pacer.session
        self._pacer = pacer
        self._typing = BrailleTyping()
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
        screen = self._session.screen()
        parts = self._parts(screen, translator, width)
        routed, self._routed = self._routed, None
        is_described = screen.describes_keys and not screen.message
        match key:
            case Pan(step) if is_described and not 0 <= self._part + step < len(parts):
                self._type(["pan"])
            case Routing() if is_described:
                self._type(["routing"])
            case Pan(step) if parts:
                self._pan_words(screen, step, len(parts))
            case Pan(step):
                self._pan_hand(step, self._hand(screen, translator, width))
            case Routing() if parts:
                self._route_words(screen, len(parts))
            case Routing(cell) if screen.table:
                window = self._hand(screen, translator, width)[self._window]
                self._route_hand(screen.table, window, cell, routed)
            case Dots(cell):
                self._type(self._typing.keys_for_cell(cell, screen, translator))
            case str():
                self._type(self._typing.keys_for_key(key, screen))

    def follow_another_key(self, answer: session.Output) -> None:
        """Follow the answer to a key of the computer's own keyboard."""
        self._typing.end_the_word()
        self._routed = None
        self._follow(answer)

    def _parts(self, screen: Screen, translator: Translator, width: int) -> list[str]:
        words = self._words_on(screen)
        parts = wrap(translator.cells(words or ""), width)
        if words != self._words:
            self._words, self._routed = words, None
            self._part = len(parts) - 1 if words == screen.typing else 0
        self._part = max(0, min(self._part, len(parts) - 1))
        self._pacer.is_half_read = bool(screen.message) and self._part + 1 < len(parts)
        self._session.handle(session.PartShown(self._pacer.is_half_read))
        return parts

    def _words_on(self, screen: Screen) -> str | None:
        if screen.message:
            self._left_of_the_hand = False
            return screen.message
        on_a_card = screen.focus and screen.focus.kind is session.Kind.CARD
        if words := (screen.typing or "").strip() or (None if on_a_card else screen.pointed_at):
            return words
        if (table := screen.table) is None:
            return None
        shows_no_hand = table.is_over or not table.hand or self._left_of_the_hand
        return table.in_place_of_the_hand or (table.situation if shows_no_hand else None)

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
        elif screen.menu and not screen.message and screen.question is None:
            self._type(["down" if step > 0 else "up"])
        elif step > 0:
            self._read_on(screen)

    def _pan_hand(self, step: int, hand: list[Window]) -> None:
        """Pan with the selection, so that Enter never plays a card that is out of reach."""
        if self._window + step < 0:
            self._left_of_the_hand = True
        elif self._window + step < len(hand):
            self._window += step
            self._pacer.answer(session.Pointed(min(hand[self._window].spans)))

    def _route_words(self, screen: Screen, parts: int) -> None:
        if screen.message or screen.question is not None:
            self._pan_words(screen, 1, parts)
        elif screen.menu:
            self._type(["enter"])
        else:
            self._read_on(screen)

    def _route_hand(
        self, table: session.ShownTable, window: Window, cell: int, routed: int | None
    ) -> None:
        # The gap after a card counts as that card.
        places = (n for n, span in window.spans.items() if span.start <= cell <= span.stop)
        if (place := next(places, None)) is None:
            self._left_of_the_hand = True
        elif place == routed:
            self._follow(self._pacer.answer(session.CardChosen(place, table.hand[place].card.code)))
        else:
            self._pacer.answer(session.Pointed(place))
            self._routed = place

    def _read_on(self, screen: Screen) -> None:
        if screen.lines_waiting or not (self._left_of_the_hand or screen.question is not None):
            self._pacer.answer(session.Panned())
        words, self._left_of_the_hand = self._words, False
        screen = self._session.screen()
        # With nothing behind them, words stay at their end. Starting over would feel like news.
        if screen.message or self._words_on(screen) != words:
            self._words = None

    def _type(self, keys: list[str]) -> None:
        if not keys:  # Half a letter.
            self._words = None
        for key in keys:
            self._follow(answer := self._pacer.answer(session.Key(key, on_display=True)))
            if answer.pans_on:
                return

    def _follow(self, answer: session.Output) -> None:
        if answer.pans_on:
            self._part += 1
        else:
            self._words, self._left_of_the_hand = None, False
