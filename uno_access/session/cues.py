"""Which sounds go with the news, and from which side. They never tell what the words do not."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from uno_access.engine import events
from uno_access.engine.cards import Card, Face
from uno_access.engine.order import Step
from uno_access.engine.view import View
from uno_access.table.seat import Update

_WIDEST = 0.9  # Someone with one earphone still hears every seat.


class Sound(Enum):
    CARD = auto()
    DRAW = auto()
    YOUR_TURN = auto()
    SKIP = auto()
    REVERSE = auto()
    DRAW_TWO = auto()
    WILD = auto()
    WILD_DRAW_FOUR = auto()
    SHUFFLE_HANDS = auto()
    UNO = auto()
    WIN = auto()
    LOSS = auto()


class Cue(NamedTuple):
    sound: Sound
    pan: float = 0  # From -1 at the left to 1 at the right.


_FACES = {
    Face.SKIP: Sound.SKIP,
    Face.REVERSE: Sound.REVERSE,
    Face.DRAW_TWO: Sound.DRAW_TWO,
    Face.WILD_DRAW_FOUR: Sound.WILD_DRAW_FOUR,
    Face.SHUFFLE_HANDS: Sound.SHUFFLE_HANDS,
}


def cues(update: Update) -> Iterator[Cue]:
    view = update.view
    # The card's own sound stands for the draw that it causes.
    played = any(isinstance(event, events.Played) for event in update.events)
    for event in update.events:
        match event:
            case events.Played():
                yield Cue(_sound_of(event.card), _pan(view, event.seat))
            case events.Drew() if event.count and not played:
                yield Cue(Sound.DRAW, _pan(view, event.seat))
            case events.HandsSwapped() | events.HandsPassed():
                yield Cue(Sound.SHUFFLE_HANDS)
            case events.CalledUno():
                yield Cue(Sound.UNO, _pan(view, event.seat))
            case events.RoundEnded(winner=int(winner)):
                yield Cue(
                    Sound.LOSS if _is_a_rival(view, winner) else Sound.WIN, _pan(view, winner)
                )
    awaited = any(isinstance(event, events.Awaited) for event in update.events)
    if awaited and view.my_step in (Step.PLAY, Step.ANSWER):
        yield Cue(Sound.YOUR_TURN)


def _is_a_rival(view: View, seat: int) -> bool:
    return view.seat is not None and not view.is_my_side(seat)


def _sound_of(card: Card) -> Sound:
    return _FACES.get(card.face, Sound.WILD if card.is_wild else Sound.CARD)


def _pan(view: View, seat: int) -> float:
    """Clockwise, the next player sits at the listener's left, and the last at their right."""
    others = len(view.counts) - 1
    place = (seat - (view.seat or 0)) % (others + 1)
    if place == 0 or others == 1:
        return 0
    return _WIDEST * (2 * (place - 1) / (others - 1) - 1)
