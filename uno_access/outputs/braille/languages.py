"""Braille in whichever language the player has chosen."""

import string

from uno_access.narration.errors import BadInputError
from uno_access.narration.language import Language
from uno_access.narration.text import quoted
from uno_access.outputs.braille.liblouis import NoTableError, Translator
from uno_access.outputs.braille.library import NoLiblouisError
from uno_access.outputs.program import command_line


class NoBrailleError(Exception):
    """Its text is in the player's language."""


def translator_for(language: Language, table: str | None = None) -> Translator:
    """`table` is the player's own choice, instead of the language's."""
    try:
        return Translator(language.braille_table if table is None else table)
    except NoLiblouisError as error:
        raise NoBrailleError(
            language.say(
                "No braille: liblouis is missing. Run {command} for the remedy.",
                command=command_line("doctor"),
            )
        ) from error
    except NoTableError as error:
        if table is None:
            raise NoBrailleError(no_table(language, language.braille_table)) from error
        raise BadInputError(
            language.say(
                "{text} is not a liblouis table. Name one such as {table}.",
                text=quoted(table),
                table=language.braille_table,
            )
        ) from error


def fault_of_table(language: Language, table: str) -> str | None:
    """Why a game could not be read in `table`. Some are only for chess or for drawing boxes."""
    try:
        translator = translator_for(language, table)
        # W is left out, since Uzbek has none.
        for signs in (string.ascii_lowercase.replace("w", ""), string.digits):
            if len({translator.cells(sign) for sign in signs}) < len(signs):
                raise RuntimeError
    except (BadInputError, NoBrailleError) as error:
        return str(error)
    except RuntimeError:
        return language.say(
            "{text} cannot write all the letters and digits. Choose another table.",
            text=quoted(table),
        )
    return None


def no_table(language: Language, table: str) -> str:
    return language.say(
        "No braille: liblouis lacks the table {table}. Install a newer liblouis.", table=table
    )
