"""This module finds a typed name at the table, and checks a new one."""

from collections.abc import Sequence

from uno_access.engine.cards import USUAL_COLORS, Color
from uno_access.engine.rules import Rules
from uno_access.narration.errors import BadInputError
from uno_access.narration.language import Language, phrase
from uno_access.narration.text import folded, is_visible, printable, quoted, tidy
from uno_access.narration.vocabulary import is_a_color_name

LONGEST_NAME = 30


def find_player(text: str, names: Sequence[str]) -> int | None:
    return next((seat for seat, name in enumerate(names) if folded(name) == folded(text)), None)


def read_player(language: Language, text: str, names: Sequence[str]) -> int:
    if (seat := find_player(text, names)) is not None:
        return seat
    message = phrase("No player is called {text}. Choose {choices}.")
    raise BadInputError(language.say(message, text=quoted(text), choices=language.one_of(names)))


def read_new_name(
    language: Language, text: str, taken: Sequence[str] = (), colors: Sequence[Color] = USUAL_COLORS
) -> str:
    """Return the tidied name, or raise. No name may be one of `colors`.

    Flip's count only where the caller asks, since someone may have saved "Pink" as their name.
    """
    name = tidy(text)
    if not 1 <= len(name) <= LONGEST_NAME:
        problem = phrase("The name {text} must have 1 to {most} characters. Choose another.")
    elif ":" in name or name != printable(name):
        problem = phrase("The name {text} has a colon or an invisible character. Leave it out.")
    elif not is_visible(name):
        problem = phrase("That name has only invisible characters. Type one that can be read.")
    elif is_a_color_name(name, colors):
        problem = phrase("The name {text} is a colour. Choose another.")
    elif find_player(name, taken) is not None:
        problem = phrase("Two players are called {text}. Give one of them another name.")
    else:
        return name
    raise BadInputError(language.say(problem, text=quoted(text), most=LONGEST_NAME))


def read_names(language: Language, text: str) -> tuple[str, ...]:
    """Return the names in `text`, which has commas between them."""
    names: list[str] = []
    sizes = Rules().table_sizes
    if len(parts := [part for part in text.split(",") if part.strip()]) not in sizes:
        message = phrase("Give {least} to {most} names with commas between, such as {example}.")
        limits = {"least": sizes[0], "most": sizes[-1]}
        raise BadInputError(language.say(message, example="Ali,Bea", **limits))
    for part in parts:
        names.append(read_new_name(language, part, names))
    return tuple(names)
