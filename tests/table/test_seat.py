"""The contract of a seat. Someone straight at a table and someone on a network are served alike."""

from functools import partial

import pytest

from tests.party import seated

SLOW = {"seconds_a_letter": 0.1, "reaction_time": 10}
LAST_TWO = {"discard": "r5", "pile": "g1 g2 g3 g4", "Ali": "r1 b2", "Bea": "r3 y1 y2"}


@pytest.fixture(params=["local", "remote"])
def table(request):
    return partial(seated, is_remote=request.param == "remote")


def test_each_hears_their_own_hand_and_only_the_mover_is_prompted(table):
    _, ali, bea = table("Ali", "Bea", **LAST_TWO)
    assert ali.opening.endswith("Your hand: red 1; blue 2. Red 5 on top. Your turn.")
    assert bea.opening.endswith("Your hand: red 3; yellow 1, 2. Red 5 on top.")


def test_a_refusal_is_private(table):
    _, ali, bea = table("Ali", "Bea", **LAST_TWO)
    assert (bea.press("enter"), ali.heard()) == ("Not yet. It is Ali's turn.", "")


def test_a_useless_drawn_card_waits_for_a_key_so_that_speed_tells_nothing(table):
    _, ali, bea = table("Ali", "Bea", **LAST_TWO)
    assert (ali.press("space"), bea.heard()) == ("You draw green 1. P passes.", "Ali draws.")
    assert (ali.press("space"), bea.heard()) == ("You pass.", "Your turn.")


def test_a_bot_waits_for_the_slowest_listener(table):
    hands = {"Ali": "r1 b2 b3", "Nur": "r2 g7 g8", "Bea": "y1 y2"}
    party, ali, bea = table("Ali", "Bea", traits={"Bea": SLOW}, discard="r5", **hands)
    ali.press("enter")
    party.wait(bea.speaks_until - party.now)
    assert ali.heard() == ""
    party.wait(1)
    assert ali.heard() == "Nur plays red 2."


def test_an_instant_catch_waits_for_a_slow_call(table):
    party, ali, bea = table("Ali", "Bea", traits={"Ali": SLOW}, **LAST_TWO)
    ali.press("enter")
    assert bea.press("u") == "Waiting: there is time for UNO."
    party.wait(ali.speaks_until - party.now + 9)
    assert ali.press("u") == "You call UNO!"
    party.wait(60)
    assert ali.view.counts == (1, 3)


def test_an_early_catch_counts_when_the_time_to_call_is_over(table):
    party, ali, bea = table("Ali", "Bea", **LAST_TWO)
    ali.press("enter"), bea.press("u")
    party.wait(2.5)
    assert bea.heard() == ""
    party.wait(1)
    assert bea.heard() == "You catch Ali. Ali draws 2."


def test_an_instant_move_does_not_rob_a_slow_catcher(table):
    party, ali, bea, cem = table("Ali", "Bea", "Cem", traits={"Cem": SLOW}, **LAST_TWO, Cem="g7 g8")
    ali.press("enter")
    assert bea.press("enter") == "Waiting: there is time for UNO."
    party.wait(cem.speaks_until - party.now + 9)
    assert cem.press("u").startswith("You catch Ali. Ali draws 2. Bea plays red 3.")


def test_a_held_move_is_made_as_soon_as_uno_is_called(table):
    _, ali, bea = table("Ali", "Bea", **LAST_TWO)
    ali.press("enter"), bea.press("enter")
    assert ali.press("u") == "You call UNO! Bea plays red 3. Your turn to draw."


@pytest.mark.parametrize(("bea_catches", "cards"), [(True, 3), (False, 1)])
def test_a_late_call_counts_only_if_nobody_catches_in_their_time(table, bea_catches, cards):
    party, ali, bea = table("Ali", "Bea", traits={"Bea": {"reaction_time": 10}}, **LAST_TWO)
    ali.press("enter")
    party.wait(4)
    assert ali.press("u") == "Waiting: there is time for UNO."
    party.wait(8)
    if bea_catches:
        bea.press("u")
    party.wait(5)
    assert (ali.view.counts[0], ali.view.exposed) == (cards, frozenset())


@pytest.mark.parametrize("cem", ["r5 g7 g8", "g5 g7 g8"])
def test_until_a_key_is_asked_to_go_on_whether_or_not_they_hold_the_twin(table, cem):
    hands = {"Ali": "r1 b2 b3", "Bea": "y1 y2", "Cem": cem}
    traits = {"Cem": {"reaction_time": "key"}}
    party, ali, _, cem = table(*hands, traits=traits, rules="party", discard="r5", **hands)
    assert cem.opening.endswith("Enter goes on.")
    assert ali.press("enter") == "Waiting for jump-ins."
    party.wait(30)
    assert ali.heard() == ""
    assert "Ali plays red 1." in cem.press("enter")


def test_the_next_round_waits_for_everyone(table):
    party, ali, bea = table("Ali", "Bea", discard="r5", Ali="r1", Bea="y1 y2")
    ali.press("enter"), ali.press("enter")
    party.wait(10)
    assert "Round 2." not in bea.heard()
    assert bea.press("enter").startswith("Round 2. Your hand:")


def test_whoever_is_caught_while_their_move_waits_chooses_again(table):
    party, ali, bea = table("Ali", "Bea", **LAST_TWO | {"Ali": "rsk b2"})
    ali.press("enter"), ali.press("space"), bea.press("u"), party.wait(4)
    assert (ali.view.turn, ali.view.counts) == (0, (3, 3))
    assert ali.lines[-2:] == ["So your move was not made.", "Your turn to draw."]
