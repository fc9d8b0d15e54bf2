"""This module reads the arguments. argparse only splits them, as its messages ignore `--lang`."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from uno_access.cli.flags import MENU, SUBCOMMANDS, Flag, Subcommand
from uno_access.cli.options import Options
from uno_access.files.settings_values import SETTINGS
from uno_access.narration.errors import BadInputError, unknown_word
from uno_access.narration.language import Language, phrase
from uno_access.narration.text import folded, quoted
from uno_access.outputs.program import PROGRAM, command_line
from uno_access.session import Preferences

_SHORT_FORMS = {"-h": "--help", "-?": "--help", "/?": "--help", "-V": "--version"}
_FLAGS = {flag.name: flag for command in SUBCOMMANDS.values() for flag in command.flags}


def read_arguments(saved: Preferences, arguments: Sequence[str]) -> tuple[Subcommand, Options]:
    language = saved.language
    given, words = _split(language, arguments)
    command = subcommand_named(language, words[0]) if words else MENU
    operands = tuple(words[1:])
    values: dict[str, Any] = {"operands": operands}
    for name, text in given.items():
        flag = next((flag for flag in command.flags if flag.name == name), None)
        if flag is None:
            raise _unknown_flag(language, command, name)
        values[flag.field] = _value(language, flag, text)
    if len(operands) not in command.operands and not given.keys() & {"--help", "--version"}:
        message = phrase("Too few or too many words after {command}. Write it like this: {example}")
        example = command_line(command.example)
        raise BadInputError(language.say(message, command=command.name, example=example))
    values["rules"], values["notices"] = values.get("rules", (None, ()))
    settings = {key: values.pop(key) for key in SETTINGS if key in values}
    return command, Options(replace(saved, **settings), settings, **values)


def subcommand_named(language: Language, word: str) -> Subcommand:
    if command := SUBCOMMANDS.get(folded(word)):
        return command
    cause = language.say("{text} is not a command.", text=quoted(word))
    advice = language.say("The commands are {choices}.", choices=language.all_of([*SUBCOMMANDS]))
    raise unknown_word(language, cause, word, SUBCOMMANDS, advice)


def _split(language: Language, arguments: Sequence[str]) -> tuple[dict[str, Any], list[str]]:
    parser = argparse.ArgumentParser(
        add_help=False, allow_abbrev=False, exit_on_error=False, argument_default=argparse.SUPPRESS
    )
    for name, flag in _FLAGS.items():
        if flag.read:
            parser.add_argument(name, dest=name, nargs="?", const=None)
        else:
            parser.add_argument(name, dest=name, action="store_true")
    try:
        given, rest = parser.parse_known_args([_SHORT_FORMS.get(a, a) for a in arguments])
    except argparse.ArgumentError as error:
        message = language.say("{flag} takes no value. Give it alone.", flag=error.argument_name)
        raise BadInputError(message) from None
    flags_end = rest.index("--") if "--" in rest else len(rest)
    words = [word for word in rest if word != "--"]
    for word in rest[:flags_end]:
        if word.startswith("-"):
            raise _unknown_flag(language, SUBCOMMANDS.get(folded(words[0]), MENU), word)
    return vars(given), words


def _unknown_flag(language: Language, command: Subcommand, name: str) -> BadInputError:
    program = f"{PROGRAM} {command.name}".rstrip()
    cause = language.say("{command} has no flag {flag}.", command=program, flag=quoted(name))
    example = command_line("help", command.name or "play")
    advice = language.say("For its flags, run: {example}", example=example)
    return unknown_word(language, cause, name, (flag.name for flag in command.flags), advice)


def _value(language: Language, flag: Flag, text: str | None) -> object:
    if flag.read is None:
        return True
    if text is None:
        message = phrase("{flag} needs a value after it: {meaning}.")
        raise BadInputError(language.say(message, flag=flag.name, meaning=flag.meaning(language)))
    return flag.read(language, flag.name, text)
