"""Jump-in goes by reaction time, never by speed."""

from dataclasses import replace

import pytest

from tests.helpers import Game, Round, card
from uno_access.engine import events
from uno_access.engine.chance import Chance
from uno_access.engine.match import Match
from uno_access.engine.moves import Play
from uno_access.engine.position import Position
from uno_access.engine.refusals import Refusal
from uno_access.engine.rules import PRESETS
from uno_access.table.seat import Attention
from uno_access.table.setup import Setup
from uno_access.table.table import Table

TWIN = {"rules": "party", "discard": "r5", "turn": "Bea", "Bea": "r3 b7 b8", "Cem": "r4 g7 g8"}
RED_5, RED_1 = Play(card("r5")), Play(card("r1"))


class Person:
    """One whose narration ended at `heard_at`."""

    wants_next_round, needs_time = False, True

    def __init__(self, heard_at=0, reaction_time=3):
        self.told = []
        self.attention = lambda: Attention(heard_at, 0, reaction_time)

    def tell(self, update):
        self.told += update.events

    def witness(self, *_):
        return None

    follow_up = catches = jumps_in = take_turn = witness


def seated(match, *people):
    table = Table(match, people)
    table.open()
    return table


def who_played(person):
    return [event.seat for event in person.told if isinstance(event, events.Played)]


def three_people(cem):
    match = Round(rules="party", discard="r5", Ali="r1 b1 b2", Bea="y1 y2", Cem=cem).match
    people = Person(), Person(), Person(heard_at=4, reaction_time=10)
    return seated(match, *people), people


@pytest.mark.parametrize("cem", ["r5 g1 g2", "g5 g1 g2"])
def test_the_pause_is_the_same_whoever_holds_the_twin(cem):
    table, people = three_people(cem)
    table.move(0, RED_1)
    assert people[0].told[-1] == events.Held(0)
    assert (table.tick(13.9), who_played(people[1])) == (14, [])
    table.tick(14)
    assert who_played(people[1]) == [0]


def test_a_slow_listener_jumps_in_ahead_of_an_instant_move():
    table, people = three_people("r5 g1 g2")
    table.move(0, RED_1)
    table.tick(13.9)
    table.move(2, RED_5)
    table.tick(100)
    assert who_played(people[1]) == [2]


def test_after_the_reaction_time_it_is_too_late_to_race_the_turn():
    table, people = three_people("r5 g1 g2")
    table.tick(14)
    table.move(2, RED_5)
    assert people[2].told[-1].refusal is Refusal.TOO_LATE_TO_JUMP_IN


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_of_two_claims_the_nearer_wins_whichever_came_first(order):
    party = PRESETS["party"]
    rules = replace(party, edition=replace(party.edition, deck=(*party.edition.deck, RED_5.card)))
    hands = {
        seat: (card(code), card("b1"), card("b2")) for seat, code in enumerate(["g1", "r5", "r5"])
    }
    position = Position(hands, (card("y1"),), 2, (RED_5.card,), color=RED_5.card.color)
    people = Person(), Person(), Person()
    table = seated(Match(rules, 3, Chance(0), position), *people)
    for seat in order:
        table.move(seat, RED_5)
    table.tick(3)
    assert who_played(people[0]) == [1]


def test_the_bots_wait_the_whole_reaction_time_after_the_words_end():
    game = Game(prefers={"reaction_time": 20}, Ali="r3 g1 g2", **TWIN)
    assert game.wait() == "Bea plays red 3. J jumps in."
    assert game.wait(60, speaking=True) == game.wait(19.9) == ""
    assert game.press("j") == "You jump in."


def test_the_chance_passes():
    game = Game(Ali="r3 g1 g2", **TWIN)
    game.wait()
    assert game.wait(3.01) == "Cem plays red 4. Your turn."


def test_until_a_key_waits_for_the_jump_or_for_enter():
    game = Game(prefers={"reaction_time": "key"}, Ali="r3 g1 g2", **TWIN)
    assert game.wait() == "Bea plays red 3. J jumps in. Enter goes on."
    assert game.wait(10**6) == game.press("enter") == ""
    assert game.wait(0).startswith("Cem plays")


def test_alone_among_bots_there_is_no_pause_without_a_twin():
    game = Game(Ali="g3 g1 g2", **TWIN)
    game.wait()
    assert game.wait(0.4).startswith("Cem plays")


def test_a_bot_jumps_in_before_the_player_is_told_of_a_turn_that_they_would_lose():
    position = TWIN | {"turn": "Cem", "Bea": "r4 b7 b8"}
    heard = {Game(seed=seed, Ali="r1 g1 g2", **position).wait() for seed in range(20)}
    assert heard == {"Cem plays red 4. Bea jumps in.", "Cem plays red 4. Your turn."}


def test_a_bots_jump_waits_for_an_exposed_players_call():
    position = {"rules": "party", "discard": "r5", "Bea": "g1 g2", "Cem": "r1 g7 g8"}
    game = Game(setup=Setup(level="hard"), Ali="r1 b2", **position)
    assert game.press("enter") == "You play red 1. You have one card."
    assert game.wait(2.9) == ""
    assert game.press("u").startswith("You call UNO!")


def test_a_move_that_a_jump_in_overtakes_is_said_not_to_have_been_made():
    position = {"rules": {"jump_in": True}, "discard": "r3", "turn": "Cem"}
    position |= {"Ali": "r1 r2 b3", "Bea": "r5 g1 g2", "Cem": "r5 y9"}
    games = (Game(seed=seed, setup=Setup(level="easy"), **position) for seed in range(60))
    heard = {game.press("enter") for game in games if "has one card" in game.wait()}
    assert heard == {"Bea jumps in. So your move was not made.", "You play red 1."}
