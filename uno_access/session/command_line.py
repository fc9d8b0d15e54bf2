"""A command being typed at the keyboard, with each key read back."""

from uno_access.narration.text import printable
from uno_access.session.dialogue import Dialogue
from uno_access.session.keys import key_name
from uno_access.session.typed import LONGEST_LINE


class CommandLine:
    def __init__(self, dialogue: Dialogue) -> None:
        self.text = ""
        self._dialogue = dialogue
        dialogue.say(dialogue.language.say("Type a command."))

    def press(self, key: str) -> None:
        dialogue, language = self._dialogue, self._dialogue.language
        if key == "backspace" and self.text:
            self.text, deleted = self.text[:-1], self.text[-1]
            dialogue.echo(language.say("{text} deleted", text=self._spoken(deleted)))
        elif key == "space" or len(key) == 1:
            self.insert(" " if key == "space" else key)
        else:
            dialogue.echo(self.text.strip() or language.say("Empty."))

    def insert(self, text: str) -> None:
        text = text if text == " " else printable(text)
        # One character too many is kept, so that Enter can say that the line is too long.
        self.text = (self.text + text)[: LONGEST_LINE + 1]
        self._dialogue.echo(self._spoken(text[:LONGEST_LINE]))

    def _spoken(self, text: str) -> str:
        return text.strip() or key_name(self._dialogue.language, "space")
