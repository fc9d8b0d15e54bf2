"""Rules, from a preset's name or from a file of options over a preset."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from uno_access.engine.rules import DEFAULT_PRESET, OPTIONS, PRESETS, Rules
from uno_access.files.fields import Fields, within
from uno_access.files.toml_file import read_toml
from uno_access.files.values import read_choice, read_number
from uno_access.narration.errors import BadInputError
from uno_access.narration.language import Language
from uno_access.narration.text import folded, quoted


def read_rules(language: Language, preset_or_file: str) -> Rules:
    if preset := PRESETS.get(folded(preset_or_file)):
        return preset
    if not _may_be_a_file(preset_or_file):
        raise BadInputError(
            language.say(
                "{text} is neither a preset nor a file. The presets are {choices}.",
                text=quoted(preset_or_file),
                choices=language.all_of([*PRESETS]),
            )
        )
    table = read_toml(language, preset_or_file)
    with within(preset_or_file):
        return rules_from(language, table)


def rules_from(language: Language, table: Mapping[str, object]) -> Rules:
    fields = Fields(language, table, known=["preset", *OPTIONS])
    name = fields.get("preset", DEFAULT_PRESET)
    given: dict[str, Any] = {
        key: read_number(language, key, fields[key], allowed)
        if isinstance(allowed, range)
        else read_choice(language, key, fields[key], allowed)
        for key, allowed in OPTIONS.items()
        if key in fields
    }
    rules = replace(read_choice(language, "preset", name, PRESETS), **given)
    for key in sorted(rules.edition.refused_options.intersection(given)):
        raise BadInputError(
            language.say(
                "The {edition} edition has no option {key}. Leave it out.",
                edition=rules.edition.name,
                key=key,
            )
        )
    check_deal(language, rules, players=rules.edition.players.start)
    return rules


def check_deal(language: Language, rules: Rules, players: int) -> None:
    if rules.hand_size > rules.largest_hand(players):
        raise BadInputError(
            language.say(
                "hand_size {size} is too large for {players} players. The most is {most}.",
                size=rules.hand_size,
                players=players,
                most=rules.largest_hand(players),
            )
        )


def _may_be_a_file(text: str) -> bool:
    try:
        return not text.replace("-", "").isalnum() or Path(text).exists()
    except OSError:
        return False
