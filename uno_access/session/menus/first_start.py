"""The first start asks for a language and a name, and then goes on to the game."""

from collections.abc import Callable
from functools import partial

from uno_access.narration.language import Language, languages
from uno_access.narration.names import read_new_name
from uno_access.narration.text import sentences
from uno_access.session.dialogue import Dialogue
from uno_access.session.modes.menu import Item, Listing, Menu
from uno_access.session.modes.questions import TextQuestion
from uno_access.session.unread import Kind, Utterance

_GAME = "UNO Access."


class FirstStart:
    """What a flag has answered is not asked, and is kept like any other answer."""

    def __init__(self, dialogue: Dialogue, then: Callable[[], None]) -> None:
        self._dialogue = dialogue
        self._then = then

    def begin(self, knows_the_language: bool) -> None:
        self._dialogue.takes_notices = False
        if knows_the_language:
            self._dialogue.say(_GAME)
            self._take_language(self._dialogue.language)
        else:
            self._offer_the_languages()

    def _offer_the_languages(self) -> None:
        """Offer each language in itself, since a newcomer may understand only one."""
        dialogue = self._dialogue
        offered = [*languages().values()]
        items = [
            Item(other.name, partial(self._take_language, other), (str(number),), language=other)
            for number, other in enumerate(offered, start=1)
        ]
        listing = Listing(_GAME, items, counts_places=False)
        menu = Menu(dialogue, lambda: listing, offered.index(dialogue.language), letters_jump=True)
        menu.on_back = partial(self._take_language, dialogue.language)
        dialogue.modes.push(menu)
        dialogue.aside(_GAME)
        for number, other in enumerate(offered, start=1):
            offer = other.say("For {language}, press {number}.", language=other.name, number=number)
            dialogue.aside(offer, other)
        dialogue.unread.add(Utterance(menu.selected.label, "", Kind.ECHO))

    def _take_language(self, language: Language) -> None:
        dialogue = self._dialogue
        dialogue.prefer(language=language)
        if name := dialogue.preferences.name:
            self._take_name(name)
        else:
            question = language.say("Type your name and press Enter.")
            if dialogue.reads_braille:
                question = sentences(question, language.say("Dot 8 is Enter."))
            TextQuestion(dialogue, question, self._take_name, otherwise=self._end)

    def _take_name(self, text: str) -> None:
        language = self._dialogue.language
        name = read_new_name(language, text)
        self._dialogue.prefer(name=name)
        self._dialogue.tell("Hello, {name}.", name=name)
        self._end()

    def _end(self) -> None:
        self._dialogue.takes_notices = True
        self._then()
