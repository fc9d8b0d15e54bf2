"""A `Planner` lists a seat's moves, each with its features and what they are worth together."""

from collections.abc import Iterable, Iterator, Mapping
from operator import attrgetter, mul
from typing import NamedTuple

from uno_access.bots.hard.features import Appraiser, Features
from uno_access.bots.hard.foresight import Scene
from uno_access.bots.hard.memory import Memory
from uno_access.engine.cards import Card
from uno_access.engine.moves import Draw, Move, Pass, Play
from uno_access.engine.options import ChallengeRule
from uno_access.engine.order import Step
from uno_access.engine.view import View

# For each feature, a weight to go with each of the three `pressures`.
Weights = Mapping[str, tuple[float, float, float]]

_SMALL_HAND, _LARGE_HAND = 5, 12
_HOARD = 8  # With so many cards, it draws only when it must.


class Option(NamedTuple):
    worth: float
    move: Move
    features: tuple[Features, ...]  # The move's own cost, then what follows from it.


def best(options: Iterable[Option]) -> Option:
    return max(options, key=attrgetter("worth"))


def pressures(view: View) -> tuple[float, float, float]:
    """Return a constant, how near this seat is to going out, and how near the nearest rival is."""
    fewest = min([n for seat, n in enumerate(view.counts) if n and not view.is_my_side(seat)])
    return 1, 2 / max(len(view.hand), 2), 1 / fewest


class Planner:
    def __init__(self, view: View, memory: Memory, weights: Weights) -> None:
        self._view, self._rules = view, view.rules
        self._scene, self._appraiser = Scene.of(view), Appraiser(view, memory)
        _, mine, theirs = pressures(view)
        self._weight = {name: a + b * mine + c * theirs for name, (a, b, c) in weights.items()}

    def options(self) -> list[Option]:
        """Return the options for a turn on which some card fits."""
        view = self._view
        options = self.plays([card for card in view.hand if card in view.fits])
        if view.to_draw or self._may_hold_back():
            options.append(self._holding_back(self._scene, view.step is Step.DRAWN))
        return options

    def plays(self, cards: Iterable[Card]) -> list[Option]:
        # A small hand is followed to its end. A large one has too many ways to go.
        size = len(self._view.hand)
        depth = size if size <= _SMALL_HAND else int(size < _LARGE_HAND)
        return list(self._plays(self._scene, cards, depth))

    def _may_hold_back(self) -> bool:
        """Tell whether it may keep a card that fits. That drags a round out, so it is limited."""
        view = self._view
        # With no pile to draw from, it could end the round with no winner.
        if view.must_play or view.can_go_out or not view.pile:
            return False
        if not view.colors:  # Every card fits, so none is worth saving.
            return False
        return view.step is Step.DRAWN or len(view.hand) < _HOARD

    def _plays(self, scene: Scene, cards: Iterable[Card], depth: int) -> Iterator[Option]:
        for card in dict.fromkeys(cards):
            for chosen in self._players_for(scene, card):
                yield from self._ways_to_play(scene, card, chosen, depth)

    def _players_for(self, scene: Scene, card: Card) -> Iterable[int | None]:
        # For a card later in the turn, the choice can wait.
        chooses = scene is self._scene and card.face in self._rules.faces_that_choose
        return (chooses and self._view.players_for(card)) or [None]

    def _ways_to_play(
        self, scene: Scene, card: Card, chosen: int | None, depth: int
    ) -> Iterator[Option]:
        appraiser, after = self._appraiser, scene.after(self._rules, card, chosen)
        names_one = card in self._rules.edition.cards_that_name_a_color
        colors = self._view.colors if names_one else (None,)
        seat = scene.order[0]
        if not after.counts[seat]:
            yield self._option(Play(card, colors[0], chosen), {"goes out": 1})
            return
        cost = appraiser.of_playing(card, scene, after)
        if self._view.colors and not (names_one or after.color):
            cost_and_kept = cost, appraiser.of_hand(after)
            yield self._option(Play(card, None, chosen), *cost_and_kept, self._any_table(after))
            return
        if depth and after.next_player == seat and not after.is_exchanged:
            held = [color for color in colors if any(kept.color is color for kept in after.hand)]
            for color in held or colors[:1]:
                then = self._going_on(after._replace(color=color or card.color, skipped=0), depth)
                move = Play(card, color, chosen)
                yield Option(self._worth(cost) + then.worth, move, (cost, *then.features))
            return
        kept = appraiser.of_hand(after)
        worth = self._worth(cost) + self._worth(kept)
        for color in colors:
            table = appraiser.of_table(after._replace(color=color) if color else after)
            yield Option(worth + self._worth(table), Play(card, color, chosen), (cost, kept, table))

    def _any_table(self, scene: Scene) -> Features:
        """Return the mean features over the colours, for when this seat cannot choose one."""
        colors = self._view.colors
        tables = [self._appraiser.of_table(scene._replace(color=color)) for color in colors]
        return {name: sum(table[name] for table in tables) / len(tables) for name in tables[0]}

    def _going_on(self, scene: Scene, depth: int) -> Option:
        """Return the best use of the extra turn that a card has earned."""
        matching = self._rules.edition.matching[scene.color, scene.face]
        cards = [card for card in scene.hand if card in matching]
        if len(scene.hand) == 1:
            cards = [card for card in cards if card not in self._rules.edition.never_last]
        if self._rules.challenge is ChallengeRule.ENFORCED:
            cards = [card for card in cards if not self._appraiser.is_bluff(card, scene)]
        if self._view.colors and all(card.is_wild for card in cards):
            return best([*self._plays(scene, cards, depth - 1), self._holding_back(scene, False)])
        return best(self._plays(scene, cards, depth - 1))

    def _holding_back(self, scene: Scene, has_drawn: bool) -> Option:
        appraiser = self._appraiser
        cost = {"keeps the drawn card": 1.0} if has_drawn else appraiser.of_drawing(scene)
        move = Pass() if has_drawn else Draw()
        return self._option(move, cost, appraiser.of_hand(scene), appraiser.of_table(scene))

    def _option(self, move: Move, *features: Features) -> Option:
        return Option(sum(map(self._worth, features)), move, features)

    def _worth(self, features: Features) -> float:
        worth: float = sum(map(mul, map(self._weight.__getitem__, features), features.values()))
        return worth
