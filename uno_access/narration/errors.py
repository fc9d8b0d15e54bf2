"""This module has the errors for input that cannot be used."""

from collections.abc import Iterable

from uno_access.narration.language import Language
from uno_access.narration.text import folded, quoted, sentences


class BadInputError(Exception):
    """A `BadInputError` names the cause and the remedy, in the player's language."""


class CannotError(BadInputError):
    """A `CannotError` means that the request is sound, but the system or a table refused it."""


def unknown_word(
    language: Language, cause: str, typed: str, known: Iterable[str], advice: str
) -> BadInputError:
    """Return an error that says `cause`, and then the known word near `typed` or else `advice`."""
    from difflib import get_close_matches

    spellings = {folded(word): word for word in known}
    for nearest in get_close_matches(folded(typed)[:100], spellings, n=1):
        advice = language.say("Did you mean {word}?", word=quoted(spellings[nearest]))
    return BadInputError(sentences(cause, advice))
