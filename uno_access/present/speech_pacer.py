"""Keeps the session, the voice, the sounds and the clock in step."""

import time
from collections.abc import Callable, Sequence
from itertools import groupby

from uno_access.outputs.speech.voice import Voice
from uno_access.present.sounds import Sounds
from uno_access.session.cues import Cue, Sound
from uno_access.session.preferences import Aloud
from uno_access.session.privacy import for_the_voice
from uno_access.session.session import Session
from uno_access.session.unread import Utterance


class SpeechPacer:
    """A cue sounds only in silence. It leads news that comes unasked, but never delays the answer
    to a key: there it follows the words.
    """

    def __init__(
        self,
        session: Session,
        voice: Voice,
        sounds: Sounds,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.session = session
        self.voice = voice
        self.sounds = sounds
        self._clock = clock
        self._said: list[Utterance] = []
        self._after_the_words: list[Cue] = []
        self._cue_ends = 0.0
        self._has_spoken = False

    def hush(self) -> None:
        """Cut what is being said or sounded, as every key does."""
        self.voice.hush()
        self.sounds.hush()
        self._after_the_words, self._cue_ends = [], 0

    def turn_to(self, session: Session) -> None:
        """Nothing that was meant for the last person is heard or shown after this."""
        self.hush()
        self.session, self._said = session, []

    def advance(self, held: bool = False) -> float | None:
        """Let the table go on. Returns the seconds until it should be called again, if ever."""
        session = self.session
        if not session.dialogue.holds_notices:
            self._tell_of_the_voice()
        now = self._clock()
        self._tell(now)
        busy = held or self.voice.speaking or not session.dialogue.is_silent
        aloud = self.voice.works and session.preferences.aloud is Aloud.ALL
        due = session.advance(now, speaking=busy, aloud=aloud)
        if self._tell(now):
            return 0
        if self._cue_ends > now and (due is None or self._cue_ends < due):
            due = self._cue_ends
        return None if due is None else max(0, due - now)

    def speak(self) -> bool:
        """Send what waits as one request for each language, which spares the gaps between more."""
        dialogue = self.session.dialogue
        utterances = dialogue.take()
        aloud = (said for said in for_the_voice(self.session, utterances) if said.spoken)
        for language, run in groupby(aloud, key=lambda said: said.language or dialogue.language):
            self.voice.say(" ".join(said.spoken for said in run), language)
            self._has_spoken = True
        self._said += utterances
        self._after_the_words += dialogue.cues
        dialogue.cues.clear()
        return bool(utterances)

    def take_said(self) -> list[Utterance]:
        said, self._said = self._said, []
        return said

    def _tell_of_the_voice(self) -> None:
        """Someone who reads by touch may never want a voice, so a display says only once that
        there is none. What a voice can say for itself costs no pans at all.
        """
        dialogue, voice = self.session.dialogue, self.voice
        was_told = dialogue.preferences.told_of_no_speech
        for notice in voice.take_notices(dialogue.language):
            if dialogue.reads_braille and (voice.works or was_told):
                dialogue.aside(notice)
            else:
                self.session.notice(notice)
                if dialogue.reads_braille:
                    dialogue.prefer(told_of_no_speech=True)
        if was_told and self._has_spoken and not voice.speaking and voice.works:
            dialogue.prefer(told_of_no_speech=False)

    def _tell(self, now: float) -> bool:
        if now >= self._cue_ends and not self.voice.speaking:
            cues = self.session.dialogue.cues
            self._sound(now, [*self._after_the_words, *(c for c in cues if _leads(c))])
            self._after_the_words = []
            cues[:] = [cue for cue in cues if not _leads(cue)]
        return now >= self._cue_ends and self.speak()

    def _sound(self, now: float, cues: Sequence[Cue]) -> None:
        if seconds := self.sounds.play(cues, self.session.preferences):
            self._cue_ends = now + seconds


def _leads(cue: Cue) -> bool:
    return cue.sound is not Sound.YOUR_TURN
