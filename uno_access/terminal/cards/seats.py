"""This module draws the list of players, each with what can be seen of their hand."""

from uno_access.session import ShownCard, ShownSeat
from uno_access.terminal.cards import art, theme
from uno_access.terminal.cards.canvas import Canvas, clipped

WIDTH = 29

_NAME_X, _COUNT_X, _CARDS_X = 3, 13, 16
_MOST_CARDS = 8


def draw(canvas: Canvas, seats: tuple[ShownSeat, ...], y: int, rows: int) -> None:
    is_roomy = 2 * len(seats) - (not seats[-1].backs) <= rows
    for seat in seats:
        _seat(canvas, seat, y, with_backs=not is_roomy)
        if is_roomy:
            _backs(canvas, _NAME_X, y + 1, seat.backs, WIDTH - _NAME_X)
        y += 2 if is_roomy else 1


def _seat(canvas: Canvas, seat: ShownSeat, y: int, with_backs: bool) -> None:
    style = theme.ACCENT if seat.has_turn else f"{theme.QUIET} strike" if seat.is_out else ""
    canvas.write(1, y, theme.POINTER if seat.has_turn else "", style)
    name = f"{clipped(seat.name, 7)} &" if seat.is_my_team else clipped(seat.name, 9)
    canvas.write(_NAME_X, y, name, style)
    if seat.is_out:
        canvas.write(_COUNT_X, y, f" × {clipped(seat.fate, _MOST_CARDS)}", theme.QUIET)
    elif seat.note:
        canvas.write(_COUNT_X, y, f"{seat.cards:>2} {clipped(seat.note, 9)}", theme.QUIET)
    elif seat.to_spare:
        canvas.write(_COUNT_X, y, f"{seat.cards:>2}/{seat.cards + seat.to_spare} !", theme.ALARM)
    else:
        canvas.write(_COUNT_X, y, f"{seat.cards:>2}", style)
        if with_backs and seat.backs:
            end = _backs(canvas, _CARDS_X, y, seat.backs, _MOST_CARDS)
        else:
            cards = clipped("▮" * seat.cards, _MOST_CARDS)
            end = canvas.write(_CARDS_X, y, cards, theme.SUITS[None].ink)
        canvas.write(end + 1, y, "UNO!" if seat.on_uno else "", theme.ACCENT)
    canvas.write(WIDTH - 1 - len(seat.score), y, seat.score, theme.QUIET)


def _backs(canvas: Canvas, x: int, y: int, backs: tuple[ShownCard, ...], room: int) -> int:
    """Draw the backs, as shapes alone if room is short, and return the column after them."""
    labels = [art.label(back) for back in backs]
    gap = len(" ".join(labels)) <= room
    if len("".join(labels)) > room:
        labels = [label[0] for label in labels]
    is_cut = len(labels) > room
    for back, label in zip(backs, labels[: room - is_cut], strict=False):
        x = canvas.write(x, y, label, f"bold {theme.SUITS[back.color].card}") + gap
    return canvas.write(x - gap, y, "…" * is_cut)
