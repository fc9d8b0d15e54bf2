"""The table: the seats, the piles and the log above, and the hand below."""

from prompt_toolkit.utils import get_cwidth

from uno_access.narration.text import sentences
from uno_access.session.preferences import CardSize
from uno_access.session.shown import Screen, ShownTable
from uno_access.terminal.cards import art, seats, theme
from uno_access.terminal.cards.canvas import Canvas, wrapped

# The least that it needs, from the heading down to the selected card's name.
_HEIGHT, _HEIGHT_WITH_LARGE_CARDS = 20, 23

_PILES_WIDTH = art.LARGE_WIDTH + 4
_LONGEST_CAPTION = 66
_LEAST_STEP = 4  # An overlapped card still shows its face and shape.
_MARGIN = 4  # Room for the count of cards that are scrolled out of sight.


def least_height(screen: Screen, available: int) -> int:
    return _HEIGHT_WITH_LARGE_CARDS if _has_large_cards(screen, available) else _HEIGHT


def _has_large_cards(screen: Screen, height: int) -> bool:
    return screen.preferences.card_size is CardSize.LARGE and height >= _HEIGHT_WITH_LARGE_CARDS


def draw(canvas: Canvas, screen: Screen, table: ShownTable, height: int) -> None:
    is_large = _has_large_cards(screen, height)
    hand_y = height - 1 - (art.LARGE_HEIGHT if is_large else art.SMALL_HEIGHT + 1)
    upper_rows = hand_y - 3
    seats.draw(canvas, table.seats, y=2, rows=upper_rows)
    _piles(canvas, table, x=seats.WIDTH + 1)
    draw_log(canvas, screen, x=seats.WIDTH + _PILES_WIDTH + 3, y=2, rows=upper_rows)
    style = theme.ACCENT if table.my_turn else theme.QUIET
    canvas.write(0, hand_y - 1, "─" * canvas.width, style)
    canvas.centre(0, canvas.width, hand_y - 1, f" {table.status} ", style)
    (_large_hand if is_large else _hand)(canvas, table, hand_y)
    canvas.centre(0, canvas.width, height - 1, caption(screen), theme.STRONG)


def caption(screen: Screen) -> str:
    """What the keys are on: typed text, a question, a line of history or the selected card."""
    if screen.typing:
        return sentences(screen.question, f"{screen.typing}▏")[-_LONGEST_CAPTION:]
    if screen.focus:
        return screen.focus.text
    return screen.table.selection if screen.table else ""


def draw_log(canvas: Canvas, screen: Screen, x: int, y: int, rows: int) -> None:
    fresh = sum(not utterance.is_echo for utterance in screen.latest)
    entries = screen.log[-rows:]
    lines = [
        (line, theme.STRONG if place >= len(entries) - fresh else theme.QUIET)
        for place, entry in enumerate(entries)
        for line in wrapped(entry, canvas.width - x - 1)
    ]
    for row, (line, style) in enumerate(lines[-rows:], start=y):
        canvas.write(x, row, line, style)


def _piles(canvas: Canvas, table: ShownTable, x: int) -> None:
    if table.has_a_launcher:
        art.launcher(canvas, x - 1, 3)
    else:
        art.pile(canvas, x, 3, table.pile_back)
    art.top_card(canvas, x + _PILES_WIDTH - art.LARGE_WIDTH, 2, table.top)
    canvas.write(x, 2 + art.LARGE_HEIGHT, table.pile, theme.QUIET)


def _hand(canvas: Canvas, table: ShownTable, y: int) -> None:
    room = canvas.width - art.SMALL_WIDTH - 2
    count = len(table.hand)
    # The selected card is always whole; the others close up, take two rows, and at last scroll.
    step = min(art.SMALL_WIDTH + 1, room // max(1, count - 1))
    if step < art.SMALL_WIDTH:
        step = max(_LEAST_STEP, (room - art.SMALL_WIDTH) // max(1, count - 2))
    shown = range(count)
    if step * (count - 2) > room - art.SMALL_WIDTH and step == _LEAST_STEP:
        if count <= 2 * (canvas.width // art.TINY_WIDTH):
            _two_rows(canvas, table, y)
            return
        most = (room - art.SMALL_WIDTH - 2 * _MARGIN) // step + 2
        first = max(0, min(table.selected - most // 2, count - most))
        shown = range(first, first + most)
        _scroll_marks(canvas, y + 3, shown.start, count - shown.stop)
    steps = [max(step, art.SMALL_WIDTH) if place == table.selected else step for place in shown]
    x = (canvas.width - sum(steps[:-1]) - art.SMALL_WIDTH) // 2
    for place, width in zip(shown, steps, strict=True):
        card, lifted = table.hand[place], place == table.selected
        faded = table.my_turn and not card.fits
        art.small_card(canvas, x, y + (not lifted), card, faded, lifted)
        x += width


def _two_rows(canvas: Canvas, table: ShownTable, y: int) -> None:
    across = (len(table.hand) + 1) // 2
    left = (canvas.width - across * art.TINY_WIDTH) // 2
    for place, card in enumerate(table.hand):
        row, column = divmod(place, across)
        x, faded = left + column * art.TINY_WIDTH, table.my_turn and not card.fits
        art.tiny_card(canvas, x, y + row * art.TINY_HEIGHT, card, faded, place == table.selected)


def _large_hand(canvas: Canvas, table: ShownTable, y: int) -> None:
    """Large cards never overlap: the hand scrolls instead."""
    count, step = len(table.hand), art.LARGE_WIDTH + 1
    most = min(count, (canvas.width - 2 * _MARGIN + 1) // step)
    first = max(0, min(table.selected - most // 2, count - most))
    _scroll_marks(canvas, y + art.LARGE_HEIGHT // 2, first, count - first - most)
    x = (canvas.width - most * step + 1) // 2
    for place, card in enumerate(table.hand[first : first + most]):
        faded = table.my_turn and not card.fits
        art.large_card_in_hand(
            canvas, x + place * step, y, card, faded, first + place == table.selected
        )


def _scroll_marks(canvas: Canvas, y: int, before: int, after: int) -> None:
    if before:
        canvas.write(0, y, f"‹{before}", theme.STRONG)
    if after:
        canvas.write(canvas.width - get_cwidth(f"{after}›"), y, f"{after}›", theme.STRONG)
