"""A TOML file that a person may have written, read and saved with their comments."""

import re
import tomllib
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from uno_access.files.fields import plain_key
from uno_access.files.loose_toml import NotTomlError, as_toml
from uno_access.files.text_file import decoded, read_text, write_text
from uno_access.narration.errors import BadInputError
from uno_access.narration.language import Language
from uno_access.narration.text import printable, sentences

_MOST_TO_SALVAGE = 20_000


def read_toml(language: Language, path: str, example: str = 'preset = "quick"') -> dict[str, Any]:
    try:
        return _parse(read_text(language, path))
    except NotTomlError as error:
        place = language.say(
            "{file} is not valid TOML at line {line}.", file=printable(path), line=error.line
        )
        raise BadInputError(sentences(place, language.say(error.cause, example=example))) from None


def readable_lines(path: Path) -> dict[str, Any]:
    """What can be saved from a file that is not valid: the lines that are, each under its table."""
    with path.open("rb") as file:
        text = decoded(file.read(_MOST_TO_SALVAGE), errors="replace")
    found: dict[str, Any] = {}
    table = found
    for line in text.splitlines():
        with suppress(NotTomlError):
            keys = _parse(line)
            if line.lstrip().startswith("["):
                table = {}
                found.setdefault(next(iter(keys)), table)
            else:
                table |= keys
    return found


def write_toml(path: Path, table: Mapping[str, object]) -> None:
    import tomlkit  # It is slow to load, and most games save no setting.

    text = tomlkit.dumps(table)
    # A file that is missing, or that cannot be edited truly, is written afresh.
    with suppress(OSError, ValueError, NotTomlError, tomlkit.exceptions.TOMLKitError):
        if path.stat().st_size <= _MOST_TO_SALVAGE:
            document = tomlkit.parse(as_toml(decoded(path.read_bytes())))
            _update(document, table)
            if tomllib.loads(document.as_string()) == _as_spelt_in(document, table):
                text = document.as_string()
    write_text(path, text.rstrip("\n") + "\n")


def _update(document: MutableMapping[str, Any], table: Mapping[str, object]) -> None:
    wanted = _as_spelt_in(document, table)
    for key in [key for key in document if key not in wanted]:
        del document[key]
    for key, value in wanted.items():
        if isinstance(value, dict) and isinstance(document.get(key), dict):
            _update(document[key], value)
        elif document.get(key) != value:
            document[key] = value


def _as_spelt_in(document: object, table: Mapping[str, object]) -> dict[str, object]:
    theirs = document if isinstance(document, dict) else {}
    spellings = {plain_key(key, table): key for key in theirs}
    return {
        (own := spellings.get(key, key)): (
            _as_spelt_in(theirs.get(own), value) if isinstance(value, dict) else value
        )
        for key, value in table.items()
    }


def _parse(text: str) -> dict[str, Any]:
    return tomllib.loads(as_toml(text), parse_float=_fraction)


def _fraction(text: str) -> float | str:
    """In much of the world 1.000 is a thousand, so it must not be taken for 1."""
    return text if re.fullmatch(r"[0-9]+\.[0-9]{3}", text) else float(text)
