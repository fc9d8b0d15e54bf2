"""The player's own folder, for settings and for what they install by hand."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    if chosen := os.environ.get("UNO_ACCESS_HOME"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 - Path's raises for an unknown user.
    return platformdirs.user_config_path("uno-access", appauthor=False)
