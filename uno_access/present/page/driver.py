"""Keeps a session and its page in step. It has no clock: the caller says what time it is."""

from collections import deque

from uno_access.narration.text import sentences
from uno_access.outputs.speech.driver import USUAL_RATE
from uno_access.present.braille_line import BrailleLine, Translators
from uno_access.present.page.freshness import Freshness
from uno_access.present.page.hearing import Hearing, by_ear
from uno_access.present.page.input import PageInput
from uno_access.present.page.messages import Act, Heard
from uno_access.present.page.picture import Json, picture_of
from uno_access.present.page.settings import suit_the_device, to_store
from uno_access.session.preferences import Speech
from uno_access.session.session import Session
from uno_access.session.unread import Kind, Utterance

_FRAMES_KEPT = 100
_LINES_SHOWN = 12


class PageDriver:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._fingers = PageInput(session)
        self._freshness = Freshness(session)
        self._hearing = Hearing()
        self._braille = BrailleLine(Translators(session.notice))
        self._frames = 0
        self._acts = 0
        self._picture: Json | None = None
        # News by its frame, until the page is known to have had it.
        self._sent: deque[tuple[int, list[Utterance]]] = deque(maxlen=_FRAMES_KEPT)
        self._missed: list[Utterance] = []

    def start_afresh(self, after: int) -> None:
        """For a new connection. The frames `after` that one were lost with the old."""
        self._missed += (line for frame, news in self._sent if frame > after for line in news)
        self._sent.clear()
        self._hearing, self._acts, self._picture = Hearing(), 0, None

    def take(self, message: Act | Heard, now: float) -> None:
        session = self._session
        if not 0 < message.seen <= self._frames:
            return
        while self._sent and self._sent[0][0] <= message.seen:
            self._sent.popleft()
        if isinstance(message, Heard):
            self._hearing.arrived(message.seen, message.aloud, session.preferences, now)
        elif message.number > self._acts:
            self._acts = message.number
            self._hearing.cut_short(message.seen)
            suit_the_device(session.dialogue, has_keys=not message.touch)
            self._freshness.note(self._frames + 1, by_the_player=False)
            self._fingers.do(message, self._freshness.holds(message.seen))
            self._freshness.note(self._frames + 1, by_the_player=True)

    def advance(self, now: float) -> float | None:
        """Let the table go on if the player is ready. Returns when to call again, if ever."""
        session, hearing = self._session, self._hearing
        speaking = hearing.is_busy(now) or bool(self._missed) or not session.dialogue.is_silent
        due = session.advance(now, speaking, aloud=by_ear(session.preferences))
        times = [due, hearing.ends_at if hearing.ends_at > now else None]
        return min((time for time in times if time is not None), default=None)

    def frame(self) -> Json | None:
        """All that is new since the last one."""
        session, dialogue = self._session, self._session.dialogue
        preferences = session.preferences
        self._freshness.note(self._frames + 1, by_the_player=False)
        said, self._missed = [*self._missed, *dialogue.take()], []
        if said and not said[-1].is_echo and not (dialogue.menu or dialogue.entry):
            said = [line for line in said if line.kind is not Kind.ECHO]  # Its menu has closed.
        picture = picture_of(session, self._braille)
        if not (said or dialogue.unsaved) and picture == self._picture:
            return None
        self._frames += 1
        self._picture = picture
        words = sentences(*(utterance.spoken for utterance in said))
        news = [utterance for utterance in said if not utterance.is_echo]
        if news:
            self._sent.append((self._frames, news))
            self._hearing.sent(self._frames, words)
        cues, dialogue.cues = dialogue.cues if preferences.sounds else [], []
        changes, dialogue.unsaved = dialogue.unsaved, {}
        voice = {
            "text": session.language.for_voice(words),
            "language": session.language.voice,
            "rate": (preferences.rate or USUAL_RATE) / USUAL_RATE,
        }
        return {
            "kind": "Frame",
            "number": self._frames,
            "picture": picture,
            "news": [utterance.text for utterance in news],
            "isNotice": any(utterance.kind is Kind.NOTICE for utterance in news),
            "history": list(dialogue.log)[-_LINES_SHOWN:],
            "echo": sentences(*(utterance.text for utterance in said if utterance.is_echo)),
            "words": words,
            "voice": voice if preferences.speech is Speech.SYSTEM else None,
            "volume": (preferences.volume or 100) / 100,
            "cues": [{"sound": cue.sound.name, "pan": cue.pan} for cue in cues],
            "settings": to_store(changes),
        }
