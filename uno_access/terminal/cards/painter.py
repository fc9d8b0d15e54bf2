"""Puts a canvas on the alternate screen, writing only the rows that have changed."""

from functools import cache

from prompt_toolkit.output import Output
from prompt_toolkit.styles import Attrs, Style

from uno_access.terminal.cards.canvas import Canvas, Row


class Painter:
    def __init__(self, output: Output) -> None:
        self._output = output
        self._rows: list[Row] = []
        self._painted_as: object = None
        output.enter_alternate_screen()
        output.hide_cursor()
        output.disable_autowrap()

    def paint(self, canvas: Canvas, style: Style) -> None:
        output, rows = self._output, canvas.rows()
        size, depth = output.get_size(), output.get_default_color_depth()
        rows += [[(canvas.background, " " * canvas.width)]] * (size.rows - len(rows))
        if self._painted_as != (size, style):
            self._rows, self._painted_as = [[] for _ in rows], (size, style)
        output.cursor_goto(0, 0)
        for y, (old, new) in enumerate(zip(self._rows, rows, strict=False)):
            output.cursor_down(1 if y else 0)
            if new != old:
                for look, text in new:
                    output.set_attributes(_attributes(style, look), depth)
                    output.write(text)
                output.write("\r")
        self._rows = rows
        output.reset_attributes()
        output.flush()

    def close(self) -> None:
        self._output.enable_autowrap()
        self._output.show_cursor()
        self._output.quit_alternate_screen()
        self._output.flush()


@cache
def _attributes(style: Style, look: str) -> Attrs:
    return style.get_attrs_for_style_str(look)
