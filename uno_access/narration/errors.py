"""Input that cannot be used."""

from collections.abc import Iterable

from uno_access.narration.language import Language
from uno_access.narration.text import folded, quoted, sentences


class BadInputError(Exception):
    """Its text is in the player's language, and names the cause and the remedy."""


class CannotError(BadInputError):
    """What was asked for is sound, but the system or a table has refused it."""


def suggestion(language: Language, typed: str, known: Iterable[str]) -> str | None:
    """Offer the known spelling nearest to `typed`, if one is near."""
    from difflib import get_close_matches

    spellings = {folded(word): word for word in known}
    for nearest in get_close_matches(folded(typed)[:100], spellings, n=1):
        return language.say("Did you mean {word}?", word=quoted(spellings[nearest]))
    return None


def unknown_command(
    language: Language, typed: str, known: Iterable[str], way: str
) -> BadInputError:
    """Return an error that offers the nearest command, or else says the `way` to find one."""
    cause = language.say("{text} is not a command.", text=quoted(typed))
    return BadInputError(sentences(cause, suggestion(language, typed, known) or way))
