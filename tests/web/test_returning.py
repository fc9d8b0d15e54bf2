"""A page that goes away comes back to its seat."""

import os
import re
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.rigs.processes import poll, running


def test_a_page_that_returns_hears_what_it_missed_once(pair):
    ali, bea = pair
    address = bea.page.url
    bea.hear("Red 5 on top.")
    bea.page.goto("about:blank")
    ali.tap("red 7")
    expect(ali.page.locator(".card")).to_have_count(3)
    bea.page.goto(address)
    bea.hear("Your turn.")
    assert (bea.heard.count("Ali plays red 7."), bea.heard.count("Red 5 on top.")) == (1, 0)
    bea.page.reload()
    bea.hear("Connected again.")
    assert "red 7" not in bea.heard
    expect(bea.page.locator("#history")).to_contain_text("Ali plays red 7.")
    expect(bea.page.get_by_role("application")).to_be_focused()
    bea.tap("red 3")
    ali.hear("Bea plays red 3.")


def test_a_second_tab_takes_the_seat_and_the_first_lets_go(pair):
    ali, bea = pair
    second = ali.context.new_page()
    second.goto(ali.page.url)
    expect(ali.page.locator("#door-problem")).to_contain_text("joined from somewhere else")
    second.get_by_role("button", name="red 1").tap()
    bea.hear("Ali plays red 1.")


def test_whoever_leaves_is_back_at_the_door(pair):
    ali, bea = pair
    bea.tap("Menu")
    bea.choose("Leave the table", "Yes")
    expect(bea.page.locator("#door-problem")).to_have_text("You have left the table.")
    ali.hear("A bot takes the seat.")
    bea.page.reload()
    expect(bea.page.get_by_label("Your name")).to_be_focused()


def test_damaged_storage_costs_only_what_was_in_it(table, visitor):
    ali, address = visitor(), table(people=1)
    ali.page.goto(address)
    ali.page.evaluate("""localStorage["uno-access/1/tickets"] = "{";
      localStorage["uno-access/1/settings"] = '{"language": [], "pace": 7, "sorting": "number"}'""")
    ali.join(address, "Ali")
    ali.hear("Your turn.")
    assert ali.hand[1] == "green 4"


@contextmanager
def serve(folder, port):
    folder.mkdir()
    command = [sys.executable, "-m", "uno_access", "serve", "--bind", "127.0.0.1", "--port", port]
    with running(command, os.environ, folder) as process:
        (log,) = folder.glob("*.log")
        yield process, poll(lambda: re.search(r"http://\S+:(\d+)", log.read_text()), log.read_text)


def test_a_page_outlives_a_killed_server(tmp_path, visitor):
    ali = visitor()
    with serve(tmp_path / "first", 0) as (process, address):
        ali.join(address[0], "Ali", role="open")
        ali.choose("Bots", "1", "Start")
        expect(ali.page.locator("#table.my-turn")).to_be_visible()
        hand = ali.hand
        process.kill()
    ali.hear("No connection. Trying again.")
    ali.press("Space")  # It is answered, and never becomes a move.
    expect(ali.page.locator("[role=log] p", has_text="No connection.")).to_have_count(2)
    with serve(tmp_path / "second", address[1]):
        expect(ali.page.locator("#banner")).to_be_hidden()
        assert ali.hand == hand
        assert ali.move()
