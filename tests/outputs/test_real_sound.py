"""Cues through the real miniaudio, and each voice's settings, on a private sound card."""

import time

import pytest

from tests.helpers import EN, UZ, write_position
from tests.rigs.processes import poll
from tests.rigs.sound_card import sound_card
from tests.rigs.speech_tap import SpeechTap
from tests.rigs.terminal import Terminal
from uno_access.outputs.speech.driver import SpeechSettings
from uno_access.outputs.speech.routes import DISPATCHER, ESPEAK, PYTTSX
from uno_access.outputs.speech.voice import Voice

ROUND = {"discard": "r5", "Ali": "r1 y8 y9", "Bea": "r2 g4 g5", "Cem": "r3 b6 b7"}


def game(folder, environment, *flags):
    position = write_position(folder, **ROUND)
    return Terminal(
        "play", "--position", position, "--view", "lines", *flags, environment=environment
    )


def test_a_cue_comes_from_its_seats_side_and_ends_before_the_words(tmp_path):
    with (
        sound_card(tmp_path) as card,
        SpeechTap(card.dispatcher_socket) as tap,
        game(tmp_path, card.environment | tap.environment) as terminal,
    ):
        tap.next()
        terminal.see("Your turn.")
        terminal.press("enter")
        mine, beas, cems = tap.next(), tap.next(), tap.next()
        tap.outcome(cems)
        levels = card.levels()
    # The voice is in the middle, so a peak that leans to one side is a cue's.
    lefts = [(at, right) for at, left, right in levels if left > 300 and left > 3 * right]
    rights = [(at, left) for at, left, right in levels if right > 300 and right > 3 * left]
    assert min(len(lefts), len(rights)) >= 3
    assert mine.over_at < lefts[0][0] < beas.over_at < rights[0][0] < cems.over_at
    for cue, words in ((lefts, beas), (rights, cems)):
        in_the_middle = (at for at, left, right in levels if at > cue[0][0] and left == right > 300)
        assert cue[-1][0] < next(in_the_middle) < words.over_at


@pytest.mark.parametrize(("sounds", "heard"), [("on", True), ("off", False)])
def test_sounds_can_be_turned_off(tmp_path, sounds, heard):
    flags = ("--speech", "off", "--pace", "fast", "--sounds", sounds)
    with (
        sound_card(tmp_path, dispatcher=False) as card,
        game(tmp_path, card.environment, *flags) as terminal,
    ):
        terminal.see("Your turn.")
        terminal.press("enter")
        terminal.see("Cem plays red 3.")
        assert bool(card.audible_seconds()) is heard


def test_no_sound_device_is_no_error(tmp_path):
    with game(tmp_path, {}, "--speech", "off", "--pace", "fast") as terminal:
        terminal.see("Your turn.")
        terminal.press("enter")
        terminal.see("Cem plays red 3.")
        assert terminal.text.startswith("UNO Access.")
        assert "ALSA" not in terminal.raw


# speechd ends its own thread with sys.exit.
@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
@pytest.mark.parametrize("route", [DISPATCHER, PYTTSX, ESPEAK], ids=lambda route: route.name)
def test_each_engine_obeys_rate_volume_and_voice(tmp_path, monkeypatch, route):
    with sound_card(tmp_path) as card:
        for name, value in card.environment.items():
            monkeypatch.setenv(name, value)
        voice = Voice([route])

        def sound_of(language, **settings):
            """How long it sounded, its peak and its hiss."""
            started, voice.settings = time.monotonic(), SpeechSettings(**settings)
            voice.say("Navbat sizda, 25 ball", language)
            assert voice.wait_until_silent(30)
            over = time.monotonic()
            poll(lambda: card.levels()[-1][0] > over + 0.2, "the recording")
            peak = max(left for at, left, _ in card.levels() if at > started)
            return card.audible_seconds(since=started), peak, card.hiss(since=started)

        def shorter_take(language, **settings):
            """On a busy machine a recording can run half a second long."""
            return min(sound_of(language, **settings) for _ in range(2))

        seconds, peak, hiss = shorter_take(UZ)
        assert shorter_take(UZ, rate=400)[0] < 0.65 * seconds
        assert sound_of(UZ, volume=20)[1] < 0.5 * peak
        names = voice.voices(EN)
        assert len(names) > 3
        if route is not PYTTSX:  # It offers only accents, which sound too much alike to measure.
            whisper = next(name for name in voice.voices(UZ) if name.lower().endswith("whisper"))
            assert sound_of(UZ, voice=whisper)[2] > 1.3 * hiss
        assert shorter_take(UZ) == pytest.approx((seconds, peak, hiss), rel=0.15)
        assert voice.take_notices(UZ) == []
        voice.close()
