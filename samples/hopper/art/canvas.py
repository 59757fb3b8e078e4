"""The game's one palette, and a picture whose pixels are its letters."""

import struct
import zlib
from pathlib import Path

ASSETS = Path(__file__).resolve().parent.parent / "assets"

PALETTE = {
    "k": 0x241B35,  # ink
    "1": 0x3B2740, "2": 0x57364A, "3": 0x7F4B4F, "4": 0xAB6D57, "5": 0xD69C6B,  # earth and wood
    "d": 0x1F5450, "e": 0x2C7F55, "g": 0x4FAE54, "l": 0x94D65A, "m": 0xD6F08A,  # leaves
    "R": 0xA22C4B, "r": 0xE8505B, "p": 0xFF9E9E,  # reds
    "o": 0xF28C3A, "y": 0xFFD34E, "c": 0xFFF0C9, "w": 0xFFFFFF,  # lights
    "u": 0x403674, "V": 0x4A3F86, "v": 0x7466BF,  # violets
    "B": 0x4A86D6, "b": 0x66ABEA, "s": 0x8FCDF2, "S": 0xBCE5F5, "h": 0xE4F5F7,  # sky
    "F": 0x86AEDC, "f": 0xA5C6E8, "T": 0x4B93A0, "t": 0x6CB5B0,  # far hills
    "N": 0x686B8C, "n": 0xA3A8BF,  # stone
}  # fmt: skip
CLEAR = "."


class Canvas:
    def __init__(self, width, height, fill=CLEAR):
        self.width, self.height = width, height
        self.rows = [[fill] * width for _ in range(height)]

    @classmethod
    def of(cls, text):
        rows = text.split()
        canvas = cls(max(map(len, rows)), len(rows))
        return canvas.paint(lambda x, y: rows[y][x : x + 1])

    def points(self):
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def at(self, x, y):
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def dot(self, x, y, color):
        if color and color != CLEAR and 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = color

    def paint(self, color_at):
        """Sets each pixel for which color_at(x, y) gives a colour."""
        for x, y in self.points():
            self.dot(x, y, color_at(x, y))
        return self

    def stamp(self, other, left, top):
        for x, y in other.points():
            self.dot(left + x, top + y, other.at(x, y))
        return self

    def mirrored(self):
        return Canvas(self.width, self.height).paint(lambda x, y: self.at(self.width - 1 - x, y))

    def recolored(self, old, new):
        swaps = dict(zip(old, new))
        return Canvas(self.width, self.height).paint(lambda x, y: swaps.get(self.at(x, y), self.at(x, y)))

    def outlined(self, color="k"):
        def edge(x, y):
            return any(self.at(x + dx, y + dy) != CLEAR for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)))

        return Canvas(self.width, self.height).paint(lambda x, y: edge(x, y) and color).stamp(self, 0, 0)

    def save(self, name):
        """As an indexed PNG among the assets."""

        def chunk(kind, body):
            return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

        letters = [CLEAR, *PALETTE]
        pixels = b"".join(bytes([0, *map(letters.index, row)]) for row in self.rows)
        write(
            name,
            b"\x89PNG\r\n\x1a\n"
            + chunk(b"IHDR", struct.pack(">IIBBBBB", self.width, self.height, 8, 3, 0, 0, 0))
            + chunk(b"PLTE", b"".join(color.to_bytes(3, "big") for color in [0, *PALETTE.values()]))
            + chunk(b"tRNS", b"\0")
            + chunk(b"IDAT", zlib.compress(pixels, 9))
            + chunk(b"IEND", b""),
        )


def puffs(canvas, circles, shades):
    """Overlapping balls (x, y, radius), lit from the upper left, as of a cloud or a tree. Shades go dark to light."""
    for cx, cy, radius in circles:
        for y in range(int(cy - radius), int(cy + radius) + 1):
            for x in range(int(cx - radius), int(cx + radius) + 1):
                dx, dy = (x + 0.5 - cx) / radius, (y + 0.5 - cy) / radius
                if dx * dx + dy * dy <= 1:
                    light = 1 - ((dx + 0.3) ** 2 + (dy + 0.55) ** 2) ** 0.5 / 1.55
                    canvas.dot(x, y, shades[max(0, min(len(shades) - 1, int(light * len(shades))))])
    return canvas


def write(name, data):
    path = ASSETS / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
