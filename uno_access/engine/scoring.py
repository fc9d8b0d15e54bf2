"""This module works out the points that a won round adds to each seat."""

from collections.abc import Collection, Mapping, Sequence

from uno_access.engine.cards import Card, Face
from uno_access.engine.options import Scoring
from uno_access.engine.rules import Rules


def round_points(
    rules: Rules, hands: Mapping[int, Sequence[Card]], winner: int, knocked_out: Collection[int]
) -> dict[int, int]:
    held = {seat: rules.edition.points_in(hand) for seat, hand in hands.items()}
    if mercy := rules.edition.mercy:
        held |= dict.fromkeys(knocked_out, mercy.points)
    match rules.scoring:
        case Scoring.HIGHEST:
            team = [seat for seat in hands if rules.same_side(seat, winner)]
            return dict.fromkeys(team, sum(held[seat] for seat in held if seat not in team))
        case Scoring.LOWEST:
            zeros = (seat for seat in hands if [card.face for card in hands[seat]] == [Face.ZERO])
            return held | dict.fromkeys(zeros, rules.lone_zero)
        case Scoring.ELIMINATION:
            return held
        case Scoring.NONE:
            return {}
