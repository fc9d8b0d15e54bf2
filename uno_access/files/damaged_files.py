"""This module names the copy that is kept of a damaged file."""

import os
from itertools import count
from pathlib import Path


def free_path_for_a_copy(path: Path) -> Path:
    places = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    return next(place for place in places if not os.path.lexists(place))
