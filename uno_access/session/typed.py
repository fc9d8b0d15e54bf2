"""Typed lines into moves and commands. Position files write their moves the same way."""

from collections.abc import Sequence

from uno_access.engine.cards import USUAL_COLORS
from uno_access.engine.moves import CallUno, Catch, Challenge, Draw, Move, NameColor, Pass, Play
from uno_access.engine.rules import Rules
from uno_access.narration import vocabulary
from uno_access.narration.errors import BadInputError, unknown_command
from uno_access.narration.language import Language
from uno_access.narration.names import find_player, read_player
from uno_access.narration.naming import with_card_codes
from uno_access.narration.text import quoted
from uno_access.session.commands import AT_A_SHARED_TABLE, Command, command_for_word

LONGEST_LINE = 200

PLAIN_MOVES: dict[Command, Move] = {
    Command.DRAW: Draw(),
    Command.PASS: Pass(),
    Command.CHALLENGE: Challenge(),
    Command.UNO: CallUno(),
    Command.CATCH: Catch(),
}


def table_command(line: str) -> tuple[Command, str] | None:
    """A command of a shared table and the text after it, which no rules are needed to read."""
    verb, *rest = line.split(maxsplit=1) or [""]
    command = command_for_word(verb[:LONGEST_LINE])
    return (command, "".join(rest).strip()) if command in AT_A_SHARED_TABLE else None


class LineParser:
    """Understands every language, and complains in `language`."""

    def __init__(
        self, language: Language, rules: Rules, names: Sequence[str], side: int = 0
    ) -> None:
        self._language = language
        self._edition = rules.edition
        self._rules = rules
        self._colors = rules.edition.sides[side].colors  # Those that an initial or a number picks.
        self._all_colors = rules.edition.all_colors or USUAL_COLORS
        self._names = names

    def line(self, text: str) -> Move | Command:
        """What a player typed. A card or a colour alone needs no verb."""
        words = self._words(text)
        # At the keyboard a lone letter is the player's own initial: in Uzbek, y is green.
        initials = vocabulary.color_keys(self._language, self._colors)
        named = (n for n in range(1, len(words)) if self._is_a_player(words[n:]))
        if (last := next(named, len(words)) - 1) > 0:
            words[last] = initials.get(vocabulary.spelling(words[last]), words[last])
        if words and not command_for_word(words[0]):
            if vocabulary.color_word(text, self._all_colors):
                return self._name_color(text)
            if vocabulary.split_card(with_card_codes(words, self._rules), self._edition):
                return self._play(words)
        return self._command(words)

    def move(self, text: str) -> Move:
        move = self._command(self._words(text))
        if isinstance(move, Command):
            raise BadInputError(
                self._language.say(
                    "{text} is not a whole move. Write one such as: play red 5, draw or pass.",
                    text=quoted(text),
                )
            )
        return move

    def _is_a_player(self, words: Sequence[str]) -> bool:
        return find_player(" ".join(words), self._names) is not None

    def _words(self, text: str) -> list[str]:
        if len(text) > LONGEST_LINE:
            raise BadInputError(
                self._language.say(
                    "That is too long. Keep to {most} characters.", most=LONGEST_LINE
                )
            )
        return text.split()

    def _command(self, words: Sequence[str]) -> Move | Command:
        verb, *rest = words or [""]
        command = command_for_word(verb)
        if command is None:
            known = [
                other.word(self._language)
                for other in Command
                if other.words and other not in AT_A_SHARED_TABLE
            ]
            raise unknown_command(self._language, verb, known)
        if not rest:
            return PLAIN_MOVES.get(command, command)
        if command is Command.PLAY:
            return self._play(rest)
        if command is Command.COLOR:
            return self._name_color(" ".join(rest))
        raise BadInputError(
            self._language.say(
                "{word} takes nothing after it. Leave out {text}.",
                word=quoted(verb),
                text=quoted(" ".join(rest)),
            )
        )

    def _name_color(self, text: str) -> NameColor:
        # Numbers work only here: in a play, "wild 4" may well mean a Wild Draw Four.
        numbered = {str(place + 1): color for place, color in enumerate(self._colors)}
        color = numbered.get(text) or vocabulary.read_color(self._language, text, self._edition)
        return NameColor(color)

    def _play(self, words: Sequence[str]) -> Play:
        words = with_card_codes(words, self._rules)
        text, rest = vocabulary.split_card(words, self._edition) or (" ".join(words), ())
        card = vocabulary.read_card(self._language, text, self._edition)
        if not rest:
            return Play(card)
        chosen = find_player(" ".join(rest), self._names)
        color = vocabulary.find_color(rest[0], self._all_colors)
        # A player may be called "B": after a wild that is blue, and otherwise it is the player.
        takes_a_color = card in self._edition.cards_that_name_a_color
        if chosen is not None and not (takes_a_color and color and len(rest) == 1):
            return Play(card, None, chosen)
        if takes_a_color and color is None:
            color = vocabulary.read_color(self._language, rest[0], self._edition)
        name = " ".join(rest[1:] if color else rest)
        chosen = read_player(self._language, name, self._names) if name else None
        return Play(card, color, chosen)
