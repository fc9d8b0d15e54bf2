"""Every update survives the wire, and nothing that a table sends can crash a guest."""

import json
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.effort import trials
from tests.helpers import EVERYTHING, any_legal_move
from tests.party import ADDRESS, Guest, seated
from uno_access.engine.chance import Chance
from uno_access.engine.match import Match
from uno_access.net import codec
from uno_access.net.frames import FrameReader
from uno_access.net.protocol import FromTable, MalformedError
from uno_access.room.notices import Began
from uno_access.session import Connected
from uno_access.table.seat import Update


def frame(*messages):
    return codec.to_text([codec.written(message, FromTable) for message in messages])


@pytest.mark.parametrize("seed", range(trials(3)))
def test_a_whole_round_comes_through_as_it_left(seed):
    match, reader, chance = Match(EVERYTHING, 4, Chance(seed)), FrameReader(), Chance(seed)
    began = Began("m", ("Ali", "Bea", "Cem", "Дина"), EVERYTHING, 1)
    assert [*reader.read(frame(began))] == [(None, began)]
    while not match.round.over:
        match.move(*any_legal_move(match.round, chance))
        update = Update.of(match.take_events(), match.view(1))
        assert [*reader.read(frame(update))] == [(None, update)]


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list) and key != "rules":
            yield from places(data[key])


@settings(max_examples=trials(150))
@given(st.data(), st.sampled_from([None, -1, 0, 1, 2, 10**9, True, "", "r5", "\x1b[2J", [], {}]))
def test_a_frame_with_one_wrong_value_is_refused_or_harmless(data, value):
    party, ali, bea = seated("Ali", "Bea", discard="r5", Ali="r+2 b1", Bea="y1 y2")
    ali.press("enter")
    messages = [message for text in bea.link.frames for message in json.loads(text)]
    holder, key = data.draw(st.sampled_from([*places(messages)]))
    holder[key] = value
    try:
        notices = [notice for _, notice in FrameReader().read(json.dumps(messages))]
    except MalformedError:
        return
    link = SimpleNamespace(
        send=lambda request: None, take=lambda: [notices.pop(0) for _ in notices[:]]
    )
    notices.insert(0, Connected(ADDRESS))
    party.guests.append(bea := Guest(party, link, "Bea"))
    heard = [bea.heard(), *(bea.press(key) for key in ("w", "t", "e", "s", "f1", "u", "escape"))]
    assert "\x1b" not in "".join(heard) + repr(bea.screen).replace("\\x1b", "\x1b")
