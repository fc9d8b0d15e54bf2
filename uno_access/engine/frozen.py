"""`Frozen` is the base of small values, such as moves, events, effects and requests."""

from dataclasses import dataclass, field
from typing import dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
@dataclass(frozen=True)
class Frozen:
    """Every subclass is a frozen dataclass, and needs no decorator."""

    def __init_subclass__(cls) -> None:
        if cls.__annotations__:  # With no new fields it inherits all, which shortens the launch.
            dataclass(frozen=True)(cls)
