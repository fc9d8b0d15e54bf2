"""liblouis, through its own binding. It is not thread-safe: use it from one thread."""

import unicodedata
from functools import cache, lru_cache
from types import ModuleType

from uno_access.narration.uzbek import plain_apostrophes, to_latin
from uno_access.outputs import system_packages

BLANK = "\u2800"


class NoLiblouisError(Exception):
    pass


class NoTableError(Exception):
    pass


@cache
def _louis() -> ModuleType:
    try:
        louis = system_packages.load("louis", must_have="translateString")
    except ImportError as error:
        raise NoLiblouisError from error
    louis.setLogLevel(louis.LOG_OFF)  # It would write over the screen.
    return louis


def version() -> str:
    return str(_louis().version())


class Translator:
    def __init__(self, table: str) -> None:
        self.table = table
        louis = _louis()
        try:
            if not table.isprintable() or not table.strip() or len(table) > 255:
                raise NoTableError(table)
            louis.checkTable([table])
        except RuntimeError as error:
            raise NoTableError(table) from error

    def cells(self, text: str) -> str:
        """Unicode braille, with one blank cell for each space of `text` and no others.

        It goes word by word because uz-g1.utb drops the space after a comma and adds one
        before "+".
        """
        return BLANK.join(_word(self.table, word) for word in text.split())


@lru_cache(maxsize=2048)
def _word(table: str, word: str) -> str:
    word = "".join(_defined(table, sign) for sign in plain_apostrophes(word))
    if table.startswith("uz-"):
        # The table has no capitals, but marks an opening I, V, X, L, C, D or M as a Roman numeral.
        word = word.lower()
    return _translate(table, word).replace(BLANK, "")


@lru_cache(maxsize=2048)
def _defined(table: str, sign: str) -> str:
    """`sign`, or the nearest that the table has: liblouis would spell out its code in 8 cells."""
    unaccented = "".join(s for s in unicodedata.normalize("NFKD", sign) if s.isascii())
    for spelling in (sign, to_latin(sign), unaccented):
        if all(_is_defined(table, s) for s in spelling) and (spelling or sign.lower() == "ь"):
            return spelling
    return "?"


def _is_defined(table: str, sign: str) -> bool:
    return bool(_translate(table, sign, _louis().noUndefined))


def _translate(table: str, text: str, mode: int = 0) -> str:
    louis = _louis()
    return str(louis.translateString([table], text, mode=louis.dotsIO | louis.ucBrl | mode))
