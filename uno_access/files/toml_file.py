"""A TOML file, however an editor saved it, and as the game saves one."""

import codecs
import os
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import tomli_w

from uno_access.narration.errors import BadInputError
from uno_access.narration.language import Language, phrase
from uno_access.narration.text import printable

LARGEST_FILE = 1_000_000
_MOST_TO_SALVAGE = 20_000

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What word processors and phones put in place of quotes and spaces.
_TYPOGRAPHY = str.maketrans({**dict.fromkeys("“”„«»", '"'), "\xa0": " ", "\u200b": "", "\x1a": ""})


def readable_lines(path: Path) -> dict[str, Any]:
    """What can be saved from a file that is not valid: the lines that are, each under its table."""
    with path.open("rb") as file:
        text = _decode(file.read(_MOST_TO_SALVAGE), errors="replace")
    found: dict[str, Any] = {}
    table = found
    for line in text.splitlines():
        with suppress(ValueError, RecursionError):
            keys = _parse(line)
            if line.lstrip().startswith("["):
                table = {}
                found.setdefault(next(iter(keys)), table)
            else:
                table |= keys
    return found


def read_toml(language: Language, path: str, example: str = 'preset = "quick"') -> dict[str, Any]:
    def error(message: str, **values: object) -> BadInputError:
        return BadInputError(language.say(message, file=printable(path), **values))

    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except FileNotFoundError:
        raise error(phrase("There is no file {file}. Check its name and folder.")) from None
    except (OSError, ValueError, RuntimeError):
        raise error(phrase("{file} cannot be read. Name a file that you may open.")) from None
    if len(data) > LARGEST_FILE:
        raise error(phrase("{file} is over the limit of 1 MB. Check that it is the right file."))
    try:
        return _parse(_decode(data))
    except UnicodeError:
        raise error(phrase("{file} is not Unicode text. Save it as UTF-8.")) from None
    except (ValueError, RecursionError) as fault:
        line = re.search(r"at line (\d+)", str(fault))
        raise error(
            phrase(
                "{file} is not valid TOML at line {line}. Write each key once, as {example}, "
                "with words in quotes and every bracket closed."
            ),
            line=line[1] if line else len(data.rstrip().splitlines()),
            example=example,
        ) from None


def write_toml(path: Path, table: Mapping[str, object]) -> None:
    """Whole or not at all."""
    target = path.resolve()  # It may be a link into the player's dotfiles.
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        draft.write_text(tomli_w.dumps(table), encoding="utf-8")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _decode(data: bytes, errors: str = "strict") -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and b"\0" in data[:2]:  # UTF-16 with no mark.
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    return re.sub(r"\r+\n?", "\n", data.decode(encoding, errors).replace("\ufeff", ""))


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # Only a file that fails as it stands is mended, so valid text is never altered.
        text = text.translate(_TYPOGRAPHY)
        return tomllib.loads(re.sub(r"(?i)=[ \t]*(true|false)\b", lambda m: m[0].lower(), text))
