"""The keys of one table in a file, read with a clear complaint for each way of being wrong."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager

from uno_access.narration.errors import BadInputError, suggestion
from uno_access.narration.language import Language
from uno_access.narration.text import folded, printable, quoted, sentences
from uno_access.narration.values import read_number

FORMAT_VERSION = 1


class NewerFormatError(BadInputError):
    pass


class Fields:
    def __init__(self, language: Language, table: Mapping[str, object], known: Collection[str]):
        self.language = language
        self._values: dict[str, object] = {}
        for written, value in table.items():
            key = plain_key(written)
            if key in self._values:
                raise given_twice(language, key)
            self._values[key] = value
        self._check_version()
        for key in (key for key in self._values if key not in (*known, "version")):
            raise BadInputError(
                sentences(
                    language.say("{key} is not a known key.", key=quoted(key)),
                    suggestion(language, key, known)
                    or language.say("The keys are {choices}.", choices=language.all_of([*known])),
                )
            )

    def __contains__(self, key: str) -> bool:
        return key in self._values

    def __getitem__(self, key: str) -> object:
        return self._values[key]

    def get(self, key: str, default: object) -> object:
        return self._values.get(key, default)

    def text(self, key: str) -> str:
        value = self[key]
        if not isinstance(value, str):
            raise BadInputError(self.language.say("{key} must be a word in quotes.", key=key))
        return value

    def texts(self, key: str) -> list[str]:
        return read_texts(self.language, key, self.get(key, []))

    def table(self, key: str) -> Mapping[str, object]:
        value = self.get(key, {})
        if not isinstance(value, dict):
            raise BadInputError(
                self.language.say("{key} must be a table of names in curly brackets.", key=key)
            )
        return value

    def _check_version(self) -> None:
        version = read_number(self.language, "version", self.get("version", 1), range(1, 1000))
        if version > FORMAT_VERSION:
            raise NewerFormatError(
                self.language.say("It is for a newer UNO Access. Update the game to open it.")
            )


def plain_key(written: str) -> str:
    return folded(written).replace("-", "_").replace(" ", "_").replace("colour", "color")


def given_twice(language: Language, key: str) -> BadInputError:
    return BadInputError(language.say("{key} is given twice. Keep one.", key=quoted(key)))


def read_texts(language: Language, key: str, value: object) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise BadInputError(
            language.say("{key} must be a list in square brackets, each item in quotes.", key=key)
        )
    return value


@contextmanager
def within(place: str) -> Iterator[None]:
    """Put `place` before any complaint."""
    try:
        yield
    except BadInputError as error:
        raise BadInputError(f"{printable(place)}: {error}") from None
