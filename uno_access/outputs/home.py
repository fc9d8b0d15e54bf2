"""This module finds the player's own folders."""

import os
from pathlib import Path

import platformdirs

_NAME = "uno-access"


def home() -> Path:
    """Return the folder for settings, rules, and what the player installs by hand."""
    return _chosen() or platformdirs.user_config_path(_NAME, appauthor=False)


def saves_folder() -> Path:
    return _chosen() or platformdirs.user_data_path(_NAME, appauthor=False)


def _chosen() -> Path | None:
    chosen = os.environ.get("UNO_ACCESS_HOME")
    # Path's own expanduser raises for an unknown user.
    return Path(os.path.expanduser(chosen)) if chosen else None  # noqa: PTH111
