"""This module handles Uzbek spelling: its two scripts, its apostrophes and its numbers."""

from __future__ import annotations

import re

VOICE = "uz"
CYRILLIC_LETTERS = "абвгдеёжзийклмнопрстуфхцчшъьэюяўқғҳ"

_APOSTROPHES = str.maketrans(dict.fromkeys("ʻʼ‘’`´", "'"))

_CYRILLIC = {
    **dict(zip("abcdefghijklmnopqrstuvwxyz'", "абцдефгҳижклмнопқрстуввхйзъ", strict=True)),
    **{"o'": "ў", "g'": "ғ", "sh": "ш", "ch": "ч", "s'h": "сҳ"},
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
_SIGNS = {"+": "plyus", "%": "foiz"}
# English names that our Uzbek keeps, as they are said.
_BY_EAR = {
    "UNO Access": "uno akses",
    "Escape": "eskeyp",
    "Page Up": "peyj ap",
    "Page Down": "peyj daun",
    "Home": "houm",
    "Ctrl": "kontrol",
    "Backspace": "bekspeys",
    "Delete": "delit",
}
_ENGLISH_WORD = rf"\b(?:{'|'.join(_BY_EAR)})\b"


def plain_apostrophes(text: str) -> str:
    """Return `text` with ASCII apostrophes, the only kind that liblouis and eSpeak NG read."""
    return text.translate(_APOSTROPHES)


def as_on_a_russian_keyboard(text: str) -> str:
    """Return `text` as people type it where Uzbek's own four Cyrillic letters have no keys."""
    return text.casefold().translate(str.maketrans("ўқғҳ", "укгх"))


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
        latin = "ye" if opens else _LATIN.get(cyrillic, cyrillic)
        # A voice spells out a word such as ShODIYeV.
        neighbours = found.string[max(0, found.start() - 1) : found.end() + 1]
        in_capitals = neighbours.isupper() and sum(map(str.isalpha, neighbours)) > 1
        return latin.upper() if in_capitals else _in_case_of(found[0], latin)

    return re.sub(_CYRILLIC_LETTER, letter, plain_apostrophes(text), flags=re.I)


def for_voice(text: str) -> str:
    """Return Latin text as eSpeak NG needs it.

    It reads numbers from 10 up digit by digit, reads signs in English, and spells out a word that
    has a W in it.
    """
    text = re.sub(_ENGLISH_WORD, lambda found: _BY_EAR[found[0]], text)
    text = text.replace("w", "v").replace("W", "V")
    text = re.sub(r"(?<=[^\W\d])(?=[0-9])|(?<=[0-9])(?=[^\W\d])", " ", text)
    text = re.sub(r"[0-9]+", lambda found: _digits(found[0]), text)
    return re.sub(r"\s*([+%])\s*", lambda found: f" {_SIGNS[found[1]]} ", text)


def _digits(digits: str) -> str:
    if len(digits) > 9 or digits.startswith("0"):
        return " ".join(_UNITS[int(digit)] for digit in digits)
    return _number(int(digits))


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
