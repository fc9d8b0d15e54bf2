"""The lobby: the code to scan, who has come, and the menu."""

from uno_access.session.shown import Screen, ShownLobby
from uno_access.terminal.cards import menu, theme, words
from uno_access.terminal.cards.canvas import Canvas, clipped
from uno_access.terminal.qr import qr_rows

_LIGHT_ON_DARK = "nobold #ffffff bg:#000000"
_LEAST_SIDE = 36


def draw(canvas: Canvas, screen: Screen, lobby: ShownLobby, rows: int) -> None:
    assert screen.menu
    code = qr_rows(lobby.address)
    side = max(_LEAST_SIDE, len(code[0]) + 2)
    is_whole = len(code) + 2 <= rows  # A part of it would be no use.
    for y, row in enumerate(code if is_whole else (), start=2):
        canvas.centre(0, side, y, row, _LIGHT_ON_DARK)
    y = 2 + len(code) * is_whole
    canvas.centre(0, side, y, lobby.code, theme.ACCENT)
    canvas.centre(0, side, y + 1, lobby.address, theme.QUIET)
    x, width = side + 1, canvas.width - side - 2
    people = ", ".join(person.name for person in lobby.people)
    canvas.write(x + 1, 1, clipped(people, width - 2), theme.STRONG)
    menu.draw(canvas, screen.menu, screen.menu_place, x, 2, width, rows - 6)
    words.draw_log(canvas, screen, x=x + 1, y=rows - 4, rows=3)
    canvas.centre(side, width, rows - 1, words.caption(screen), theme.STRONG)
