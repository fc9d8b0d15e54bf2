"""A `Clock` holds a room's time and turn timer. The caller sets it, so that tests never sleep."""

import math
from dataclasses import dataclass


@dataclass
class Clock:
    now: float = 0
    timer: int | None = None  # The seconds that the host allows for a turn.
    timer_set_at: float = -math.inf
