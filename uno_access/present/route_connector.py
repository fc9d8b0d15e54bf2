"""Connects the routes, and connects them anew when a setting or the screen reader changes."""

import os
import shutil
from collections.abc import Callable, Mapping

from uno_access.narration.language import Language, phrase
from uno_access.narration.text import printable
from uno_access.outputs.braille.languages import fault_of_table
from uno_access.outputs.braille.tables import tables
from uno_access.outputs.readers.finding import ReaderWatch, ScreenReader
from uno_access.outputs.speech.voice import Voice
from uno_access.present.routes import Routes, choose, manner_of
from uno_access.session.keymap import Board
from uno_access.session.preferences import Aloud, Braille, Preferences, Speech
from uno_access.session.session import Session

Save = Callable[[Language, Mapping[str, object]], str | None]
"""Stores changed settings. Returns what the player should be told, if anything."""

_CANNOT_HUSH_THE_READER = phrase(
    "Your screen reader will speak your cards. Mute it, or set Braille to display."
)


class RouteConnector:
    """It is also the `Equipment` that the settings menu lists."""

    def __init__(self, preferences: Preferences, watch: ReaderWatch, save: Save) -> None:
        self.watch = watch
        self._save = save
        self._reader = watch.reader
        self.routes = self._choose(preferences)
        self.voice = Voice(self.routes.voices)
        self._said_once: set[str] = set()
        self._voices: dict[object, dict[str, str]] = {}

    def prepare(self, session: Session) -> None:
        """Before the first words, which must wait for a display that is still connecting."""
        dialogue, preferences = session.dialogue, session.preferences
        dialogue.unread.on_display = dialogue.reads_braille = preferences.braille is Braille.DISPLAY
        dialogue.unread.width = self.line_width(preferences, shutil.get_terminal_size().columns)
        if "VTE_VERSION" in os.environ:  # Xfce's terminal, and others that Orca can read.
            dialogue.computers_board = Board.WITHOUT_F1
        self.follow(session)
        wanted_a_reader = preferences.speech is Speech.READER and not self._reader
        if wanted_a_reader and not self.routes.reader_reads_lines:
            self._say_once(session, phrase("No screen reader is running."))

    def follow(self, session: Session) -> None:
        """Call it before each telling, so that the answer to a setting comes the new way."""
        dialogue, preferences = session.dialogue, session.preferences
        before, self._reader = self._reader, self.watch.reader
        old, self.routes = self.routes, self._choose(preferences)
        self.voice.use(self.routes.voices)
        self.voice.manner = manner_of(preferences)
        if before != self._reader and old != self.routes:
            self._tell_of_the_reader(session, before)
        if preferences.aloud is Aloud.PUBLIC and self.routes.reader_reads_lines:
            self._say_once(session, _CANNOT_HUSH_THE_READER)
        if changes := dialogue.unsaved:
            dialogue.unsaved = {}
            if problem := self._save(preferences.language, changes):
                session.notice(problem)

    def line_width(self, preferences: Preferences, columns: int) -> int | None:
        """How much of a waiting line can be read, where the player cannot pan through it."""
        if preferences.braille is Braille.DISPLAY:
            return None
        if self.routes.to_reader is not Braille.OFF:
            # Capitals and digits take extra cells.
            return preferences.braille_cells and preferences.braille_cells - 3
        return max(1, columns - 2) if self.routes.reader_reads_lines else None

    def voices(self, language: Language) -> Mapping[str, str]:
        key = language.voice, self.routes.voices
        if key not in self._voices:
            names = self.voice.voices(language)
            self._voices[key] = {name: printable(name.partition("/")[2]) for name in names}
        return self._voices[key]

    def braille_tables(self, language: Language) -> Mapping[str, str]:
        return tables(language.voice)

    def fault_of_table(self, language: Language, table: str) -> str | None:
        return fault_of_table(language, table)

    def close(self) -> None:
        self.watch.close()
        self.voice.close()

    def _say_once(self, session: Session, message: str) -> None:
        if message not in self._said_once:
            self._said_once.add(message)
            session.dialogue.aside(session.language.say(message))

    def _choose(self, preferences: Preferences) -> Routes:
        return choose(preferences, self._reader, dumb=os.environ.get("TERM") == "dumb")

    def _tell_of_the_reader(self, session: Session, before: ScreenReader | None) -> None:
        say = session.language.say
        if self._reader:
            # The reader has missed what was being said, so it gets the present instead.
            self.voice.hush()
            session.notice(say("Now using {reader}.", reader=self._reader.name))
            session.say_where_we_are()
        elif before:
            session.notice(say("{reader} has stopped.", reader=before.name))
