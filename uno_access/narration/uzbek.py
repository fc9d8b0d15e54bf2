"""Uzbek spelling: its two scripts, its apostrophes and its numbers."""

from __future__ import annotations

import re

VOICE = "uz"

_APOSTROPHES = str.maketrans(dict.fromkeys("ʻʼ‘’`´", "'"))

_CYRILLIC = {
    **dict(zip("abcdefghijklmnopqrstuvwxyz'", "абцдефгҳижклмнопқрстуввхйзъ", strict=True)),
    **{
        "o'": "ў",
        "g'": "ғ",
        "sh": "ш",
        "ch": "ч",
        "s'h": "сҳ",
    },
    **{"tsiya": "ция", "kompyuter": "компьютер"},  # Loans from Russian keep its spelling.
    **{"yo'": "йў", "yo": "ё", "yu": "ю", "ya": "я", "ye": "е"},
}
_LATIN = {
    **dict(zip("абвгдежзийклмнопрстуфхқҳэыъ", "abvgdejziyklmnoprstufxqhei'", strict=True)),
    **{"ў": "o'", "ғ": "g'", "ш": "sh", "щ": "sh", "ч": "ch", "ц": "ts", "ь": ""},
    **{"ё": "yo", "ю": "yu", "я": "ya"},
}
_LATIN_LETTER = "|".join(sorted(_CYRILLIC, key=len, reverse=True))
_CYRILLIC_LETTER = "|".join(_LATIN)

_UNITS = ("nol", "bir", "ikki", "uch", "to'rt", "besh", "olti", "yetti", "sakkiz", "to'qqiz")
_TENS = ("o'n", "yigirma", "o'ttiz", "qirq", "ellik", "oltmish", "yetmish", "sakson", "to'qson")
_POWERS = ((1_000_000, "million"), (1000, "ming"), (100, "yuz"))


def plain_apostrophes(text: str) -> str:
    """People type seven kinds, but liblouis and eSpeak NG both read only the ASCII one rightly."""
    return text.translate(_APOSTROPHES)


def to_cyrillic(text: str) -> str:
    def letter(found: re.Match[str]) -> str:
        latin = found[0].lower()
        opens = latin == "e" and _opens_syllable(found, "aeiou")
        return _in_case_of(found[0], "э" if opens else _CYRILLIC[latin])

    return re.sub(_LATIN_LETTER, letter, plain_apostrophes(text), flags=re.I | re.A)


def to_latin(text: str) -> str:
    def letter(found: re.Match[str]) -> str:
        cyrillic = found[0].lower()
        opens = cyrillic == "е" and _opens_syllable(found, "аеёиоуўэюяъь")
        return _in_case_of(found[0], "ye" if opens else _LATIN.get(cyrillic, cyrillic))

    return re.sub(_CYRILLIC_LETTER, letter, plain_apostrophes(text), flags=re.I)


def spell_numbers(text: str) -> str:
    """eSpeak NG reads Uzbek numbers from 10 up digit by digit, and "+" in English."""
    text = re.sub(r"(?<![\w])[0-9]{1,9}\b", lambda found: _number(int(found[0])), text)
    return re.sub(r"\s*\+\s*", " plyus ", text)


def _number(number: int) -> str:
    if number < 10:
        return _UNITS[number]
    head, rest = _TENS[number % 100 // 10 - 1], number % 10
    for power, name in _POWERS:
        if number >= power:
            head, rest = f"{_number(number // power)} {name}", number % power
            break
    return f"{head} {_number(rest)}" if rest else head


def _opens_syllable(found: re.Match[str], vowels: str) -> bool:
    before = found.string[found.start() - 1].lower() if found.start() else " "
    return before in vowels or not (before.isalpha() or before == "'")


def _in_case_of(model: str, letters: str) -> str:
    return letters.capitalize() if model[0].isupper() else letters
