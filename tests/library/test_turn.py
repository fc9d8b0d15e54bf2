from itertools import product

import pytest

from tests.effort import trials
from tests.helpers import Round
from uno_access import Turn, play_match
from uno_access.engine.cards import Color
from uno_access.engine.chance import Chance
from uno_access.engine.editions import EDITIONS
from uno_access.engine.match import Match
from uno_access.engine.moves import Challenge, Draw, NameColor, Pass, Play
from uno_access.engine.referee import refusal
from uno_access.engine.rules import PRESETS
from uno_access.library.turn import OwnBot, as_typed

NAMES = ("Ali", "Bea", "Cem")


def turn_of(match):
    """What the player whose turn it is gets."""
    turns = []
    bot = OwnBot(Chance(0), lambda turn: turns.append(turn) or turn.moves[0], NAMES, list)
    bot.move(match.view(match.round.order.current))
    return turns[0]


def legal_moves(game):
    """Without the ones that only add a needless player, or leave out a last wild's colour."""
    seat = game.order.current
    plays = product(set(game.hands[seat]), (None, *Color), (None, *range(len(NAMES))))
    moves = [*(Play(*parts) for parts in plays), *map(NameColor, Color)]
    legal = {
        move for move in (*moves, Draw(), Pass(), Challenge()) if not refusal(game, seat, move)
    }
    plays = [move for move in legal if isinstance(move, Play)]
    needless = {p for p in plays if p.chosen is not None and Play(p.card, p.color) in legal}
    return legal - needless - {Play(p.card, None, p.chosen) for p in plays if p.color}


@pytest.mark.parametrize(("edition", "players"), [*product(EDITIONS, (2, 3))])
def test_the_moves_on_offer_are_exactly_the_legal_ones(edition, players):
    chance, rules = Chance(0), PRESETS.get(edition, PRESETS["official"])
    match = Match(rules, players, chance)
    for _ in range(trials(300)):
        if match.round.over:
            match = Match(rules, players, chance)
        legal = {as_typed(move, NAMES): move for move in legal_moves(match.round)}
        turns = []

        def choose(turn, turns=turns):
            turns.append(turn)
            return chance.pick([m for m in turn.moves if m != "draw"] or turn.moves)

        seat = match.round.order.current
        move = OwnBot(chance, choose, NAMES[:players], list).move(match.view(seat))
        assert sorted(turns[0].moves) == sorted(legal)
        match.move(seat, move)


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_program_plays_a_match_in_every_edition(edition):
    players = {"Ali": lambda turn: turn.moves[0], "Bea": "hard", "Cem": "easy"}
    assert len(play_match(players, rules={"edition": edition, "target": 50}, seed=1).winners) == 1


def test_a_program_sees_the_backs_and_the_colour_that_it_must_draw_for():
    game = Round(
        rules="flip",
        rest="none",
        side="dark",
        discard="r5/p3",
        pile="y9/p1",
        Ali="r1/widc b3/o1 r4/o2",
        Bea="g1/v1",
        Cem="b1/v2",
    )
    game.move("Ali: play widc teal")
    turn = turn_of(game.match)
    assert (turn.side, turn.draws_until, turn.pile_back) == ("dark", "teal", "y9")
    assert turn.backs == {"Ali": ("r4", "b3"), "Cem": ("b1",)}


def test_the_fields_for_flip_are_empty_elsewhere_and_may_be_left_out():
    turn = turn_of(Match(PRESETS["classic"], 3, Chance(0)))
    new = ("draws_until", "side", "backs", "pile_back")
    assert Turn(**{key: value for key, value in vars(turn).items() if key not in new}) == turn
