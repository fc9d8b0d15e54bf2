"""This module has each cue's tune. All pitches are from one pentatonic scale, so none clash."""

from collections.abc import Sequence

from uno_access.outputs.sounds.loudspeaker import Loudspeaker
from uno_access.outputs.sounds.notes import Note, Tune
from uno_access.session import Cue, Preferences, Sound

_G3, _C4, _E4, _G4, _A4 = 196, 262, 330, 392, 440
_C5, _D5, _E5, _G5, _A5, _C6 = 523, 587, 659, 784, 880, 1047


def _melody(*pitches: int, step: float, last: float, noise: float = 0) -> Tune:
    """Return notes `step` seconds apart, of which the final one rings for `last`."""
    return tuple(
        Note(place * step, last if place == len(pitches) - 1 else step * 1.2, pitch, noise=noise)
        for place, pitch in enumerate(pitches)
    )


TUNES: dict[Sound, Tune] = {
    Sound.CARD: (Note(0, 0.05, _C4, _G3, noise=0.6),),  # A card snapped down.
    Sound.DRAW: (Note(0, 0.1, _G3, _E4, noise=0.85),),  # One slid off the pile.
    Sound.YOUR_TURN: _melody(_E5, _A5, step=0.06, last=0.14),
    Sound.SKIP: (Note(0, 0.04, _G5), Note(0.07, 0.07, _C5)),  # A hop over a gap.
    Sound.REVERSE: (Note(0, 0.08, _G4, _G5), Note(0.07, 0.09, _G5, _G4)),  # There and back.
    Sound.DRAW_TWO: _melody(_E4, _E4, step=0.07, last=0.07, noise=0.25),
    Sound.WILD: _melody(_C5, _E5, _G5, _C6, step=0.03, last=0.08),  # A note for each colour.
    Sound.WILD_DRAW_FOUR: _melody(_A4, _G4, _E4, _C4, step=0.05, last=0.08, noise=0.25),
    Sound.SHUFFLE_HANDS: _melody(*[_G3] * 7, step=0.025, last=0.05, noise=0.9),
    Sound.DISCARD_ALL: _melody(
        _G4, _E4, _C4, _G3, step=0.04, last=0.06, noise=0.6
    ),  # Card on card.
    Sound.FLIP: (Note(0, 0.15, _G3, _C6, noise=0.5), Note(0.15, 0.08, _C4)),  # Up, over and down.
    # A motor winds up, and cards fly out.
    Sound.LAUNCH: (
        Note(0, 0.12, _G3, _G4, noise=0.2),
        *(Note(at, 0.04, _C6, _G5, noise=0.7) for at in (0.1, 0.13, 0.16, 0.19)),
    ),
    Sound.EMPTY_PRESS: (Note(0, 0.02, _A5, noise=0.4), Note(0.08, 0.03, _G3)),  # Only a click.
    Sound.KNOCK_OUT: (Note(0, 0.16, _G5, _G3), Note(0.16, 0.08, _G3, noise=0.4)),  # A fall.
    Sound.UNO: _melody(_A5, _E5, step=0.08, last=0.12),  # Two syllables.
    Sound.WIN: _melody(_C5, _E5, _G5, _E5, _G5, _C6, step=0.07, last=0.25),
    Sound.LOSS: _melody(_E5, _D5, _C5, step=0.08, last=0.16),
}


class Sounds:
    """`Sounds` plays cues, and opens the sound device only once a player wants them."""

    def __init__(self) -> None:
        self._loudspeaker: Loudspeaker | None = None

    def prepare(self, preferences: Preferences) -> None:
        if preferences.sounds and self._loudspeaker is None:
            self._loudspeaker = Loudspeaker()

    def play(self, cues: Sequence[Cue], preferences: Preferences) -> float:
        """Play the cues, and return the seconds until they are over."""
        if not (preferences.sounds and self._loudspeaker):
            return 0
        tunes = [(TUNES[cue.sound], cue.pan) for cue in cues]
        return self._loudspeaker.play(tunes, loudness=(preferences.volume or 100) / 100)

    def hush(self) -> None:
        if self._loudspeaker:
            self._loudspeaker.hush()

    def close(self) -> None:
        if self._loudspeaker:
            self._loudspeaker.close()
