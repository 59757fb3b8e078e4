"""The game's one palette, pictures made of its letters, and the text files that hold such pictures."""

import math
import struct
import zlib
from pathlib import Path

PALETTE = {
    "k": "1a1426", "K": "2e2440", "d": "463a5e", "s": "655a80", "S": "8d86a6", "l": "c2c0d4", "w": "fdf6e8",  # stone
    "G": "1c4044", "g": "2a624c", "e": "3f8452", "E": "74b058",  # leaves
    "N": "1d2b5a", "b": "28508f", "B": "3a85c0", "c": "6cc4e0", "C": "c0f0f4",  # water
    "u": "4a2a30", "U": "7a4638", "t": "aa7450", "T": "cfa06c", "f": "f7cda0", "F": "dc9474",  # wood and skin
    "m": "6e1f3f", "r": "b83248", "R": "ee5f50", "o": "f59a3c", "y": "ffd75e", "Y": "fff3b0",  # fire
    "p": "6b3a8c", "P": "a862b8", "i": "eca0c8",  # dusk
    # See-through: nothing, two depths of shadow, and three of lamplight.
    ".": "00000000", "-": "1a142630", "=": "1a142660", "1": "f59a3c14", "2": "f59a3c28", "3": "ffd75e38",
}  # fmt: skip
SHADOWS = "-="
BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def noise(*numbers):
    """A repeatable number from 0 to 1 for any whole numbers."""
    value = zlib.crc32(struct.pack(f"<{len(numbers)}i", *numbers))
    return (value * 2654435761 >> 11) % 10007 / 10007


def dither(ramp, amount, x, y):
    """The colour that is `amount`, from 0 to 1, of the way along a ramp of colours."""
    index = amount * (len(ramp) - 1) + (BAYER[y % 4][x % 4] + 0.5) / 16
    return ramp[max(0, min(len(ramp) - 1, math.floor(index)))]


class Picture:
    """Rows of palette letters. Methods that draw change it; the others give a new one."""

    def __init__(self, width, height, colour="."):
        self.width, self.height = width, height
        self.rows = [[colour] * width for _ in range(height)]

    @staticmethod
    def painted(width, height, colour_at):
        return Picture(width, height).paint(colour_at)

    def at(self, x, y):
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else "."

    def dot(self, x, y, colour):
        if colour and 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = colour
        return self

    def paint(self, colour_at):
        """`colour_at(x, y)` gives a letter, or None to leave the pixel."""
        for y in range(self.height):
            for x in range(self.width):
                self.dot(x, y, colour_at(x, y))
        return self

    def box(self, left, top, width, height, colour):
        """`colour` is a letter, or a function of the place within the box."""
        for y in range(height):
            for x in range(width):
                self.dot(left + x, top + y, colour(x, y) if callable(colour) else colour)
        return self

    def oval(self, middle_x, middle_y, radius_x, radius_y, ramp):
        """With several colours it is a ball, lit from the upper left; the ramp goes from dark to light."""
        for y in range(math.floor(middle_y - radius_y), math.ceil(middle_y + radius_y)):
            for x in range(math.floor(middle_x - radius_x), math.ceil(middle_x + radius_x)):
                across, down = (x + 0.5 - middle_x) / radius_x, (y + 0.5 - middle_y) / radius_y
                if math.hypot(across, down) <= 1:
                    light = max(0, 1 - math.hypot(across + 0.3, down + 0.45) / 1.5)
                    self.dot(x, y, ramp[min(len(ramp) - 1, int(light * len(ramp)))])
        return self

    def stamp(self, other, left=0, top=0):
        return self.box(left, top, other.width, other.height, lambda x, y: other.rows[y][x].strip("."))

    def cut(self, left, top, width, height):
        return Picture.painted(width, height, lambda x, y: self.at(left + x, top + y))

    def copy(self):
        return self.moved(0, 0)

    def moved(self, right, down):
        return self.cut(-right, -down, self.width, self.height)

    def standing(self, width, height):
        """On the middle of the bottom edge of a larger picture."""
        return self.cut((self.width - width) // 2, self.height - height, width, height)

    def mirrored(self):
        return Picture.painted(self.width, self.height, lambda x, y: self.at(self.width - 1 - x, y))

    def doubled(self):
        """This as the left half, and its mirror image as the right."""
        return Picture(self.width * 2, self.height).stamp(self).stamp(self.mirrored(), self.width)

    def turned(self, quarters=1):
        """Clockwise."""
        if quarters == 0:
            return self
        return Picture.painted(self.height, self.width, lambda x, y: self.at(y, self.height - 1 - x)).turned(
            quarters - 1
        )

    def resized(self, width, height):
        return Picture.painted(
            width,
            height,
            lambda x, y: self.at(int((x + 0.5) * self.width / width), int((y + 0.5) * self.height / height)),
        )

    def recoloured(self, old, new):
        swaps = dict(zip(old, new))
        return Picture.painted(self.width, self.height, lambda x, y: swaps.get(self.at(x, y), self.at(x, y)))

    def outlined(self, colour="k"):
        def is_edge(x, y):
            around = (self.at(x - 1, y), self.at(x + 1, y), self.at(x, y - 1), self.at(x, y + 1))
            return self.at(x, y) in "." + SHADOWS and any(c not in "." + SHADOWS for c in around)

        return self.copy().paint(lambda x, y: colour if is_edge(x, y) else None)

    def shadowed(self, radius_x, radius_y=2.5):
        """Over an oval shadow that touches the bottom edge."""
        shadow = Picture(self.width, self.height).oval(self.width / 2, self.height - radius_y, radius_x, radius_y, "=")
        return shadow.stamp(self)

    def save(self, path):
        """As a PNG with a palette."""

        def chunk(kind, data):
            return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

        index = {letter: i for i, letter in enumerate(PALETTE)}
        colours = [bytes.fromhex(colour.ljust(8, "f")) for colour in PALETTE.values()]
        pixels = b"".join(bytes([0] + [index[letter] for letter in row]) for row in self.rows)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            b"\x89PNG\r\n\x1a\n"
            + chunk(b"IHDR", struct.pack(">IIBBBBB", self.width, self.height, 8, 3, 0, 0, 0))
            + chunk(b"PLTE", b"".join(colour[:3] for colour in colours))
            + chunk(b"tRNS", bytes(colour[3] for colour in colours))
            + chunk(b"IDAT", zlib.compress(pixels, 9))
            + chunk(b"IEND", b"")
        )


def read_grids(name, beside=__file__):
    """The pictures of grids/NAME.txt, as lists by name: after `[name]`, frames stand side by side between spaces."""
    blocks = {}
    for line in (Path(beside).parent / "grids" / f"{name}.txt").read_text().splitlines():
        if line.startswith("["):
            lines = blocks[line.strip("[]")] = []
        elif line and not line.startswith("#"):
            lines.append(line.split())
    grids = {}
    for title, lines in blocks.items():
        for number, line in enumerate(lines):
            if [len(part) for part in line] != [len(part) for part in lines[0]] or set("".join(line)) - set(PALETTE):
                raise ValueError(f"{name}.txt: [{title}] row {number + 1} is ragged or not in the palette")
        grids[title] = [Picture.painted(len(rows[0]), len(rows), lambda x, y: rows[y][x]) for rows in zip(*lines)]
    return grids
