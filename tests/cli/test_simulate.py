import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import EN, ROOT, result, uno_access
from tests.rigs.terminal import COMMAND
from uno_access.narration.simulation import Progress, interval

HOUSE = ROOT / "tests/samples/rules-1-house.toml"


def simulated(*flags, hash_seed="0"):
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    found = result(uno_access("simulate", "--json", *flags, env=environment))
    assert found.pop("seconds") > 0
    return found


def test_a_seed_gives_one_result_with_any_number_of_jobs():
    flags = ("--bots", "hard,normal,easy,random", "--rounds", 230, "--rules", HOUSE)
    one = simulated(*flags, "--seed", 7)
    assert (list(one), one["rounds"], sum(one["wins"])) == (["rounds", "wins", "moves"], 230, 230)
    assert simulated(*flags, "--seed", 7, "--jobs", 3, hash_seed="1") == one
    assert simulated(*flags, "--seed", -7, "--jobs", 2) != one


def test_the_first_player_rotates(run, tmp_path):
    """With one card each, whoever starts has much the better chance."""
    (rules := tmp_path / "one.toml").write_text("hand_size = 1")
    flags = ("--bots", "random,random", "--rules", rules, "--seed", 1, "--rounds", 3000)
    first, second = json.loads(run("simulate", *flags, "--json").stdout)["wins"]
    assert abs(first - second) < 150


def test_the_report_has_an_interval_for_each_side_and_the_seed(run):
    lines = run("simulate", "--bots", "easy, Random,easy,random", "--rules", HOUSE, "--rounds", 20)
    first, second, last = lines.stdout.splitlines()
    assert re.fullmatch(
        r"easy in seat 1 and easy in seat 3: won \d+, \S+%\. 95% interval: .*", first
    )
    assert second.startswith("random in seat 2 and random in seat 4")
    assert re.fullmatch(r"Rounds: 20\. Moves: \d+\. Seconds: [\d.]+\. Seed: \d+\.", last)


@pytest.mark.parametrize(
    ("wins", "rounds", "expected"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_the_interval_is_wilsons(wins, rounds, expected):
    assert interval(wins, rounds) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(("seconds", "lines"), [(2, 0), (20, 1), (300, 4), (3600, 8)])
def test_progress_is_a_few_whole_lines(seconds, lines):
    progress = Progress(EN, 1000)
    said = [line for n in range(1, 1001) if (line := progress.after(n, seconds * n / 1000))]
    assert len(said) == lines
    assert all(re.fullmatch(r"\d+% done, about \d+ (seconds|minutes) to go\.", s) for s in said)


PEAKS = """
import sys, tracemalloc
from uno_access.cli.main import main
simulate = "simulate --bots random,random --seed 1 --json --rounds".split()
main([*simulate, "3000"])  # For what is loaded only once, and to fill Python's free lists.
for rounds in ("100", "1000"):
    tracemalloc.start()
    main([*simulate, rounds])
    print(tracemalloc.get_traced_memory()[1], file=sys.stderr)
    tracemalloc.stop()
"""


def test_memory_is_flat_at_ten_times_the_rounds():
    """In a process of its own, since other tests' threads would be counted too."""
    done = subprocess.run([sys.executable, "-c", PEAKS], capture_output=True, check=True)
    few, many = map(int, done.stderr.split())
    assert many < few + 50_000


@pytest.mark.parametrize("end", [signal.SIGINT, signal.SIGKILL])
def test_no_job_outlives_the_command(end):
    command = [COMMAND, "simulate", "--bots", "random,random", "--rounds", "9999999", "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert "% done" in process.stderr.readline()
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        process.send_signal(end)
        assert process.stderr.read() == ""  # It ends only when every job has let go of it.
    assert len(children) >= 2


def test_a_job_that_is_killed_is_reported():
    command = [COMMAND, "simulate", "--bots", "random,random", "--rounds", "9999999", "--jobs", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert "% done" in process.stderr.readline()
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        os.kill(int(children[-1]), signal.SIGKILL)
        assert process.stderr.read().startswith("One of the jobs was stopped from outside.")
    assert process.returncode == 1
