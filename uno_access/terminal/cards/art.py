"""Pictures of cards."""

from uno_access.engine.cards import Color, Face
from uno_access.session.screen import ShownCard
from uno_access.terminal.cards import theme
from uno_access.terminal.cards.canvas import Canvas

SMALL_WIDTH, SMALL_HEIGHT = 9, 5
LARGE_WIDTH, LARGE_HEIGHT = 13, 9

_SYMBOLS = {
    Face.SKIP: "⊘",
    Face.REVERSE: "⇄",
    Face.WILD: "★",
    Face.WILD_DRAW_FOUR: "+4",
    Face.SHUFFLE_HANDS: "↻",
    Face.CUSTOM_1: "★1",
    Face.CUSTOM_2: "★2",
    Face.CUSTOM_3: "★3",
}
# Large signs: three rows each, made of half blocks.
_LARGE = {
    "0": "█▀█|█ █|▀▀▀",
    "1": "▄█ | █ |▀▀▀",
    "2": "▀▀█|█▀▀|▀▀▀",
    "3": "▀▀█| ▀█|▀▀▀",
    "4": "█ █|▀▀█|  ▀",
    "5": "█▀▀|▀▀█|▀▀▀",
    "6": "█▀▀|█▀█|▀▀▀",
    "7": "▀▀█|  █|  ▀",
    "8": "█▀█|█▀█|▀▀▀",
    "9": "█▀█|▀▀█|▀▀▀",
    "+": " ▄ |▀█▀|   ",
    "⊘": "▄▀▀▀▀█▄|█ ▄█▀ █|▀█▄▄▄▄▀",
    "⇄": "▄▄▄▄▄█▄| ▄   ▀ |▀█▀▀▀▀▀",
    "★": "   ▄█▄   |▀▀█████▀▀| ▄█▀ ▀█▄ ",
    "↻": "▀▄ ▄▀█|  █   |▄▀ ▀▄█",
    "U": "█ █|█ █|▀▀▀",
    "N": "█▄ █|█ ▀█|▀  ▀",
    "O": "█▀█|█ █|▀▀▀",
}


def small_card(canvas: Canvas, x: int, y: int, card: ShownCard, faded: bool, lifted: bool) -> None:
    """All that tells it apart is at the left edge, which shows even when the hand overlaps."""
    suit = theme.SUITS[card.color]
    style = suit.faded if faded else f"bold {suit.card}"
    edges = theme.DOUBLE_EDGES if lifted else theme.ROUND_EDGES
    canvas.box(x, y, SMALL_WIDTH, SMALL_HEIGHT, style, edges)
    canvas.write(x + 1, y + 1, _symbol(card), style)
    if card.card.is_wild:
        _all_shapes(canvas, x + 1, y + 2, style)
    else:
        canvas.write(x + 1, y + 2, suit.shape, style)
    canvas.write(x + 1, y + 3, card.color_name[: SMALL_WIDTH - 2], style)
    if card.fits:
        canvas.write(x + 1, y + SMALL_HEIGHT - 1, theme.FITS, style)


def top_card(canvas: Canvas, x: int, y: int, card: ShownCard) -> None:
    large_card(canvas, x, y, _symbol(card), card.color, card.color_name)


def large_card_in_hand(
    canvas: Canvas, x: int, y: int, card: ShownCard, faded: bool, selected: bool
) -> None:
    suit = theme.SUITS[card.color]
    style = suit.faded if faded else f"bold {suit.card}"
    large_card(canvas, x, y, _symbol(card), card.color, card.color_name, style)
    if selected:
        canvas.frame(x, y, LARGE_WIDTH, LARGE_HEIGHT, f"{theme.TABLE} {theme.STRONG}", "██████")
    if card.fits:
        canvas.write(x + LARGE_WIDTH // 2, y + 1, theme.FITS, style)


def large_card(
    canvas: Canvas, x: int, y: int, symbol: str, color: Color | None, name: str, style: str = ""
) -> None:
    suit = theme.SUITS[color]
    style = style or f"bold {suit.card}"
    canvas.box(x, y, LARGE_WIDTH, LARGE_HEIGHT, style, theme.ROUND_EDGES)
    canvas.write(x + 2, y + 1, symbol, style)
    canvas.write(x + LARGE_WIDTH - 3, y + 1, suit.shape, style)
    for row, parts in enumerate(zip(*(_LARGE[sign].split("|") for sign in symbol), strict=True)):
        canvas.centre(x, LARGE_WIDTH, y + 3 + row, " ".join(parts), style)
    canvas.centre(x + 1, LARGE_WIDTH - 2, y + LARGE_HEIGHT - 2, name, style)


def card_back(canvas: Canvas, x: int, y: int) -> None:
    height = LARGE_HEIGHT - 2
    canvas.box(x, y, SMALL_WIDTH, height, f"{theme.CARD_BACK} {theme.QUIET}", theme.ROUND_EDGES)
    for row in range(y + 1, y + height - 1):
        canvas.write(x + 1, row, "▞" * (SMALL_WIDTH - 2), theme.CARD_BACK)


def _symbol(card: ShownCard) -> str:
    return _SYMBOLS.get(card.card.face, card.card.face.value)


def _all_shapes(canvas: Canvas, x: int, y: int, style: str) -> None:
    for place, color in enumerate(Color):
        suit = theme.SUITS[color]
        canvas.write(x + 2 * place, y, suit.shape, f"{style} {suit.ink}")
