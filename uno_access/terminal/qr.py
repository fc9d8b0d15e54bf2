"""A table's address as a QR code in text, for a phone's camera."""

from functools import lru_cache

_BORDER = 2
# By whether the upper and the lower half are dark. The ink is the light part, as on most terminals.
_HALVES = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


@lru_cache(maxsize=1)
def qr_rows(address: str) -> list[str]:
    import segno

    rows = [*segno.make_qr(address, error="l").matrix_iter(border=_BORDER)]
    rows.append(rows[-1])  # Their number is odd.
    return [
        "".join(_HALVES[int(a), int(b)] for a, b in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    ]
