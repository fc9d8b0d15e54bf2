"""The points that a won round adds to each seat."""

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
            return held | {seat: rules.lone_zero for seat in hands if _is_lone_zero(hands[seat])}
        case Scoring.ELIMINATION:
            return held
        case Scoring.NONE:
            return {}


def _is_lone_zero(hand: Sequence[Card]) -> bool:
    return len(hand) == 1 and hand[0].face is Face.ZERO
