"""This module reads a TOML file that a person may have written, and saves it with its comments."""

import re
import tomllib
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from uno_access.files.fields import plain_key
from uno_access.files.loose_toml import NotTomlError, TooComplexError, as_toml
from uno_access.files.text_file import (
    Notify,
    encoding_of,
    ignore,
    normalised,
    read_text,
    write_text,
)
from uno_access.narration.errors import BadInputError
from uno_access.narration.language import Language, phrase
from uno_access.narration.text import printable, sentences

_MOST_TO_SALVAGE = 20_000  # Bytes.
_MOST_LINES = 500


def read_toml(
    language: Language, path: str, notify: Notify = ignore, example: str = 'preset = "quick"'
) -> dict[str, Any]:
    """Return the file's table. `example` is a good line, to show in a complaint."""
    file, cuts = printable(path), dict[int, str]()
    try:
        table = _parse(as_toml(read_text(language, path, notify), cuts.__setitem__))
    except TooComplexError:
        message = phrase(
            "{file} holds more than the game can use. Check that it is the right file."
        )
        raise BadInputError(language.say(message, file=file)) from None
    except NotTomlError as error:
        place = language.say("{file} is not valid TOML at line {line}.", file=file, line=error.line)
        raise BadInputError(sentences(place, language.say(error.cause, example=example))) from None
    for line, sign in cuts.items():
        message = phrase(
            "In {file}, {sign} began a comment at line {line}. Put the text in quotes to keep it."
        )
        notify(language.say(message, file=printable(Path(path).name), sign=sign, line=line))
    return table


def readable_lines(path: Path) -> dict[str, Any]:
    """Return the valid lines of a file that is not valid, each under its table."""
    with path.open("rb") as file:
        data = file.read(_MOST_TO_SALVAGE)
    found: dict[str, Any] = {}
    table = found
    for line in normalised(data.decode(encoding_of(data), "replace")).splitlines()[:_MOST_LINES]:
        with suppress(NotTomlError, TooComplexError):
            keys = _parse(as_toml(line))
            if line.lstrip().startswith("["):
                table = {}
                found.setdefault(next(iter(keys)), table)
            else:
                table |= keys
    return found


def write_toml(path: Path, table: Mapping[str, object]) -> None:
    import tomlkit  # It is slow to load, and most games save no setting.
    from tomlkit.exceptions import TOMLKitError

    text = tomlkit.dumps(table)
    # A file that is missing, or that cannot be edited truly, is written afresh.
    with suppress(OSError, ValueError, RecursionError, NotTomlError, TooComplexError, TOMLKitError):
        if path.stat().st_size <= _MOST_TO_SALVAGE:
            data = path.read_bytes()
            document = tomlkit.parse(as_toml(normalised(data.decode(encoding_of(data)))))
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
    return tomllib.loads(text, parse_float=_fraction)


def _fraction(text: str) -> float | str:
    # In much of the world 1.000 is a thousand, so it must not be taken for 1.
    return text if re.fullmatch(r"[0-9]+\.[0-9]{3}", text) else float(text)
