import pytest

from tests.helpers import EN, UZ
from uno_access.narration.errors import BadInputError
from uno_access.narration.names import read_new_name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "1 to 30 characters"),
        ("x" * 31, "1 to 30 characters"),
        ("A: B", "colon"),
        ("\x1b[2J", '"\\?\\[2J" has a colon or an invisible character'),
        ("Red", "is a colour"),
        ("koʻk", "is a colour"),
        ("O‘TKIR", "Two players"),
    ],
)
def test_names_that_are_refused(name, cause):
    with pytest.raises(BadInputError, match=cause):
        read_new_name(EN, name, taken=["O'tkir"])


def test_a_name_keeps_its_own_spelling():
    assert read_new_name(UZ, "  Gʻulom   {aka} ") == "Gʻulom {aka}"
