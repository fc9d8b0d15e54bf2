"""The one table of commands. It yields the keys, the typed commands and the help."""

from enum import Enum
from functools import cache

from uno_access.narration.language import Language, languages, phrase
from uno_access.narration.vocabulary import spelling
from uno_access.session.keys import by_position, key_name


class Command(Enum):
    """Each has its keys, the words that type it (the first is shown in help), and what it does."""

    NEXT_FIT = ("tab",), "", phrase("next card that fits")
    PREVIOUS_FIT = ("s-tab",), "", phrase("previous card that fits")
    NEXT = ("right", "down"), "", phrase("next card")
    PREVIOUS = ("left", "up"), "", phrase("previous card")
    FIRST = ("home",), "", phrase("first card")
    LAST = ("end",), "", phrase("last card")

    ENTER = ("enter",), "", phrase("play the selected card")
    PLAY = (), phrase("play"), phrase("play a card, as in: play red 5, or: play wild green")
    DRAW = ("space",), phrase("draw"), phrase("draw a card")
    PASS = ("p",), phrase("pass"), phrase("keep the drawn card and end your turn")
    UNO_OR_CATCH = ("u",), "", phrase("call UNO, or catch a player who did not")
    UNO = (), phrase("uno"), phrase("call UNO")
    CATCH = (), phrase("catch"), phrase("catch a player who did not call UNO")
    CHALLENGE = ("x",), phrase("challenge"), phrase("challenge a wild draw four")

    TOP = ("c",), phrase("top"), phrase("the top card")
    COLOR = ("v",), phrase("color, colour"), phrase("the current colour")
    HAND = ("h",), phrase("hand"), phrase("your whole hand")
    FITS = ("a",), phrase("fits"), phrase("the cards that fit")
    COUNTS = ("e",), phrase("counts"), phrase("how many cards each player has")
    SCORES = ("s",), phrase("scores, score"), phrase("the scores")
    TURN = ("t",), phrase("turn"), phrase("whose turn it is, and the direction")
    RECENT = ("l",), phrase("last"), phrase("everything since your last turn")
    EARLIER = ("pageup",), "", phrase("back through the history")
    LATER = ("pagedown",), "", phrase("forward through the history")
    SORT_BY_COLOR = ("C",), "", phrase("sort by colour")
    SORT_BY_NUMBER = ("N",), "", phrase("sort by number")

    TYPE = ("/",), "", phrase("type a command")
    BACK = ("escape",), "", phrase("go back, or open the menu")
    HELP = ("f1", "?"), phrase("help"), phrase("help for right now")
    LANGUAGE = ("f2",), phrase("language"), phrase("change the language")
    QUIT = ("q",), phrase("quit, exit"), phrase("leave the game")

    def __init__(self, keys: tuple[str, ...], words: str, purpose: str) -> None:
        self.keys = keys
        self.words = words
        self.purpose = purpose

    def key(self, language: Language) -> str:
        return key_name(language, self.keys[0])

    def word(self, language: Language) -> str:
        return language.words(self.words)[0]


_BY_KEY = {key: command for command in Command for key in command.keys}


def command_for_key(key: str) -> Command | None:
    key = by_position(key)
    # A capital with no command of its own acts as its small letter, for those in Caps Lock.
    return _BY_KEY.get(key) or _BY_KEY.get(key.lower())


def command_for_word(word: str) -> Command | None:
    return _by_word().get(spelling(word))


@cache
def _by_word() -> dict[str, Command]:
    return {
        spelling(word): command
        for command in Command
        if command.words
        for language in languages().values()
        for word in language.words(command.words)
    }


@cache
def key_hints(language: Language) -> dict[str, str]:
    """The key names that sentences may mention, by placeholder."""
    mentioned = {
        "fit_key": Command.NEXT_FIT,
        "play_key": Command.ENTER,
        "draw_key": Command.DRAW,
        "pass_key": Command.PASS,
        "uno_key": Command.UNO_OR_CATCH,
        "challenge_key": Command.CHALLENGE,
        "back_key": Command.BACK,
        "help_key": Command.HELP,
        "quit_key": Command.QUIT,
    }
    return {placeholder: command.key(language) for placeholder, command in mentioned.items()}
