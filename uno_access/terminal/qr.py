"""This module draws a table's address as a QR code in text, for a phone's camera."""

import io
from functools import lru_cache


@lru_cache(maxsize=1)
def qr_rows(address: str) -> list[str]:
    """Return the code's rows. The ink is the light part, as on most terminals."""
    import segno

    segno.make_qr(address, error="l").terminal(text := io.StringIO(), border=2, compact=True)
    return text.getvalue().splitlines()
