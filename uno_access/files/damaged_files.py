"""Where a damaged file is kept."""

import os
from itertools import count
from pathlib import Path


def place_aside(path: Path) -> Path:
    """The first name beside `path` that nothing has."""
    places = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    return next(place for place in places if not os.path.lexists(place))
