"""liblouis and the voices, from the system's package manager."""

import shutil
import subprocess
import sys
from importlib.util import find_spec

from bootstrap.console import Console
from bootstrap.environment import Environment
from uno_access.narration.language import phrase
from uno_access.outputs.needs import TO_PLAY, Need, PackageManager, package_manager

# Debian leaves pip's bootstrap out of its Python.
_VENV = Need(
    phrase("venv, to keep the game's libraries apart"),
    {"apt-get": f"python3.{sys.version_info.minor}-venv"},
)
_TEST_RIG = Need(
    phrase("PulseAudio, for the tests that record speech"),
    {
        "apt-get": "pulseaudio pulseaudio-utils",
        "dnf": "pulseaudio pulseaudio-utils alsa-plugins-pulseaudio",
        "pacman": "pulseaudio pulseaudio-alsa",
    },
)


def install_packages(console: Console, environment: Environment) -> None:
    """Whatever cannot be had is named, and set-up goes on without it."""
    manager = package_manager()
    if manager is None:
        return  # The game itself says what it finds missing.
    missing = _missing(manager, environment)
    # An offer is made once. The checks cannot do without, so they always try again.
    offered = environment.folder / "offered.txt"
    settled = offered.read_text().split() if offered.exists() and not environment.for_checks else []
    wanted = {need: names for need, names in missing.items() if not set(names) <= set(settled)}
    if wanted and (prefix := _privilege(manager, console, environment)) is not None:
        for purpose, names in wanted.items():
            console.tell(
                console.language.say(
                    "Needed: {purpose}. Packages: {names}.",
                    purpose=console.language.say(purpose),
                    names=", ".join(names),
                )
            )
        if console.agrees():
            _install(manager, prefix, list(wanted.values()), console, environment)
        missing = _missing(manager, environment)
        environment.folder.mkdir(exist_ok=True)
        offered.write_text(" ".join(name for names in missing.values() for name in names))
    for purpose, names in missing.items():
        console.tell(
            console.language.say(
                "Missing: {purpose}. To install it, run: {command}",
                purpose=console.language.say(purpose),
                command=manager.advice(names),
            )
        )


def _missing(manager: PackageManager, environment: Environment) -> dict[str, list[str]]:
    needs = [*TO_PLAY, *([_TEST_RIG] if environment.for_checks else [])]
    if not environment.exists and find_spec("ensurepip") is None:
        needs.insert(0, _VENV)
    return {need.purpose: names for need in needs if (names := manager.missing(need))}


def _privilege(
    manager: PackageManager, console: Console, environment: Environment
) -> list[str] | None:
    """What to put before the manager's commands, or None if they cannot be run."""
    if not manager.wants_sudo:
        return []
    if not shutil.which("sudo"):
        return None
    sudo = ["sudo", "--non-interactive"]
    if console.can_ask or environment.run([*sudo, "true"]):
        return [*sudo, "env", "DEBIAN_FRONTEND=noninteractive"]
    return None


def _install(
    manager: PackageManager,
    prefix: list[str],
    groups: list[list[str]],
    console: Console,
    environment: Environment,
) -> None:
    # The password is asked for here, in the open; all that follows goes to the log.
    if prefix and console.can_ask and subprocess.call(["sudo", "true"]):
        return
    console.tell(console.language.say("Installing the packages. This may take a few minutes."))
    if manager.refresh:
        environment.run([*prefix, *manager.refresh])
    for names in groups:  # Apart, so that one that cannot be had does not stop the others.
        environment.run([*prefix, *manager.install, *manager.unattended, *names])
