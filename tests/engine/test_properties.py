from collections import Counter
from copy import deepcopy
from dataclasses import replace
from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import any_legal_move, every_move
from tests.strategies import tables
from uno_access.engine import events
from uno_access.engine.chance import Chance
from uno_access.engine.match import Match
from uno_access.engine.moves import CallUno, Catch, Challenge, Draw, Play
from uno_access.engine.referee import fitting_cards, only_move, refusal
from uno_access.engine.refusals import RefusedError
from uno_access.engine.round import MOST_TURNS
from uno_access.table.seat import Update


@st.composite
def matches(draw):
    rules, players = draw(tables())
    seed = draw(st.integers(0, 2**32))
    return Match(rules, players, Chance(seed)), Chance(seed + 1)


def steps(match, chance, most=150):
    """Yields before each of a match's first moves."""
    for _ in range(most):
        if match.winners:
            return
        if match.round.over:
            match.deal()
        seat, move = any_legal_move(match.round, chance)
        yield seat, move
        match.move(seat, move)


def copy_of(match):
    shared = (match.rules, match._chance, *match.rules.edition.deck)
    return deepcopy(match, {id(thing): thing for thing in shared})


def everything(match):
    game = match.round
    parts = vars(match) | vars(game) | vars(game.piles) | vars(game.order)
    return repr(parts), match._chance._random.__self__.getstate()


@given(matches())
def test_cards_are_conserved(case):
    match, _ = case
    for _ in chain(steps(*case), ["after the last move"]):
        game = match.round
        cards = chain(*game.hands.values(), game.piles.pile, game.piles.discards)
        assert Counter(cards) == Counter(match.rules.edition.deck)


@given(matches())
def test_a_refused_move_changes_nothing(case):
    match, chance = case
    for _ in steps(*case, most=60):
        match.take_news()
        before = everything(match)
        for seat in (match.round.order.current, chance.pick(match.seats)):
            for move in every_move(match.round, seat):
                if refusal(match.round, seat, move):
                    with pytest.raises(RefusedError):
                        match.move(seat, move)
        assert everything(match) == before


@given(matches())
def test_every_round_ends(case):
    match, chance = case
    turn_moves = 0
    while not match.round.over:
        seat, move = any_legal_move(match.round, chance)
        match.move(seat, move)
        turn_moves += not isinstance(move, CallUno | Catch)
        assert turn_moves <= 3 * MOST_TURNS
    assert match.view(None).turn is None


@given(matches())
def test_the_cards_that_fit_are_those_that_would_be_accepted(case):
    match, _ = case
    for _ in steps(*case):
        game, seat = match.round, match.round.order.current
        plays = [move for move in every_move(game, seat) if isinstance(move, Play)]
        assert match.view(seat).fits == {p.card for p in plays if not refusal(game, seat, p)}


@given(matches())
def test_a_view_offers_exactly_the_jumps_and_the_choices_that_would_be_accepted(case):
    match, chance = case
    for _ in steps(*case, most=80):
        game, seat = match.round, chance.pick(match.round.order.seats)
        view = match.view(seat)
        legal = [move for move in every_move(game, seat) if not refusal(game, seat, move)]
        plays = [move for move in legal if isinstance(move, Play)]
        assert view.can_jump_in == (view.my_step is None and bool(plays))
        for card in {play.card for play in plays}:
            chosen = {play.chosen for play in plays if play.card == card}
            assert set(view.players_for(card)) == (set() if None in chosen else chosen)
        if view.my_step and only_move(game):
            assert [m for m in legal if not isinstance(m, CallUno | Catch)] == [only_move(game)]


@given(matches())
def test_partners_always_show_one_total_and_win_together(case):
    match, _ = case
    for _ in chain(steps(*case), ["after the last move"]):
        for seat in match.seats:
            team = match.rules.team_of(seat, len(match.seats))
            assert len({(match.scores[other], other in match.winners) for other in team}) == 1


def with_other_hidden_cards(match, watcher, move, chance):
    """The same match with the pile and the other hands dealt afresh, but for the card played."""
    twin = copy_of(match)
    game = twin.round
    places = [
        (hand, at)
        for seat, hand in game.hands.items()
        if seat != watcher
        for at in range(len(hand))
    ]
    places += [(game.piles.pile, at) for at in range(len(game.piles.pile))]
    places = [(cards, at) for cards, at in places if cards[at] != getattr(move, "card", None)]
    for (cards, at), card in zip(places, chance.shuffled(c[at] for c, at in places), strict=True):
        cards[at] = card
    if game.drawn and game.order.current != watcher:
        game.drawn = game.hands[game.order.current][-1]
    game.fits = fitting_cards(game, game.hands[game.order.current], on_turn=True)
    if game.threat and game.threat.hand and game.threat.player != watcher:
        hand = tuple(game.hands[game.threat.player])
        shown = isinstance(move, Challenge) and game.order.current == watcher
        game.threat = game.threat if shown else replace(game.threat, hand=hand)
    return twin


def learns_a_card(update):
    """By right: their own new cards, or the points in the hands at the end."""
    return any(
        isinstance(event, events.RoundEnded)
        or (isinstance(event, events.Received | events.Dealt) and event.seat == update.view.seat)
        for event in update.events
    )


@given(matches())
def test_no_seat_is_told_anything_that_depends_on_hidden_cards(case):
    match, chance = case
    for seat, move in steps(*case, most=60):
        match.take_news()
        watcher = chance.pick([None, *match.seats])
        twin = with_other_hidden_cards(match, watcher, move, chance)
        assert twin.view(watcher) == match.view(watcher)
        if refusal(twin.round, seat, move):
            continue  # The new hand forbids it, which only its player would hear.
        updates = []
        for world in (copy_of(match), twin):
            world.move(seat, move)
            updates.append(Update.of(world.take_news(), world.view(watcher)))
        # Everyone sees how many cards it takes to find one that fits.
        counts_the_pile = match.rules.draw_until_playable and move == Draw()
        if not learns_a_card(updates[0]) and not counts_the_pile:
            assert updates[0] == updates[1]
        assert all(e.seat == watcher for e in updates[0].events if isinstance(e, events.Secret))


@given(matches())
def test_a_deal_tells_each_seat_its_own_hand_alone(case):
    match, _ = case
    news = match.take_news()
    for seat in (None, *match.seats):
        dealt = [
            e.seat for e in Update.of(news, match.view(seat)).events if isinstance(e, events.Dealt)
        ]
        assert dealt == ([] if seat is None else [seat])
