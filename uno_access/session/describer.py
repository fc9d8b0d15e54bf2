"""The key describer: while it is on, a key only says what it would do."""

from uno_access.narration.text import printable, sentences
from uno_access.session.commands import Command
from uno_access.session.dialogue import Dialogue
from uno_access.session.help import DISPLAY_KEYS, entry
from uno_access.session.keys import key_name


class Describer:
    text = None

    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self._was_back = False
        dialogue.entry = self
        dialogue.echo(dialogue.hint("Press any key to learn what it does. {describe_key} ends."))

    def press(self, key: str) -> None:
        dialogue, language = self._dialogue, self._dialogue.language
        command = dialogue.preferences.keys.command(key)
        was_back, self._was_back = self._was_back, command is Command.BACK
        if command is Command.DESCRIBE or (was_back and self._was_back):
            dialogue.entry = None
            dialogue.echo(language.say("The keys work again."))
        elif key in DISPLAY_KEYS:
            dialogue.echo(language.say(DISPLAY_KEYS[key]))
        elif command is None:
            name = printable(key_name(language, key))
            dialogue.echo(language.say("{key} does nothing.", key=name))
        else:
            # A display's dot 7 arrives as Escape.
            name = dialogue.key_name(command) if key == "escape" else key_name(language, key)
            meaning = entry(printable(name), language.say(command.purpose))
            again = language.say("Press it again to end.") if self._was_back else None
            dialogue.echo(sentences(meaning, again))
