"""All that shows the game: the view, a reader's braille and a display, as the routes have them."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from prompt_toolkit.output import Output

from uno_access.outputs.braille.display import Display
from uno_access.outputs.readers.windows import reader_client
from uno_access.present.braille_line import BrailleLine, Translators
from uno_access.present.display.cursor import Answer
from uno_access.present.display.driver import DisplayDriver
from uno_access.present.reader_braille import ReaderBraille
from uno_access.present.route_connector import RouteConnector
from uno_access.session.preferences import Aloud, Braille, Speech, ViewChoice
from uno_access.session.screen import screen_of
from uno_access.session.session import Session
from uno_access.session.unread import Utterance
from uno_access.terminal.cards.view import CardsView
from uno_access.terminal.console import wipe
from uno_access.terminal.lines import LinesView
from uno_access.terminal.still import StillView, TerminalView


class Views:
    def __init__(
        self,
        output: Output,
        session: Session,
        switchboard: RouteConnector,
        answer: Answer,
        on_display: Callable[[], None],
    ) -> None:
        self.display: DisplayDriver | None = None
        self._output = output
        self._session = session
        self._switchboard = switchboard
        self._translators = Translators(lambda text: self._session.notice(text))
        self._answer = answer
        self._on_display = on_display
        self._cells: Display | None = None
        self._view: TerminalView | None = None
        self._view_is: tuple[ViewChoice, Braille, bool] | None = None
        self._reader: ReaderBraille | None = None
        self._reader_is = Braille.OFF
        self._last_key = ""
        self._is_stale = True
        output.enable_bracketed_paste()
        output.flush()
        self.follow()

    def follow(self) -> None:
        """Open what the routes and the settings ask for now, and close the rest."""
        preferences, routes = self._session.preferences, self._switchboard.routes
        self._follow_display(wanted=preferences.braille is Braille.DISPLAY)
        self._follow_view(routes.view, routes.line, routes.reader_reads_lines)
        self._follow_reader(
            Braille.OFF if self.display and self.display.is_there else routes.to_reader
        )
        columns = self._output.get_size().columns
        self._session.dialogue.unread.width = self._switchboard.line_width(preferences, columns)

    def turn_to(self, session: Session) -> None:
        """A display stays ours meanwhile, or BRLTTY would show it the next person's screen."""
        self._wipe()
        self._session = session
        if self._cells:
            self._cells.take_keys()  # They were pressed while it was someone else's turn.
        self.follow()

    def takes_key(self, key: str) -> bool:
        """Every key of the computer's passes here. A display may use one up, to read on."""
        self._last_key = key
        preferences = self._session.preferences
        wants_all = preferences.speech is not Speech.OFF and preferences.aloud is Aloud.ALL
        aloud = self._switchboard.voice.works and wants_all
        return self.display is not None and self.display.key_elsewhere(key, aloud)

    def show_cells(self) -> None:
        """Straight after a key. The rest can give way to the voice."""
        self._is_stale = True
        if self.display and not self._session.waiting.is_between_steps:
            self.display.show(screen_of(self._session))

    def show(self, said: Sequence[Utterance]) -> None:
        # While a cue leads the news, the screen must not run ahead of it.
        is_due = self._session.waiting.is_between_steps or not self._session.dialogue.is_silent
        if not said and (is_due or not self._is_stale):
            return
        self._is_stale = False
        screen = screen_of(self._session)
        if self.display:
            self.display.show(screen)
        if self._reader:
            self._reader.show(screen)
        if self._view:
            self._view.show(said, screen, self._last_key)

    def redraw(self) -> None:
        if self._view:
            self._view.show((), screen_of(self._session), self._last_key)

    def close(self, wipes: bool) -> None:
        with suppress(OSError):  # The terminal may have gone.
            if wipes:
                self._wipe()
            for part in (self.display, self._cells, self._reader, self._view):
                if part:
                    part.close()
            self._output.disable_bracketed_paste()
            self._output.flush()

    def _wipe(self) -> None:
        if self._cells:
            self._cells.show("")
        if self._reader:
            self._reader.wipe()
        for part in (self.display, self._view):
            if part:
                part.close()
        self.display = self._reader = self._view = self._view_is = None
        self._reader_is, self._last_key = Braille.OFF, ""
        wipe(self._output)

    def _follow_display(self, wanted: bool) -> None:
        if wanted and not self.display:
            was_open, self._cells = self._cells, self._cells or Display(self._on_display)
            self.display = DisplayDriver(
                self._session, self._answer, self._translators, self._cells
            )
            if was_open:
                self.display.take_over()
        elif self.display and self._cells and not wanted:
            self.display.close()
            self._cells.close()
            self.display = self._cells = None

    def _follow_view(self, view: ViewChoice, line: Braille, is_read: bool) -> None:
        if (view, line, is_read) == self._view_is:
            return
        if self._view:
            self._view.close()
            if view is ViewChoice.STILL:  # A hand must not stay in sight.
                self._output.erase_screen()
                self._output.flush()
        self._view_is, self._is_stale = (view, line, is_read), True
        if view is ViewChoice.CARDS:
            self._view = CardsView(self._output, self._braille(line))
        elif view is ViewChoice.LINES:
            self._view = LinesView(self._output, self._braille(line), is_read)
        else:
            self._view = StillView(self._output, self._has_another_way)

    def _follow_reader(self, form: Braille) -> None:
        if form is self._reader_is:
            return
        if self._reader:
            self._reader.close()
        braille = self._braille(form)
        self._reader = ReaderBraille(braille, reader_client().braille) if braille else None
        self._reader_is, self._is_stale = form, True

    def _has_another_way(self) -> bool:
        """Whether words reach the player without the screen."""
        on_a_display = self.display and not self.display.is_missing
        return bool(self._switchboard.voice.works or self._reader or on_a_display)

    def _braille(self, form: Braille) -> BrailleLine | None:
        if form is Braille.OFF:
            return None
        return BrailleLine(self._translators if form is Braille.DOTS else None)
