"""This module has each face's sign and each number's animal, small and large."""

from typing import NamedTuple

from uno_access.engine.cards import Face

# Three columns at most, which is all that shows of an overlapped card.
_SIGNS = {
    Face.SKIP: "⊘",
    Face.REVERSE: "⇄",
    Face.HIT_TWO: "↑2",
    Face.SKIP_EVERYONE: "⊘⊘",
    Face.DISCARD_ALL: "≡",
    Face.TRADE_HANDS: "⇅",
    Face.FLIP: "◩",
    Face.WILD: "★",
    Face.WILD_REVERSE: "⇄",
    Face.WILD_SKIP: "⊘",
    Face.WILD_SKIP_TWO: "⊘2",
    Face.WILD_DRAW_TWO: "+2",
    Face.WILD_TARGETED_DRAW_TWO: "◎+2",
    Face.WILD_DRAW_FOUR: "+4",
    Face.WILD_REVERSE_DRAW_FOUR: "⇄+4",
    Face.WILD_DRAW_SIX: "+6",
    Face.WILD_DRAW_TEN: "+10",
    Face.WILD_DRAW_COLOR: "+?",
    Face.WILD_ROULETTE: "?",
    Face.WILD_ALL_HIT: "↑↑",
    Face.WILD_HIT_FIRE: "↑?",
    Face.WILD_FORCED_SWAP: "⇅",
    Face.SHUFFLE_HANDS: "↻",
    Face.CUSTOM_1: "★1",
    Face.CUSTOM_2: "★2",
    Face.CUSTOM_3: "★3",
}
# Three rows each, made of half blocks.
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
    "?": "▀▀█| █▀| ▄ ",
    "⊘": "▄▀▀▀▀█▄|█ ▄█▀ █|▀█▄▄▄▄▀",
    "⊘⊘": "▄▀▀█▄ ▄▀▀█▄|█▄▀ █ █▄▀ █| ▀▀▀   ▀▀▀ ",
    "⇄": "▄▄▄▄▄█▄| ▄   ▀ |▀█▀▀▀▀▀",
    "⇅": "▄█▄  █ | █   █ | █  ▀█▀",
    "↑": " ▄█▄ |▀ █ ▀|  ▀  ",
    "≡": "▀▀▀▀▀  | ▀▀▀▀▀ |  ▀▀▀▀▀",
    "◩": "█████▀█|███▀  █|██▄▄▄▄█",
    "★": "  ▄█▄  |▀█████▀|▄█▀ ▀█▄",
    "↻": "▀▄ ▄▀█|  █   |▄▀ ▀▄█",
    "U": "█ █|█ █|▀▀▀",
    "N": "█▄ █|█ ▀█|▀  ▀",
    "O": "█▀█|█ █|▀▀▀",
}
# A card is too narrow for these in full. Its corner has the rest.
_SHORTENED = {"◎+2": "+2", "⇄+4": "+4"}


class Animal(NamedTuple):
    small: str  # Five columns.
    large: tuple[str, str, str, str]  # Nine columns.


ANIMALS = {
    Face.ZERO: Animal("(●.●)", (" ▄ ___ ▄ ", " /     \\ ", "( ●   ● )", " \\__▾__/ ")),
    Face.ONE: Animal("{^.^}", (" \\\\|||// ", "={ o o }=", "={ =▾= }=", " //|||\\\\ ")),
    Face.TWO: Animal("\\\\_//", ("  /\\ /\\  ", "  \\| |/  ", " ( o o ) ", " =( ▾ )= ")),
    Face.THREE: Animal("@o.o@", ("  .-^-.  ", "@( o o )@", " (  ¨  ) ", "  \\_◡_/  ")),
    Face.FOUR: Animal("(°J°)", (" _ .-. _ ", "( (o o) )", " ‾ \\ / ‾ ", "   (_,   ")),
    Face.FIVE: Animal("><((>", ("    _   o", "|\\ / ‾\\ °", "| ( ) o> ", "|/ \\__/  ")),
    Face.SIX: Animal(",(#)o", ("  ___    ", " /###\\ _ ", "<#####(°)", " U‾‾‾U   ")),
    Face.SEVEN: Animal("(OvO)", (" ^\\___/^ ", " (O) (O) ", " (\\ v /) ", " --m-m-- ")),
    Face.EIGHT: Animal("^\\./^", (" /\\   /\\ ", "/  ‾‾‾  \\", "\\_ o o _/", "  ‾\\▾/‾  ")),
}


def sign_of(face: Face) -> str:
    return _SIGNS.get(face, face.value)


def enlarged(sign: str) -> list[str]:
    parts = [sign] if sign in _LARGE else list(_SHORTENED.get(sign, sign))
    return [" ".join(row) for row in zip(*(_LARGE[p].split("|") for p in parts), strict=True)]
