"""A small pixel canvas. A shape is a set of (x, y), so shapes combine with |, & and -."""

import struct
import zlib

BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def box(x, y, width, height):
    return {(x + i, y + j) for i in range(width) for j in range(height)}


def oval(x, y, rx, ry):
    around = box(int(x - rx) - 1, int(y - ry) - 1, int(2 * rx) + 3, int(2 * ry) + 3)
    return {(i, j) for i, j in around if ((i + 0.5 - x) / rx) ** 2 + ((j + 0.5 - y) / ry) ** 2 <= 1}


def polygon(*corners):
    shape = set()
    edges = list(zip(corners, corners[1:] + corners[:1]))
    for y in range(min(y for _, y in corners), max(y for _, y in corners)):
        crossing = ((a, b) for a, b in edges if (a[1] <= y) != (b[1] <= y))
        cuts = sorted(ax + (y + 0.5 - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in crossing)
        for left, right in zip(cuts[::2], cuts[1::2]):
            shape |= {(x, y) for x in range(round(left), round(right))}
    return shape


def path(*points):
    shape = set()
    for (ax, ay), (bx, by) in zip(points, points[1:]):
        steps = max(abs(bx - ax), abs(by - ay), 1)
        shape |= {(round(ax + (bx - ax) * i / steps), round(ay + (by - ay) * i / steps)) for i in range(steps + 1)}
    return shape


def moved(shape, dx, dy):
    return {(x + dx, y + dy) for x, y in shape}


def rim(shape):
    """The pixels just outside."""
    return (moved(shape, 1, 0) | moved(shape, -1, 0) | moved(shape, 0, 1) | moved(shape, 0, -1)) - shape


def blend(a, b, share):
    return sum(round((a >> s & 255) * (1 - share) + (b >> s & 255) * share) << s for s in (16, 8, 0))


def dither(x, y):
    return (BAYER[y % 4][x % 4] + 0.5) / 16


class Canvas:
    def __init__(self, width, height):
        self.width, self.height = width, height
        self.pixels = {}

    def paint(self, shape, color):
        self.pixels.update(dict.fromkeys(shape, color))

    def solid(self, shape, ramp, line=None, depth=3):
        """Paints with (shade, body, light), lit from the upper right."""
        if line is not None:
            self.paint(rim(shape), line)
        self.paint(shape, ramp[1])
        self.paint(shape - moved(shape, depth, -1), ramp[0])
        self.paint(shape - moved(shape, -1, 1), ramp[2])

    def bands(self, shape, top, bottom, colors):
        """A gradient of flat bands with dithered seams."""
        for x, y in shape:
            level = (y - top) / (bottom - top) * (len(colors) - 1) + 0.5 + (dither(x, y) - 0.5) * 0.45
            self.pixels[x, y] = colors[max(0, min(int(level), len(colors) - 1))]

    def glow(self, shape, color, strength):
        """Mixes in a colour by strength(x, y), in steps of a tenth."""
        for x, y in shape & self.pixels.keys():
            share = int(max(strength(x, y), 0) * 10 + 0.25 + dither(x, y) * 0.5) / 10
            self.pixels[x, y] = blend(self.pixels[x, y], color, min(share, 1))

    def cut(self, x, y, width, height):
        part = Canvas(width, height)
        part.pixels = {(i - x, j - y): self.pixels[i, j] for i, j in box(x, y, width, height) & self.pixels.keys()}
        return part

    def save(self, file):
        def chunk(kind, data):
            return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

        rows = bytearray()
        for y in range(self.height):
            rows.append(0)
            for x in range(self.width):
                rows += struct.pack(">I", self.pixels[x, y] << 8 | 255 if (x, y) in self.pixels else 0)
        header = struct.pack(">IIBBBBB", self.width, self.height, 8, 6, 0, 0, 0)
        chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b"")
        file.write_bytes(b"\x89PNG\r\n\x1a\n" + chunks)
