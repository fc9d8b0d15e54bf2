"""Which language to start in. Like `language`, this is also used by the set-up scripts."""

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
    """The flag is looked for before all else, so that other flags' errors can be translated."""
    words = [part for argument in arguments for part in argument.split("=", 1)]
    asked = [words[place + 1] for place, word in enumerate(words[:-1]) if word == FLAG]
    for name in [*reversed(asked), saved.code if saved else "", *_system_locales(environment)]:
        if language := language_named(name):
            return language
    return languages()[ENGLISH]


def language_named(name: str) -> Language | None:
    """The language for a code or a locale, such as uz-Cyrl, uz_UZ.UTF-8 or uz_UZ@cyrillic."""
    code = nearest_code(name, languages())
    return languages()[code] if code else None


def nearest_code(name: str, codes: Iterable[str]) -> str | None:
    """Of that language's codes, the one with most of the script and region, and least else."""
    base, *wanted = (
        _SCRIPTS.get(part, part) for part in re.split("[-_.@ (),]", name.strip().lower())
    )

    def nearness(code: str) -> tuple[int, int]:
        details = set(code.lower().split("-")[1:])
        return len(details & {*wanted}), -len(details)

    return max((code for code in codes if code.split("-")[0] == base), key=nearness, default=None)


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
