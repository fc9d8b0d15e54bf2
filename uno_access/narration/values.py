"""A number or one of a few words, from a file, a flag or the keyboard."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar

from uno_access.narration.errors import BadInputError, suggestion
from uno_access.narration.language import Language
from uno_access.narration.text import folded, quoted, sentences

T = TypeVar("T")

SEEDS = range(-(2**64), 2**64 + 1)


def read_number(language: Language, name: str, value: object, allowed: range) -> int:
    text = _text(value)
    whole = re.fullmatch(r"([-+]?[0-9]{1,30})(\.0)?", text)
    if whole and int(whole[1]) in allowed:
        return int(whole[1])
    if allowed is SEEDS:
        message = language.say(
            "{name} cannot be {value}. Give a whole number of up to 19 digits.",
            name=name,
            value=quoted(text),
        )
    else:
        message = language.say(
            "{name} cannot be {value}. Give a whole number from {least} to {most}.",
            name=name,
            value=quoted(text),
            least=allowed.start,
            most=allowed.stop - 1,
        )
    raise BadInputError(message)


def read_choice(language: Language, name: str, value: object, choices: Mapping[str, T]) -> T:
    for word, choice in choices.items():
        if _squeezed(word) == _squeezed(_text(value)):
            return choice
    raise BadInputError(
        sentences(
            language.say("{name} cannot be {value}.", name=name, value=quoted(_text(value))),
            suggestion(language, _text(value), choices)
            or language.say("Choose {choices}.", choices=language.one_of([*choices])),
        )
    )


def read_word_or_number(
    language: Language, name: str, value: object, words: Mapping[str, T], numbers: range
) -> T | int:
    with suppress(BadInputError):
        return read_choice(language, name, value, words)
    try:
        return read_number(language, name, value, numbers)
    except BadInputError as error:
        word = language.say("Or write {word}.", word=quoted(next(iter(words))))
        raise BadInputError(f"{error} {word}") from None


def _text(value: object) -> str:
    try:
        return str(value).strip()
    except ValueError:  # A number with more digits than Python will print.
        return "…"


def _squeezed(word: str) -> str:
    return re.sub(r"[-_ ]", "", folded(word)).replace("colour", "color")
