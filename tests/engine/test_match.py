import pytest

from tests.helpers import Round
from uno_access.engine.chance import Chance
from uno_access.engine.match import Match
from uno_access.engine.refusals import Refusal, RefusedError
from uno_access.engine.rules import Rules


def test_a_tie_for_lowest_plays_another_round():
    scores = {"Ali": 7, "Bea": 0, "Cem": 499}
    game = Round(rules="uzbek", scores=scores, discard="r5", Ali="r1", Bea="y7", Cem="y1")
    view = game.move("Ali: play r1")
    assert (view.scores, view.match_winners) == ((7, 7, 500), ())
    game.match.deal()
    assert game.match.view(0).round_number == 2


def test_the_deal_passes_left_over_a_player_who_is_out():
    rules = {"scoring": "elimination", "target": 5}
    game = Round(rules=rules, dealer="Ali", discard="r5", Ali="r1", Bea="y7", Cem="y0")
    game.move("Ali: play r1")
    game.match.deal()
    assert game.match.round.opening.dealer == 2
    assert game.match.view(1).hand == ()
    with pytest.raises(RefusedError) as caught:
        game.move("Bea: uno")
    assert caught.value.refusal is Refusal.OUT


def test_the_last_one_left_wins():
    rules = {"scoring": "elimination", "target": 5}
    view = Round(rules=rules, discard="r5", Ali="r1", Bea="y7", Cem="y9").move("Ali: play r1")
    assert (view.out, view.match_winners) == ({1, 2}, (0,))


def test_any_seat_may_deal_first():
    assert {Match(Rules(), 4, Chance(seed)).round.opening.dealer for seed in range(40)} == {
        0,
        1,
        2,
        3,
    }


def test_a_seed_gives_the_same_shuffle_in_every_release():
    assert Chance(0).shuffled(range(8)) == [5, 4, 6, 0, 2, 7, 1, 3]
