"""Which seat of a position the player takes."""

import pytest

from tests.helpers import EN, ROOT
from uno_access.cli.arguments import read_arguments
from uno_access.cli.match import own_name, setup_for
from uno_access.room.seating import seating
from uno_access.session.preferences import Preferences


@pytest.mark.parametrize(("command", "people"), [("play", 1), ("host", 2)])
@pytest.mark.parametrize(
    ("flags", "names", "seat"),
    [
        (["--name", "Bea"], ("Ali", "Bea"), 1),
        (["--name", "Zed"], ("Zed", "Bea"), 0),
        ([], ("Ali", "Bea"), 0),
    ],
)
def test_a_name_that_is_given_takes_its_seat(command, people, flags, names, seat):
    arguments = [command, "--position", str(ROOT / "tests/faults/typed.toml"), *flags]
    _, options = read_arguments(Preferences(EN, name="Bea"), arguments)
    setup, _ = setup_for(options, people)
    assert seating(setup, [own_name(options, setup)], EN) == (names, (seat,))
