from rich.text import Text

from twenty_one.screen.draw.felt import draw_felt
from twenty_one.screen.draw.paint import ASCII, FELT, RAIL, Block, fitted, wrapped
from twenty_one.screen.draw.rail import draw_header, draw_rail
from twenty_one.screen.scene import Scene

SMALLEST = (80, 24)


def fits(width: int, height: int) -> bool:
    return width >= SMALLEST[0] and height >= SMALLEST[1]


def draw_frame(scene: Scene, width: int, height: int) -> Block:
    if fits(width, height):
        rail = draw_rail(scene, width, 2 if height < 32 else 3)
        felt = draw_felt(scene, width, height - 1 - len(rail))
        rows = [
            (draw_header(scene, width), RAIL),
            *((r, FELT) for r in felt),
            *((r, RAIL) for r in rail),
        ]
    else:
        told = (
            f"This terminal is too small: it is {width}x{height}, and the table needs "
            f"{SMALLEST[0]}x{SMALLEST[1]}. Make it larger, or leave with q and use 21 --plain."
        )
        rows = [(row, FELT) for row in wrapped(Text(told), width) + [Text()] * height]
    frame = []
    for row, ground in rows[:height]:
        frame.append(fitted(row, width))
        frame[-1].style = ground
        if scene.narrator.lettering == "ascii":
            frame[-1].plain = frame[-1].plain.translate(ASCII)
    return frame
