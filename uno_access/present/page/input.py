"""What a key, a tap or a typed line does to the session."""

from uno_access.narration.text import printable, sentences
from uno_access.present.page.messages import Act, Button, Follow, Key, TapCard, TapItem, Text
from uno_access.session.commands import Command
from uno_access.session.entries import TextEntry
from uno_access.session.keys import BINDABLE
from uno_access.session.preferences import Speech
from uno_access.session.session import Session
from uno_access.session.typed import LONGEST_LINE

_MOVES = {Command.ENTER, Command.DRAW, Command.PASS, Command.CHALLENGE, Command.JUMP_IN}
_BUTTONS = {command.name: command for command in Command if command.keys}
_WAYS = {way.value: way for way in (Speech.OFF, Speech.READER, Speech.SYSTEM)}


class PageInput:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._dialogue = session.dialogue

    def do(self, act: Act, is_fresh: bool) -> None:
        match act:
            case Key(key=key) if key in BINDABLE or (len(key) == 1 and key.isprintable()):
                self._press(key, is_fresh)
            case Button(command=name) if name in _BUTTONS:
                self._press(self._session.preferences.keys.keys(_BUTTONS[name])[0], is_fresh)
            case TapCard():
                self._tap_card(act, is_fresh)
            case TapItem():
                self._tap_item(act, is_fresh)
            case Text():
                self._enter_text(act.text)
            case Follow(way=way) if way in _WAYS:
                self._dialogue.prefer(speech=_WAYS[way])
                self._session.say_where_we_are()

    def _press(self, key: str, is_fresh: bool) -> None:
        session, menu = self._session, self._dialogue.menu
        decides = session.preferences.keys.command(key) in _MOVES or (
            menu is not None and menu.shortcut(session.language, key) is not None
        )
        if decides and not is_fresh:
            self._too_late()
        else:
            session.press(key)

    def _tap_card(self, tap: TapCard, is_fresh: bool) -> None:
        session, player = self._session, self._session.player
        if not (self._dialogue.menu or self._dialogue.entry) and session.reclaims_the_seat():
            return  # Whichever card it was: a bot changes the hand faster than a finger can aim.
        codes = dict(enumerate(card.code for card in player.hand.cards)) if player else {}
        if not (player and is_fresh and codes.get(tap.place) == tap.code):
            self._too_late()
        elif self._dialogue.menu or self._dialogue.entry or player.view.turn is None:
            session.select(tap.place)  # Enter would mean something else now.
        else:
            player.hand.go_to(tap.place)
            session.press("enter")

    def _tap_item(self, tap: TapItem, is_fresh: bool) -> None:
        menu = None if self._dialogue.entry else self._dialogue.menu
        labels = dict(enumerate(item.label for item in menu.page().items)) if menu else {}
        if menu and is_fresh and labels.get(tap.place) == tap.label:
            menu.place, menu.is_stopped = tap.place, False
            self._session.press("enter")
        else:
            self._too_late()

    def _enter_text(self, text: str) -> None:
        if isinstance(entry := self._dialogue.entry, TextEntry):
            # One character too many is kept, so that the session can say that it is too long.
            entry.text = printable(text)[: LONGEST_LINE + 1]
            self._session.press("enter")

    def _too_late(self) -> None:
        player = None if self._dialogue.menu else self._session.player
        changed = self._session.language.say("The table has changed.")
        self._dialogue.echo(sentences(changed, player.situation() if player else None))
