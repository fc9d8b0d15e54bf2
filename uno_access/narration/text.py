"""Text that people wrote, made safe to compare and to repeat back."""

import re
import unicodedata

from uno_access.narration.uzbek import plain_apostrophes

_LONGEST_QUOTE = 60


def tidy(text: str) -> str:
    """Without stray spaces, and with accents composed."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def folded(text: str) -> str:
    """The same for any letter case, spacing, width of letter or kind of apostrophe."""
    return tidy(unicodedata.normalize("NFKC", plain_apostrophes(text))).casefold()


def squeezed(text: str) -> str:
    """A key or a choice, the same however its words are joined and whatever stop follows it."""
    return re.sub(r"[-_ ‐-―]", "", folded(text)).rstrip(".,;!").replace("colour", "color")


def printable(text: str) -> str:
    """With nothing in it that a terminal would obey."""
    return "".join(letter if letter.isprintable() else "?" for letter in tidy(text))


def quoted(value: object) -> str:
    text = printable(str(value)[: _LONGEST_QUOTE * 4])
    return f'"{text[:_LONGEST_QUOTE]}…"' if len(text) > _LONGEST_QUOTE else f'"{text}"'


def sentences(*parts: str | None) -> str:
    return " ".join(filter(None, parts))


def as_a_sentence(text: str) -> str:
    """With a stop at its end, so that a voice does not run on into the next."""
    return f"{text}." if text[-1:].isalnum() else text
