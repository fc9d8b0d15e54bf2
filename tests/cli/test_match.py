"""Which seat of a position the player takes."""

import pytest

from tests.helpers import ROOT, uno_access

POSITION = ROOT / "tests/faults/typed.toml"


@pytest.mark.parametrize(
    "command", [["play"], ["host", "--bind", "127.0.0.1", "--port", 0, "--people", 1]]
)
@pytest.mark.parametrize(
    ("flags", "rival", "hand"),
    [
        (["--name", "Bea"], "Ali", "yellow 1"),
        (["--name", "Zed"], "Bea", "red 1"),
        ([], "Bea", "red 1"),
    ],
)
def test_a_name_that_is_given_takes_its_seat(command, flags, rival, hand):
    done = uno_access(*command, "--position", POSITION, *flags)
    assert (done.returncode, done.stderr) == (0, "")
    assert f"You play against {rival}." in done.stdout
    assert f"Your hand: {hand}," in done.stdout
