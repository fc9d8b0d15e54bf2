"""Questions that are answered by typing: a line of text, or a single key."""

from collections.abc import Callable

from uno_access.narration.errors import BadInputError
from uno_access.narration.text import printable, sentences
from uno_access.narration.values import read_number
from uno_access.session.commands import Command
from uno_access.session.dialogue import Dialogue
from uno_access.session.keys import BINDABLE, by_position, key_name, read_back
from uno_access.session.typed import LONGEST_LINE


class TextEntry:
    """Each key is read back. Text that `accept` refuses stays, to be corrected."""

    def __init__(
        self,
        dialogue: Dialogue,
        question: str,
        accept: Callable[[str], None],
        text: str = "",
        otherwise: Callable[[], None] = lambda: None,
    ) -> None:
        self.question = question
        self.text = text
        self._dialogue = dialogue
        self._accept = accept
        self._otherwise = otherwise
        dialogue.entry = self
        dialogue.echo(sentences(question, text))

    def press(self, key: str) -> None:
        dialogue, language = self._dialogue, self._dialogue.language
        if key in ("enter", "escape"):
            dialogue.entry = None
            if key == "enter" and self.text.strip():
                self._submit()
            else:
                self._otherwise()
        elif key == "f1":  # The other help key is a character.
            dialogue.echo(sentences(self.question, self.text))
        elif key == "backspace" and self.text:
            self.text, deleted = self.text[:-1], self.text[-1]
            dialogue.echo(language.say("{text} deleted", text=read_back(language, deleted)))
        elif key == "space" or len(key) == 1:
            self.insert(" " if key == "space" else key)
        else:
            dialogue.echo_the_entry()

    def insert(self, text: str) -> None:
        text = text if text == " " else printable(text)
        # One character too many is kept, so that Enter can say that the line is too long.
        self.text = (self.text + text)[: LONGEST_LINE + 1]
        self._dialogue.echo(read_back(self._dialogue.language, text[:LONGEST_LINE]))

    def _submit(self) -> None:
        try:
            self._accept(self.text)
        except BadInputError as error:
            self._dialogue.entry = self
            self._dialogue.say(str(error))


def ask_for_a_number(
    dialogue: Dialogue, name: str, allowed: range, take: Callable[[int], None]
) -> None:
    say = dialogue.language.say
    question = say("Type a number from {least} to {most}.", least=allowed[0], most=allowed[-1])
    TextEntry(
        dialogue, question, lambda text: take(read_number(dialogue.language, name, text, allowed))
    )


class KeyEntry:
    """Takes the new key for a command."""

    text = None

    def __init__(self, dialogue: Dialogue, command: Command) -> None:
        self._dialogue = dialogue
        self._command = command
        dialogue.entry = self
        dialogue.echo(dialogue.hint("Press the new key. {back_key} keeps the old one."))

    def press(self, key: str) -> None:
        dialogue, keymap = self._dialogue, self._dialogue.preferences.keys
        key = by_position(key)
        if keymap.command(key) is Command.BACK:
            dialogue.entry = None
        elif problem := self._problem(key):
            dialogue.echo(sentences(problem, dialogue.language.say("Press another key.")))
        else:
            dialogue.entry = None
            dialogue.prefer(keys=keymap.with_key(self._command, key))

    def _problem(self, key: str) -> str | None:
        language = self._dialogue.language
        name = printable(key_name(language, key))
        if rival := self._dialogue.preferences.keys.rival(self._command, key):
            purpose = language.say(rival.purpose)
            return language.say("{key} is taken: {purpose}.", key=name, purpose=purpose)
        return None if key in BINDABLE else language.say("{key} cannot be used.", key=name)
