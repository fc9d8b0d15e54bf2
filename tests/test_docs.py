"""The manual's lists and examples, against the code."""

import re

from tests.helpers import EN, ROOT
from uno_access.cli.flags import SUBCOMMANDS
from uno_access.engine.rules import OPTIONS, PRESETS
from uno_access.session import help as help_pages
from uno_access.session.commands import Command
from uno_access.session.keymap import Keymap


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_keys():
    assert "".join(f"- {line}\n" for line in help_pages.keys(EN, Keymap())) in page("playing.md")


def test_every_flag_and_typed_command_is_listed():
    flags = {flag.name for command in SUBCOMMANDS.values() for flag in command.flags}
    assert set(re.findall(r"--[a-z]+", page("commands.md"))) == flags
    assert all(f"`{c.word(EN)}" in page("commands.md") for c in Command if c.words)


def test_every_option_and_preset_is_listed():
    assert all(f"`{name}`" in page("rules.md") for name in (*OPTIONS, *PRESETS))


def test_the_example_files_work(run, tmp_path):
    rules, position = re.findall(r"```toml\n(.*?)```", page("commands.md"), re.DOTALL)
    (tmp_path / "rules.toml").write_text(rules)
    (tmp_path / "position.toml").write_text(position)
    assert run("braille", "r5", "--rules", tmp_path / "rules.toml").returncode == 0
    assert run("replay", tmp_path / "position.toml").stdout.endswith("red 7.\nBea draws.\n")
