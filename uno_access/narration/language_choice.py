"""This module chooses the language to start in. Like `language`, the set-up scripts use it."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Mapping, Sequence

from uno_access.narration.language import ENGLISH, Language, languages

FLAG = "--lang"

_SCRIPTS = {"cyrillic": "cyrl", "latin": "latn"}  # As a Linux locale names them.


def starting_language(
    arguments: Sequence[str], environment: Mapping[str, str], saved: Language | None = None
) -> Language:
    """Return the flag's language, else the saved one, else the system's.

    The flag is looked for before all others, so that their errors can be translated.
    """
    words = [part for argument in arguments for part in argument.split("=", 1)]
    asked = [words[place + 1] for place, word in enumerate(words[:-1]) if word == FLAG]
    for name in [*reversed(asked), saved.code if saved else "", *_system_locales(environment)]:
        if language := language_named(name):
            return language
    return languages()[ENGLISH]


def language_named(name: str) -> Language | None:
    """Return the language for a code or locale: uz-Cyrl, uz_UZ.UTF-8 or uz_UZ@cyrillic, say."""
    code = nearest_code(name, languages())
    return languages()[code] if code else None


def nearest_code(name: str, codes: Iterable[str]) -> str | None:
    """Return the language's code that has most of the script and region, and least else."""
    base, *wanted = (
        _SCRIPTS.get(part, part) for part in re.split("[-_.@ (),]", name.strip().lower())
    )

    def closeness(code: str) -> tuple[int, int]:
        details = set(code.lower().split("-")[1:])
        return len(details & {*wanted}), -len(details)

    of_the_language = (code for code in codes if code.split("-")[0] == base)
    return max(of_the_language, key=closeness, default=None)


def _system_locales(environment: Mapping[str, str]) -> list[str]:
    names = environment.get("LANGUAGE", "").split(":")
    settings = (environment.get(key) for key in ("LC_ALL", "LC_MESSAGES", "LANG"))
    names.append(next(filter(None, settings), ""))
    if sys.platform == "win32":
        import ctypes

        # Python's own table of these numbers leaves out the script.
        windows, name = ctypes.windll.kernel32, ctypes.create_unicode_buffer(85)
        windows.LCIDToLocaleName(windows.GetUserDefaultUILanguage(), name, len(name), 0)
        names.append(name.value)
    return names
