"""TOML as people type and paste it, rewritten as the real thing. Each line keeps its number."""

import json
import re
import tomllib

from uno_access.narration.language import phrase

_NO_KEY = phrase("Give each key a line of its own, as in {example}")
_NO_VALUE = phrase("A value is missing. Write one, as in {example}")
_OPEN_QUOTE = phrase("A quotation mark has no partner. Close it.")
_OPEN_BRACKET = phrase("A bracket has no partner. Close it, with commas between its items.")
_TWICE = phrase("That key is given twice. Keep one.")

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_DOUBLE, _SINGLE = '"“”„«»', "'‘’‚`"

_SPACE = r"[^\S\n]*+"
_COMMENT = r"(?:#|//)[^\n]*"
# A quote closes only before one of these, so that 'G'ayrat' is one word.
_AFTER_A_QUOTE = rf"(?={_SPACE}(?:[,;.=:\]}}#\n]|//)|[^\S\n]++[{_DOUBLE}{_SINGLE}])"
_STRICT_STRING = (
    r'(?>"""(?s:\\.|[^\\])*?"{3,5}|"(?:\\.|[^"\\\n])*+"'
    r"|'''(?s:.)*?'{3,5}|'[^'\n]*+')" + _AFTER_A_QUOTE
)
_LOOSE_STRING = rf"(?:[{_DOUBLE}](.*?)[{_DOUBLE}]|[{_SINGLE}](.*?)[{_SINGLE}]){_AFTER_A_QUOTE}"
_FENCE_OR_COMMENT = rf"(?:(?:```|~~~)\w*{_SPACE}|(?:#|//|;)[^\n]*)(?=\n)"


class NotTomlError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        self.line = line
        self.cause = cause  # A message of the catalogue, which may take an example.


def as_toml(text: str) -> str:
    """Valid TOML is never altered."""
    if _is_valid(text):
        return text
    mended = _Mender(text.translate(_FULL_WIDTH) + "\n").document()
    try:
        tomllib.loads(mended)
    except (ValueError, RecursionError) as error:
        line = re.search(r"at line (\d+)", str(error))
        # Each line is sound by now, so nearly all that tomllib can find is a repeat.
        cause = _TWICE if str(error).startswith(("Cannot", "Duplicate")) else _NO_KEY
        raise NotTomlError(int(line[1]) if line else text.count("\n") + 1, cause) from None
    return mended.removesuffix("\n")


def _is_valid(text: str) -> bool:
    try:
        tomllib.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _in_quotes(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


class _Mender:
    def __init__(self, text: str) -> None:
        self._text = text
        self._place = self._start = 0

    def document(self) -> str:
        parts = []
        while self._place < len(self._text):
            self._start = self._place
            try:
                mended = self._statement()
            except RecursionError:
                raise self._fault(_OPEN_BRACKET) from None
            written = self._text[self._start : self._place]
            lines_lost = written.count("\n") - mended.count("\n")
            parts.append(written if _is_valid(written) else mended + "\n" * lines_lost)
        return "".join(parts)

    def _statement(self) -> str:
        self._take(rf"(?:[-*•>]{_SPACE})?")  # A bullet, or a chat's mark for a quotation.
        if aside := self._take(_FENCE_OR_COMMENT):
            self._take(r"\n")
            return f"# {aside[0].lstrip('#/; ')}" if aside[0][0] in "#/;" else ""
        if self._take(r"\n"):
            return ""
        if brackets := self._take(r"\[\[?"):
            closing = "]" * len(brackets[0])
            statement = brackets[0] + self._key() + closing
            self._need(re.escape(closing), _OPEN_BRACKET)
        else:
            key = self._key()
            if self._take(rf":{_SPACE}(?=\n[^\S\n]++\S)"):  # With its own keys indented below.
                statement = f"[{key}]"
            else:
                self._need("[=:]", _NO_KEY)
                statement = f"{key} = {self._value(ends='')}"
        comment = self._need(rf"[,;.]?{_SPACE}({_COMMENT})?\n", _NO_KEY)[1]
        return f"{statement}  # {comment.lstrip('#/ ')}" if comment else statement

    def _key(self) -> str:
        parts: list[str] = []
        while not parts or self._take(r"\."):
            part = self._string() or self._need(r"[^=:.,#\[\]{}\n]+", _NO_KEY)[0].strip()
            is_ready = re.fullmatch(r"[\w-]+|[\"'].*", part, re.ASCII)
            parts.append(part if is_ready else _in_quotes(part))
        return ".".join(parts)

    def _value(self, ends: str) -> str:
        if self._take(r"\["):
            return f"[{self._items(']')}]"
        if self._take(r"\{"):
            return f"{{ {self._items('}')} }}"
        if string := self._string():
            return string
        found = self._take(rf"(?:(?!\s//)[^=#\n{re.escape(ends)}])*+")
        word = found[0].strip().rstrip(",;") if found else ""
        if self._take("="):  # The next key has begun.
            raise self._fault(_OPEN_BRACKET if ends else _NO_KEY)
        if not word:
            raise self._fault(_OPEN_BRACKET if self._take(r"[\]}]") else _NO_VALUE)
        return word if re.fullmatch(r"0|[1-9][0-9]{0,30}|true|false", word) else _in_quotes(word)

    def _items(self, closing: str) -> str:
        items = []
        while self._take(rf"(?:[\s,;]|{_COMMENT})*+") and not self._take(re.escape(closing)):
            if self._place == len(self._text):
                raise self._fault(_OPEN_BRACKET)
            key = f"{self._key()} = " if closing == "}" else ""
            if key:
                self._need("[=:]", _OPEN_BRACKET)
            items.append(key + self._value(ends=",;]}"))
        return ", ".join(items)

    def _string(self) -> str | None:
        if not self._take(f"(?=[{_DOUBLE}{_SINGLE}])"):
            return None
        strict = re.compile(_STRICT_STRING).match(self._text, self._place)
        if strict and _is_valid(f"x = {strict[0]}"):
            self._place = strict.end()
            return strict[0]
        loose = self._need(_LOOSE_STRING, _OPEN_QUOTE)
        return _in_quotes(loose[1] or loose[2] or "")

    def _take(self, pattern: str) -> re.Match[str] | None:
        """What comes next, after any spaces, if it is that."""
        start = self._place
        while self._text[start : start + 1].isspace() and self._text[start] != "\n":
            start += 1
        found = re.compile(pattern).match(self._text, start)
        self._place = found.end() if found else self._place
        return found

    def _need(self, pattern: str, cause: str) -> re.Match[str]:
        if found := self._take(pattern):
            return found
        raise self._fault(cause)

    def _fault(self, cause: str) -> NotTomlError:
        place = self._place if cause is _OPEN_QUOTE else self._start
        return NotTomlError(self._text.count("\n", 0, place) + 1, cause)
