"""The settings of each person who shares the keyboard, in a file of their own."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

from uno_access.files.settings_file import SettingsFile
from uno_access.files.text_file import is_a_device
from uno_access.narration.language import Language
from uno_access.narration.text import folded
from uno_access.session.preferences import Preferences


class PeopleSettings:
    """`flags` are the settings that hold for everyone, and `languages` those given by name."""

    def __init__(
        self, home: Path, flags: Collection[str], languages: Mapping[str, Language]
    ) -> None:
        self._folder = home / "people"
        self._flags = flags
        self._languages = {folded(name): language for name, language in languages.items()}
        self._files: dict[str, SettingsFile] = {}

    def file(self, name: str) -> SettingsFile:
        stem = _stem(name)
        return self._files.setdefault(stem, SettingsFile(self._folder, stem))

    def read(self, name: str, shared: Preferences) -> tuple[Preferences, str | None]:
        """Their settings over the shared ones, and what to tell them about their file."""
        file = self.file(name)
        own = file.read(shared.language).values
        own = {key: value for key, value in own.items() if key not in self._flags}
        if language := self._languages.get(folded(name)):
            own["language"] = language
        preferences = replace(shared, **own)
        return preferences, file.mend(preferences.language)


def _stem(name: str) -> str:
    """A file's name on any system, and a different one for each person."""
    stem = "".join(c if c.isalnum() or c in " '" else f"%{ord(c):02x}" for c in folded(name))
    return f"{stem}%" if is_a_device(stem) else stem
