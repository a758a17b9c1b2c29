"""The icon for a home screen: a spade on the felt."""

import io

from segno import writers


def icon_png(size: int) -> bytes:
    def is_spade(x: float, y: float) -> bool:
        """A heart on its head, and a stalk."""
        return (x * x + y * y - 1) ** 3 < x * x * y**3 or (
            0.5 < y < 1.75 and abs(x) < 0.45 * (y - 0.6) ** 2 + 0.06
        )

    unit = size / 5
    rows = [
        bytearray(is_spade((x - size / 2) / unit, (y - size / 2) / unit + 0.3) for x in range(size))
        for y in range(size)
    ]
    picture = io.BytesIO()
    writers.write_png(rows, (size, size), picture, border=0, dark="#ffd75f", light="#12683e")
    return picture.getvalue()
