import pytest

from tests.helpers import EN
from uno_access.narration.errors import BadInputError
from uno_access.room.address import read_address


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" 12 34 56 ", "123456"),
        ("123-456.", "123456"),
        ("http://192.168.1.5:8000/123456/", "http://192.168.1.5:8000/123456"),
        ("192.168.1.5/123456", "http://192.168.1.5:8765/123456"),
        ("192.168.1.5:8000 12 34 56", "http://192.168.1.5:8000/123456"),
        ("HTTPS://Uno.Example/123456", "https://uno.example/123456"),
        ("[::1]:8000/123456", "http://[::1]:8000/123456"),
        ("club.local", "http://club.local:8765"),
    ],
)
def test_an_address_as_people_type_it(typed, meant):
    assert str(read_address(EN, typed)) == meant


@pytest.mark.parametrize(
    "typed",
    ["12345", "a/12", "ftp://a/123456", "a:99999", "http://", "[", "a..b", "é/123456", "a" * 400],
)
def test_what_is_no_address(typed):
    with pytest.raises(BadInputError, match="Give its six-digit code"):
        read_address(EN, typed)
