"""A table's address, for a phone's camera."""

import re
from functools import lru_cache

import segno


@lru_cache(maxsize=512)
def qr_code(address: str) -> dict[str, object]:
    """An SVG path with a stroke for each run of dark squares. It includes the quiet border."""
    rows = [bytes(row) for row in segno.make_qr(address, error="m").matrix_iter()]
    strokes = (
        f"M{run.start()} {y}.5H{run.end()}"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\x01+", row)
    )
    return {"size": len(rows), "path": "".join(strokes)}
