"""Which language to start in. Like `language`, this is also used by the set-up scripts."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence

from uno_access.narration.language import ENGLISH, Language, languages

FLAG = "--lang"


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
    name = name.strip().lower()
    base = name.replace("_", "-").replace(".", "-").replace("@", "-").partition("-")[0]
    known = languages()
    cyrillic = known.get(f"{base}-Cyrl") if "cyr" in name else None
    return cyrillic or known.get(base)


def _system_locales(environment: Mapping[str, str]) -> list[str]:
    names = environment.get("LANGUAGE", "").split(":")
    settings = (environment.get(key) for key in ("LC_ALL", "LC_MESSAGES", "LANG"))
    names.append(next(filter(None, settings), ""))
    if sys.platform == "win32":
        import ctypes
        import locale

        number = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        # Python's table gives both Uzbek scripts the same name.
        names.append("uz-Cyrl" if number == 0x0843 else locale.windows_locale.get(number, ""))
    return names
