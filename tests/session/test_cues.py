"""The sounds of the editions' own cards and events."""

import pytest

from tests.helpers import Game
from tests.pictures import FLIP, NO_MERCY
from uno_access.session.cues import Sound


def sounds(game, move):
    game.cues.clear()
    game.type(move)
    return [cue.sound for cue in game.cues if cue.sound is not Sound.YOUR_TURN]


@pytest.mark.parametrize(
    ("edition", "card", "sound"),
    [
        ("no-mercy", "rsa", Sound.SKIP),
        ("no-mercy", "rda", Sound.DISCARD_ALL),
        ("no-mercy", "r+4", Sound.WILD_DRAW_FOUR),
        ("no-mercy", "wiro", Sound.WILD_DRAW_FOUR),
        ("junior", "r+1", Sound.DRAW_TWO),
        ("all-wild", "wirv", Sound.REVERSE),
        ("all-wild", "wisk2", Sound.SKIP),
        ("all-wild", "wi", Sound.CARD),
    ],
)
def test_a_card_sounds_like_what_it_does(edition, card, sound):
    top, rest = ("wi", "wi wi") if edition == "all-wild" else ("r5", "g1 b2")
    game = Game(rules=edition, discard=top, Ali=f"{card} {rest}", Bea=rest.replace("g1 b", "y"))
    assert sounds(game, f"play {card}") == [sound]


@pytest.mark.parametrize(
    ("move", "launcher", "expected"),
    [
        ("draw", [0], [Sound.EMPTY_PRESS]),
        ("draw", [3], [Sound.LAUNCH]),
        ("play wiah red", [0, 2], [Sound.WILD, Sound.LAUNCH]),
        ("play wiah red", [0, 0], [Sound.WILD, Sound.EMPTY_PRESS]),
    ],
)
def test_the_launcher_sounds_once(move, launcher, expected):
    hands = {"Ali": "wiah g1 g2", "Bea": "y1 y2", "Cem": "b1 b2"}
    assert sounds(Game(rules="attack", discard="r5", launcher=launcher, **hands), move) == expected


def test_a_flip_and_a_knock_out_have_their_sounds():
    assert sounds(Game(**FLIP), "play rfl") == [Sound.CARD, Sound.FLIP]
    assert sounds(Game(**NO_MERCY), "draw") == [Sound.DRAW, Sound.KNOCK_OUT]
