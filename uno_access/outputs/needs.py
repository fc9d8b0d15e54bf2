"""The system packages that speech and braille need, by package manager.

The set-up scripts import this module before anything is installed: keep to the standard library.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from uno_access.narration.language import phrase


@dataclass(frozen=True)
class Need:
    purpose: str
    packages: Mapping[str, str]  # Names with spaces between, by package manager.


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
        return [name for name in need.packages.get(self.name, "").split() if not self._has(name)]

    def advice(self, packages: Sequence[str]) -> str:
        """The command for a person to type."""
        sudo = ["sudo"] if self.wants_sudo else []
        return " ".join([*sudo, *self.install, *packages])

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
)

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
    },
)
TO_PLAY = (LIBLOUIS, DISPATCHER, ESPEAK)


def package_manager() -> PackageManager | None:
    found = (m for m in _MANAGERS if shutil.which(m.name) and shutil.which(m.query[0]))
    return next(found, None)
