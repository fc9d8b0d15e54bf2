"""This module defines the values of those rule options that are a choice of words."""

from enum import StrEnum


class Scoring(StrEnum):
    HIGHEST = "highest"
    LOWEST = "lowest"
    ELIMINATION = "elimination"
    NONE = "none"


class ChallengeRule(StrEnum):
    OFFICIAL = "official"
    STRICT = "strict"
    ENFORCED = "enforced"
    OFF = "off"


class UnoRule(StrEnum):
    CATCH = "catch"
    AUTO = "auto"


class Stacking(StrEnum):
    OFF = "off"
    SAME = "same"
    ANY = "any"
    RISING = "rising"  # Any draw card that is worth as much. Only an edition can choose this.
