import tomllib
from fnmatch import fnmatchcase

from bootstrap import NEWEST_PYTHON, OLDEST_PYTHON
from tests.effort import SLOW
from tests.helpers import ROOT


def test_the_range_of_pythons_is_told_as_it_is_tested():
    oldest, newest = (".".join(map(str, version)) for version in (OLDEST_PYTHON, NEWEST_PYTHON))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["requires-python"] == f">={oldest}"
    assert f"Python {oldest} to {newest}." in (ROOT / "CONTRIBUTING.md").read_text("utf-8")


def test_each_slow_pattern_still_names_a_test():
    """Or a test that was renamed would slip into the quick run."""
    names = [
        f"{path.relative_to(ROOT / 'tests').as_posix()}::{line.removeprefix('def ')}"
        for path in ROOT.glob("tests/**/test_*.py")
        for line in path.read_text("utf-8").splitlines()
        if line.startswith("def test_")
    ]
    assert [slow for slow in SLOW if not any(fnmatchcase(n, f"{slow}*") for n in names)] == []
