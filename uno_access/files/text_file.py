"""A text file, however an editor saved it, and as the game saves one."""

import codecs
import os
import re
from pathlib import Path

from uno_access.narration.errors import BadInputError
from uno_access.narration.language import Language, phrase
from uno_access.narration.text import printable

_LARGEST_FILE = 1_000_000

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # TextEdit's, and Word's two.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad\x1a"))


def as_saved(path: Path) -> Path:
    """Notepad and TextEdit add ".txt" to a name, and Windows then hides it."""
    other = Path(f"{path}.txt")
    return other if not os.path.lexists(path) and os.path.lexists(other) else path


def is_a_device(stem: str) -> bool:
    """Windows keeps these names for itself."""
    return bool(re.fullmatch(r"con|prn|aux|nul|(com|lpt).", stem))


def read_text(language: Language, path: str) -> str:
    def error(message: str) -> BadInputError:
        return BadInputError(language.say(message, file=printable(path)))

    try:
        with as_saved(Path(path).expanduser()).open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except FileNotFoundError:
        raise error(phrase("There is no file {file}. Check its name and folder.")) from None
    except (OSError, ValueError, RuntimeError):
        raise error(phrase("{file} cannot be read. Name a file that you may open.")) from None
    if len(data) > _LARGEST_FILE:
        raise error(phrase("{file} is over the limit of 1 MB. Check that it is the right file."))
    if data.startswith(_DOCUMENTS):
        raise error(phrase("{file} is a word processor's document. Save it as plain text."))
    try:
        return decoded(data)
    except UnicodeError:
        raise error(phrase("{file} is not Unicode text. Save it as UTF-8.")) from None


def write_text(path: Path, text: str) -> None:
    """Whole or not at all."""
    target = path.resolve()  # It may be a link into the player's dotfiles.
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        draft.write_text(text, encoding="utf-8")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def decoded(data: bytes, errors: str = "strict") -> str:
    text = data.decode(_encoding(data), errors).translate(_INVISIBLE)
    return re.sub(r"\r+\n?|[\v\u2028\u2029]", "\n", text)


def _encoding(data: bytes) -> str:
    if marked := next((name for mark, name in _MARKS if data.startswith(mark)), None):
        return marked
    if b"\0" in data[:2]:
        return "utf-16-le" if data[0] else "utf-16-be"
    if b"\0" in data or not data.decode("utf-8", "ignore").isascii():
        return "utf-8"
    # Windows' "ANSI". In Cyrillic whole words are beyond ASCII, and in Latin only the odd letter.
    return "cp1251" if re.search(rb"(?<![A-Za-z])[\xa1-\xa2\xc0-\xff]{2}", data) else "cp1252"
