from functools import partial
from urllib.parse import urlsplit

import pytest

from tests.rigs.browser import Visitor, chromium
from tests.rigs.server import Server


# For a module only: while Playwright runs, its thread can start no other event loop.
@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def server(tmp_path, caplog):
    with Server(tmp_path) as server:
        yield server
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def table(server):
    """Opens one where Ali is to play on red 5, and returns its address."""
    hands = {"Ali": "r1 r7 g4 wi", "Bea": "r3 y2 y2 b2 b6"}
    return partial(server.table, discard="r5", pile="g9 y8 y8 b8 b8 y9 y9", **hands)


@pytest.fixture
def visitor(browser):
    """Whatever a test does, no script may fail, and nothing may be asked of another server."""
    visitors = []

    def visitor(**options):
        visitors.append(Visitor(browser, **options))
        return visitors[-1]

    yield visitor
    for each in visitors:
        each.close()
    for each in visitors:
        assert each.faults == []
        assert len({urlsplit(address).netloc for address in each.requests}) <= 1


@pytest.fixture
def pair(table, visitor):
    """Ali and Bea at their phones, on Ali's turn."""
    address, ali, bea = table(people=2), visitor(), visitor()
    ali.join(address, "Ali")
    bea.join(address, "Bea")
    ali.hear("Your turn.")
    return ali, bea
