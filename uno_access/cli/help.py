"""This module prints the help. It is for the ear, so a line opens with what sets it apart."""

from collections.abc import Iterable, Iterator

from uno_access.cli import flags
from uno_access.cli.arguments import subcommand_named
from uno_access.cli.flags import Flag, Subcommand
from uno_access.cli.options import Options
from uno_access.narration.language import Language, capitalised
from uno_access.outputs.program import command_line

# Those that a player may need before they can follow the menu. `help play` has the rest.
_FIRST_FLAGS = (flags.LANGUAGE, flags.SPEECH, flags.WHERE_BRAILLE_GOES)


def run(options: Options) -> None:
    language, asked = options.language, options.operands
    print_help(language, subcommand_named(language, asked[0]) if asked else flags.MENU)


def print_help(language: Language, command: Subcommand) -> None:
    lines = _overview(language) if command is flags.MENU else _of_command(language, command)
    print(*lines, sep="\n")


def _overview(language: Language) -> Iterator[str]:
    yield language.say("UNO by ear or in braille. With no command, the spoken menu opens.")
    yield language.say("Commands:")
    for command in flags.SUBCOMMANDS.values():
        yield f"{command.name}: {language.say(command.purpose)}."
    yield from _of_flags(language, (*_FIRST_FLAGS, flags.VERSION))
    yield language.say("For more flags, run: {example}", example=command_line(flags.HELP.example))


def _of_command(language: Language, command: Subcommand) -> Iterator[str]:
    yield f"{capitalised(language.say(command.purpose))}."
    if command.about_operands:
        yield language.say(command.about_operands, command=command.name)
    yield language.say("For example: {example}", example=command_line(command.example))
    beside_the_point = (flags.ASK_FOR_HELP, flags.VERSION)
    yield from _of_flags(language, (f for f in command.flags if f not in beside_the_point))


def _of_flags(language: Language, listed: Iterable[Flag]) -> Iterator[str]:
    yield language.say("Flags:")
    for flag in listed:
        yield f"{flag.name}: {flag.meaning(language)}."
