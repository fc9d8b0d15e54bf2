"""The system packages that speech and braille need, by package manager.

The set-up scripts import this module before anything is installed: keep to the standard library.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from uno_access.narration.language import phrase

Run = Callable[[Sequence[str]], bool]  # Runs a command, and says whether it succeeded.


@dataclass(frozen=True)
class Need:
    purpose: str
    packages: Mapping[str, str]  # Names with spaces between, by package manager.
    # Finds its program, for a manager that is slow to ask or that did not install it.
    program: Callable[[], str | None] | None = None


@dataclass(frozen=True)
class PackageManager:
    name: str
    query: tuple[str, ...]
    install: tuple[str, ...]
    unattended: tuple[str, ...] = ()  # Flags that keep `install` from asking.
    refresh: tuple[str, ...] = ()
    installed_says: str = ""  # Where `query` also succeeds for a package that was removed.
    needs_root: bool = True

    def missing(self, need: Need) -> list[str]:
        if not self.needs_root and need.program and need.program():
            return []
        return [name for name in need.packages.get(self.name, "").split() if not self._has(name)]

    def advice(self, packages: Sequence[str]) -> str:
        """The command for a person to type."""
        sudo = ["sudo"] if self.wants_sudo else []
        return " ".join([*sudo, *self.install, *packages])

    def prefix(self, can_ask: bool, run: Run) -> list[str] | None:
        """What to put before its commands, or None if they cannot be run."""
        if not self.wants_sudo:
            return []
        sudo = ["sudo", "--non-interactive"]
        if shutil.which("sudo") and (can_ask or run([*sudo, "true"])):
            return [*sudo, "env", "DEBIAN_FRONTEND=noninteractive"]
        return None

    def add(
        self, groups: Sequence[Sequence[str]], prefix: list[str], can_ask: bool, run: Run
    ) -> None:
        # The password is asked for here, in the open; `run` may hide all that follows.
        if prefix and can_ask and subprocess.call(["sudo", "true"]):
            return
        if self.refresh:
            run([*prefix, *self.refresh])
        for names in groups:  # Apart, so that one that cannot be had does not stop the others.
            run([*prefix, *self.install, *self.unattended, *names])

    @property
    def wants_sudo(self) -> bool:
        return self.needs_root and sys.platform != "win32" and os.geteuid() != 0

    def _has(self, package: str) -> bool:
        done = subprocess.run([*self.query, package], stdin=subprocess.DEVNULL, capture_output=True)
        return done.returncode == 0 and self.installed_says.encode() in done.stdout


_MANAGERS = (
    PackageManager(
        "apt-get",
        query=("dpkg-query", "--show", "--showformat=${Status}"),
        install=("apt-get", "install"),
        unattended=("--yes", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=120"),
        refresh=("apt-get", "update"),
        installed_says="ok installed",
    ),
    PackageManager("dnf", ("rpm", "--query"), ("dnf", "install"), ("--assumeyes",)),
    PackageManager("pacman", ("pacman", "--query"), ("pacman", "--sync"), ("--noconfirm",)),
    PackageManager("brew", ("brew", "list", "--versions"), ("brew", "install"), needs_root=False),
    PackageManager(
        "winget",
        query=("winget", "list", "--accept-source-agreements", "--exact"),
        install=("winget", "install", "--exact"),
        unattended=("--silent", "--accept-source-agreements", "--accept-package-agreements"),
        needs_root=False,
    ),
)


def run_logged(command: Sequence[str], log: Path) -> bool:
    """The output goes to `log`: a screen reader would read out every progress bar."""
    log.parent.mkdir(parents=True, exist_ok=True)
    with log.open("ab") as file:
        environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, stdout=file, stderr=file, env=environment
        )
    return done.returncode == 0


def find_espeak() -> str | None:
    """Its Windows installer leaves it off the path of terminals that are already open."""
    programs = (os.environ.get(name) for name in ("ProgramFiles", "ProgramFiles(x86)"))
    folders = [str(Path(folder, "eSpeak NG")) for folder in programs if folder]
    return shutil.which("espeak-ng", path=os.pathsep.join([*os.get_exec_path(), *folders]))


LIBLOUIS = Need(
    phrase("liblouis, for braille"),
    {
        "apt-get": "python3-louis liblouis-data",
        "dnf": "python3-louis",
        "pacman": "liblouis",
        "brew": "liblouis",
    },
)
DISPATCHER = Need(
    phrase("speech-dispatcher, for speech"),
    {
        "apt-get": "speech-dispatcher speech-dispatcher-espeak-ng python3-speechd",
        "dnf": "speech-dispatcher speech-dispatcher-espeak-ng python3-speechd",
        "pacman": "speech-dispatcher",
    },
)
# pyttsx3 plays eSpeak NG's sound through aplay.
ESPEAK = Need(
    phrase("eSpeak NG, the English and Uzbek voice"),
    {
        "apt-get": "espeak-ng alsa-utils libasound2-plugins",
        "dnf": "espeak-ng alsa-utils",
        "pacman": "espeak-ng alsa-utils",
        "brew": "espeak-ng",
        "winget": "eSpeak-NG.eSpeak-NG",
    },
    program=find_espeak,
)
# Never offered unasked: BRLTTY claims some USB serial adapters that are not braille displays.
BRLTTY = Need(
    phrase("BRLTTY, for a braille display"),
    {"apt-get": "brltty", "dnf": "brltty brlapi", "pacman": "brltty"},
)
TO_PLAY = (LIBLOUIS, DISPATCHER, ESPEAK)


def package_manager() -> PackageManager | None:
    found = (m for m in _MANAGERS if shutil.which(m.name) and shutil.which(m.query[0]))
    return next(found, None)
