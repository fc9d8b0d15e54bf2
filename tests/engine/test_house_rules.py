"""Points of the house rules that the worked cases leave out."""

import pytest

from tests.helpers import Round, card, refusal_of
from uno_access.engine.refusals import Refusal

THREE = {"Bea": "y1 y2", "Cem": "g1 g2"}


def custom(*effects):
    return {"custom": [{"name": "Ours", "effects": list(effects)}]}


@pytest.mark.parametrize("challenge", ["enforced", "off"])
def test_under_stacking_the_victim_answers_even_with_no_challenge(challenge):
    rules = {"stacking": "same", "challenge": challenge}
    game = Round(rules=rules, discard="r5", Ali="wi+4 b1 b2", Bea="wi+4 g1 g2", Cem="y1")
    assert game.move("Ali: play wi+4 green").turn == 1
    assert refusal_of(game, "Bea: challenge") is Refusal.NOTHING_TO_CHALLENGE
    assert game.move("Bea: play wi+4 red", "Cem: draw").counts == (2, 2, 9)


def test_a_wild_draw_four_that_opens_a_stack_can_be_challenged():
    game = Round(rules={"stacking": "any"}, discard="r5", Ali="wi+4 r1 b2", **THREE)
    assert game.move("Ali: play wi+4 green", "Bea: challenge").counts == (6, 2, 2)


def test_a_last_card_on_a_stack_makes_the_next_player_draw_the_total_before_scoring():
    game = Round(rules="party", discard="r5", pile="b1 b2 b3 b4", Ali="r+2 r1", Bea="y+2", Cem="g0")
    view = game.move("Ali: play r+2", "Bea: play y+2")
    assert (view.counts, view.scores) == ((1, 0, 5), (0, 11, 0))


def test_nothing_stacks_on_a_first_draw_two_but_its_twin_may_jump_in():
    game = Round(rules="party", pile="r+2", Ali="y+2 b1", Bea="b2 b3", Cem="r+2 b4 b5")
    assert (game.move().counts, game.move().turn) == ((4, 2, 3), 1)
    view = game.move("Cem: play r+2")
    assert (view.turn, view.to_draw) == (0, 2)


def test_a_jump_in_adds_to_a_waiting_draw_two_and_moves_it_on():
    game = Round(rules="party", discard="r5", Ali="r+2 b1 b2", Bea="y1", Cem="r+2 g1 g2", Dil="b3")
    assert game.move("Ali: play r+2", "Cem: play r+2", "Dil: draw").counts == (2, 1, 2, 5)


def test_without_stacking_both_draw_twos_take_effect():
    game = Round(rules={"jump_in": True}, discard="r5", Ali="r+2 r+2 b1 b2", **THREE)
    view = game.move("Ali: play r+2", "Ali: play r+2")
    assert (view.counts, view.turn) == ((2, 6, 2), 2)


def test_a_draw_closes_the_chance_to_jump_in_and_a_wild_never_opens_it():
    game = Round(rules="party", discard="r5", pile="b9", Ali="b1", Bea="wi y1 y2", Cem="r5 wi g1")
    game.move("Ali: draw", "Ali: pass")
    assert refusal_of(game, "Cem: play r5") is Refusal.TOO_LATE_TO_JUMP_IN
    game = Round(rules="party", discard="wi", color="red", Ali="b1", Bea="wi y1")
    assert refusal_of(game, "Bea: play wi red") is Refusal.NOT_YOUR_TURN


@pytest.mark.parametrize("last", ["r7", "r0"])
def test_a_last_seven_or_zero_simply_wins(last):
    view = Round(rules="party", discard="r5", Ali=last, **THREE).move(f"Ali: play {last}")
    assert view.scores == (6, 0, 0)


@pytest.mark.parametrize("first", ["r7", "r0"])
def test_a_first_seven_or_zero_moves_no_hand(first):
    assert Round(rules="party", pile=first, Ali="b1", **THREE).move().counts == (1, 2, 2)


def test_a_swap_of_one_card_for_one_ends_both_calls():
    game = Round(rules="party", discard="r5", Ali="r7 b1", Bea="y1")
    assert game.move("Ali: uno", "Bea: uno", "Ali: play r7").exposed == {0, 1}


def test_drawing_until_playable_passes_over_a_bluff_that_would_be_refused():
    rules = {"draw_until_playable": True, "challenge": "enforced"}
    game = Round(rules=rules, discard="r5", pile="wi+4 g5 r9", Ali="r1", Bea="y1")
    game.move("Ali: draw")
    assert (game.match.view(0).drawn, game.move().counts) == (card("g5"), (3, 1))


def test_drawing_until_playable_stops_when_the_cards_run_out():
    rules = {"draw_until_playable": True, "force_play": True}
    game = Round(rules=rules, rest="none", discard="b2 r5", pile="g1", Ali="b1", Bea="y1")
    assert game.move("Ali: draw", "Ali: pass").counts == (3, 1)


def test_a_skip_never_reaches_its_own_player_and_a_custom_reverse_never_skips():
    position = {"discard": "r5", "Ali": "wic1 b1 b2"}
    game = Round(rules=custom("skip 2", "skip 2"), **position, **THREE)
    assert game.move("Ali: play wic1 red").turn == 0
    assert Round(rules=custom("reverse"), **position, Bea="y1").move("Ali: play wic1 red").turn == 1


def test_as_a_last_card_only_the_draws_and_the_reverse_happen():
    rules = custom("rotate hands", "reverse", "swap with chosen", "others draw 1", "play again")
    game = Round(rules=rules, discard="r5", pile="b1 b2", Ali="wic1", **THREE)
    view = game.move("Ali: play wic1")
    assert (view.direction, view.scores) == ("counterclockwise", (9, 0, 0))
    assert game.match.view(2).hand[-1] == card("b1")


def test_a_last_card_that_makes_a_chosen_player_draw_still_needs_the_name():
    game = Round(rules=custom("chosen draws 2"), discard="r5", Ali="wic1", **THREE)
    assert refusal_of(game, "Ali: play wic1") is Refusal.NEEDS_PLAYER
    assert game.move("Ali: play wic1 Cem").counts == (0, 2, 4)


def test_a_custom_first_card_has_no_effect():
    game = Round(rules=custom("skip 1", "others draw 2"), pile="wic1", Ali="b1", **THREE)
    view = game.move("Ali: color blue")
    assert (view.turn, view.counts) == (0, (1, 2, 2))


def test_a_position_gives_a_teams_total_once():
    hands = {"Ali": "r1", "Bea": "y7", "Cem": "wi", "Dil": "gsk"}
    game = Round(rules={"partners": True}, scores={"Cem": 10}, discard="r5", **hands)
    assert game.move("Ali: play r1").scores == (37, 0, 37, 0)
