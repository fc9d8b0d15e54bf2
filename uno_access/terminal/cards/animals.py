"""The animal of each number, for cards that have one."""

from typing import NamedTuple

from uno_access.engine.cards import Face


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
