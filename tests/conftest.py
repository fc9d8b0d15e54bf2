import os
import socket
import subprocess

import pytest
from hypothesis import settings

from tests.rigs.display import brlapi_host
from uno_access.cli.main import main

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


def pytest_collection_modifyitems(items):
    """The whole matches take minutes, so each opens one worker's share of the tests."""
    matches = [item for item in items if item.path.name == "test_whole_match.py"]
    rest = [item for item in items if item not in matches]
    share = len(items) // int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1))
    for number, match in enumerate(matches):
        rest.insert(number * share, match)
    items[:] = rest


@pytest.fixture(scope="session")
def no_brltty():
    """A BrlAPI address whose port is ours, and refuses every connection."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield brlapi_host(held.getsockname()[1])


@pytest.fixture(autouse=True)
def _private_machine(monkeypatch, tmp_path, no_brltty):
    """No test meets the developer's settings, language, reader, voice, display or speakers."""
    monkeypatch.setenv("UNO_ACCESS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("BRLAPI_HOST", no_brltty)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{tmp_path}/none")
    monkeypatch.setenv("SPEECHD_CMD", f"{tmp_path}/none")
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")


@pytest.fixture
def run(capsys):
    """The command line, in this process."""

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return subprocess.CompletedProcess(arguments, status, *capsys.readouterr())

    return run
