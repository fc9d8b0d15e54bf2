"""The view `lines`: events scroll as plain lines, and the cursor rests on one short last line."""

from collections.abc import Sequence

from prompt_toolkit.application import get_app
from prompt_toolkit.data_structures import Point
from prompt_toolkit.layout import FormattedTextControl, Window

from uno_access.session.screen import Screen
from uno_access.session.transcript import Utterance
from uno_access.terminal.braille_line import BrailleLine, Line


class LinesView:
    full_screen = False

    def __init__(self, braille: BrailleLine | None) -> None:
        self._braille = braille
        self._rows: list[Line] = [Line("")]
        control = FormattedTextControl(
            lambda: "\n".join(row.text for row in self._rows),
            get_cursor_position=lambda: Point(self._rows[-1].cursor, len(self._rows) - 1),
            focusable=True,
        )
        self.window = Window(control, wrap_lines=True, dont_extend_height=True)

    def show(self, said: Sequence[Utterance], screen: Screen) -> None:
        app = get_app()
        # The last line is written whole: of a patched one, a reader would speak only the patch.
        app.renderer.erase()
        for utterance in said:
            if not utterance.is_echo:
                app.output.write(f"{utterance.text}\r\n")
        app.output.flush()
        self._rows = last_lines(screen, self._braille, max(2, app.output.get_size().columns) - 1)
        app.invalidate()


def last_lines(screen: Screen, braille: BrailleLine | None, width: int) -> list[Line]:
    """What stands below the events. The cursor rests on the last."""
    focus = _focus(screen)
    table = None if screen.menu or screen.typing is not None else screen.table
    hand = braille.hand(screen.language, table, width) if braille and table else None
    if braille and (message := braille.message(screen)):
        return [line for line in (focus, Line(message), hand) if line]
    return [focus or hand or Line(table.selection if table else "")]


def _focus(screen: Screen) -> Line | None:
    if screen.typing is not None:
        return Line(screen.typing, len(screen.typing))
    if screen.latest and screen.latest[-1].is_echo:
        return Line(screen.latest[-1].text)
    return Line(screen.menu.items[screen.menu_place].label) if screen.menu else None
