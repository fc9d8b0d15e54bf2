"""This module words the labels that the page needs while it has no session."""

from uno_access.narration.language import Language


def labels(language: Language) -> dict[str, str]:
    say = language.say
    return {
        "ownName": language.name,
        "motto": say("One table for eyes, ears and fingers."),
        "needsScript": say("This page needs JavaScript. Turn it on, and reload."),
        "name": say("Your name"),
        "language": say("Language"),
        "code": say("Table code"),
        "codeHint": say("Six digits, from the host."),
        "noName": say("Type your name."),
        "noCode": say("Type the table's code: six digits."),
        "join": say("Join"),
        "watch": say("Only watch"),
        "open": say("Open a table"),
        "follow": say("I follow the game by"),
        "off": say("screen"),
        "reader": say("screen reader"),
        "system": say("browser voice"),
        "readerHint": say(
            "With a screen reader, choose it after the game area, so that the table waits for you."
        ),
        "noVoice": say("This browser has no voice for your language."),
        "voiceFailed": say("The browser's voice did not speak."),
        "game": say("Game area"),
        "players": say("Players"),
        "hand": say("Your hand"),
        "history": say("History"),
        "braille": say("Hand in braille"),
        "television": say("Shared view for a television"),
        "scan": say("Scan to join"),
        "send": say("Send"),
        "back": say("Back"),
        "lost": say("No connection. Trying again."),
    }
