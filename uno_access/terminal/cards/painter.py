"""`Painter` puts a canvas on the alternate screen, writing only the rows that have changed."""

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
        output.disable_autowrap()

    def paint(self, canvas: Canvas, style: Style) -> None:
        output, rows = self._output, canvas.rows()
        size, depth = output.get_size(), output.get_default_color_depth()
        rows += [[(canvas.background, " " * canvas.width)]] * (size.rows - len(rows))
        if self._painted_as != (size, style):
            self._rows, self._painted_as = [[] for _ in rows], (size, style)
        output.hide_cursor()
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
        output.cursor_goto(0, 0)  # Windows counts from 0 and others from 1, but this is the corner.
        output.cursor_forward(max(0, canvas.cursor[0]))
        output.cursor_down(max(0, canvas.cursor[1]))
        output.show_cursor()
        output.flush()

    def close(self) -> None:
        self._output.write("\r")  # A console with no alternate screen goes on from the last row.
        self._output.cursor_down(len(self._rows))
        self._output.enable_autowrap()
        self._output.quit_alternate_screen()
        self._output.flush()


@cache
def _attributes(style: Style, look: str) -> Attrs:
    return style.get_attrs_for_style_str(look)
