"""The main job: the installed command, real keys and the real speech-dispatcher, to 500."""

import re

import pytest

from tests.rigs import listener
from tests.rigs.sound_card import sound_card
from tests.rigs.speech_tap import SpeechTap
from tests.rigs.terminal import Terminal


@pytest.mark.parametrize(
    ("language", "rules", "cues", "seed"),
    [("en", "official", listener.ENGLISH, 50), ("uz", "uzbek", listener.UZBEK, 16)],
    ids=["en", "uz"],
)
def test_a_whole_match_by_ear(tmp_path, language, rules, cues, seed):
    """The seeds give short matches that still have a challenge and a call of UNO."""
    flags = f"--lang {language} --rules {rules} --bots 2 --seed {seed} --pace instant".split()
    player = listener.Listener(cues, hoards=0.6)
    with (
        sound_card(tmp_path) as card,
        SpeechTap(card.dispatcher_socket, fast=True) as tap,
        Terminal("play", *flags, environment=card.environment | tap.environment) as terminal,
    ):
        terminal.see("UNO Access")
        while not player.finished:
            request = tap.next()
            assert tap.outcome(request) == "spoken"
            if key := player.hear(request.text):
                terminal.press(key)
        terminal.see(cues.match_is_over)
        scores = re.findall(r"^ . \w+ +\d+ [▮… ]* (\d+)", terminal.text, re.MULTILINE)
        terminal.press("c-c")
        assert terminal.exit_status() == 0
        assert card.audible_seconds() > 10
    assert len(scores) == 3
    assert max(map(int, scores)) >= 500
    assert {request.language for request in tap.requests} == {language}
    assert "pyttsx3" not in terminal.raw
