"""The game's one palette, pictures made of its letters, and the text files that hold such pictures."""

import math
import struct
import sys
import zlib
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "art"))

from pixel_art import Canvas, threshold

PALETTE = {
    "k": "1a1426", "K": "2e2440", "d": "463a5e", "s": "655a80", "S": "8d86a6", "l": "c2c0d4", "w": "fdf6e8",  # stone
    "G": "1c4044", "g": "2a624c", "e": "3f8452", "E": "74b058",  # leaves
    "N": "1d2b5a", "b": "28508f", "B": "3a85c0", "c": "6cc4e0", "C": "c0f0f4",  # water
    "u": "4a2a30", "U": "7a4638", "t": "aa7450", "T": "cfa06c", "f": "f7cda0", "F": "dc9474",  # wood and skin
    "m": "6e1f3f", "r": "b83248", "R": "ee5f50", "o": "f59a3c", "y": "ffd75e", "Y": "fff3b0",  # fire
    "p": "6b3a8c", "P": "a862b8", "i": "eca0c8",  # dusk
    # See-through: two depths of shadow, and three of lamplight.
    "-": "1a142630", "=": "1a142660", "1": "f59a3c14", "2": "f59a3c28", "3": "ffd75e38",
}  # fmt: skip


def noise(*numbers: int) -> float:
    """A repeatable number from 0 to 1 for any whole numbers."""
    value = zlib.crc32(struct.pack(f"<{len(numbers)}i", *numbers))
    return (value * 2654435761 >> 11) % 10007 / 10007


def dither(ramp: str, amount: float, x: int, y: int) -> str:
    """The colour that is `amount`, from 0 to 1, of the way along a ramp of colours."""
    index = amount * (len(ramp) - 1) + threshold(x, y)
    return ramp[max(0, min(len(ramp) - 1, math.floor(index)))]


class Picture(Canvas, palette=PALETTE):
    shadows = "-="

    def shadowed(self, radius_x: float, radius_y: float = 2.5) -> "Picture":
        """Over an oval shadow that touches the bottom edge."""
        shadow = Picture(self.width, self.height).oval(self.width / 2, self.height - radius_y, radius_x, radius_y, "=")
        return shadow.stamp(self)


def read_grids(name: str, beside: str = __file__) -> dict[str, list[Picture]]:
    """The pictures of grids/NAME.txt, as lists by name: after `[name]`, frames stand side by side between spaces."""
    blocks: dict[str, list[list[str]]] = {}
    for line in (Path(beside).parent / "grids" / f"{name}.txt").read_text().splitlines():
        if line.startswith("["):
            lines = blocks.setdefault(line.strip("[]"), [])
        elif line and not line.startswith("#"):
            lines.append(line.split())
    grids = {}
    for title, lines in blocks.items():
        for number, row in enumerate(lines):
            if list(map(len, row)) != list(map(len, lines[0])) or set("".join(row)) - set(Picture.colours):
                raise ValueError(f"{name}.txt: [{title}] row {number + 1} is ragged or not in the palette")
        grids[title] = [Picture.of(" ".join(rows)) for rows in zip(*lines)]
    return grids
