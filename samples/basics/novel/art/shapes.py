"""Shapes, and the brushes that paint them. A shape is a set of (x, y), so shapes combine with |, & and -."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[3] / "art"))

from pixel_art import Canvas, Point, threshold

Shape = set[Point]


def box(x: int, y: int, width: int, height: int) -> Shape:
    return {(x + i, y + j) for i in range(width) for j in range(height)}


def oval(x: float, y: float, rx: float, ry: float) -> Shape:
    around = box(int(x - rx) - 1, int(y - ry) - 1, int(2 * rx) + 3, int(2 * ry) + 3)
    return {(i, j) for i, j in around if ((i + 0.5 - x) / rx) ** 2 + ((j + 0.5 - y) / ry) ** 2 <= 1}


def polygon(*corners: Point) -> Shape:
    shape = set()
    edges = list(zip(corners, corners[1:] + corners[:1]))
    for y in range(min(y for _, y in corners), max(y for _, y in corners)):
        crossing = ((a, b) for a, b in edges if (a[1] <= y) != (b[1] <= y))
        cuts = sorted(ax + (y + 0.5 - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in crossing)
        for left, right in zip(cuts[::2], cuts[1::2]):
            shape |= {(x, y) for x in range(round(left), round(right))}
    return shape


def path(*points: Point) -> Shape:
    shape = set()
    for (ax, ay), (bx, by) in zip(points, points[1:]):
        steps = max(abs(bx - ax), abs(by - ay), 1)
        shape |= {(round(ax + (bx - ax) * i / steps), round(ay + (by - ay) * i / steps)) for i in range(steps + 1)}
    return shape


def moved(shape: Shape, dx: int, dy: int) -> Shape:
    return {(x + dx, y + dy) for x, y in shape}


def rim(shape: Shape) -> Shape:
    """The pixels just outside."""
    return (moved(shape, 1, 0) | moved(shape, -1, 0) | moved(shape, 0, 1) | moved(shape, 0, -1)) - shape


def blend(a: int, b: int, share: float) -> int:
    return sum(round((a >> s & 255) * (1 - share) + (b >> s & 255) * share) << s for s in (16, 8, 0))


class Painting(Canvas):
    def colour_at(self, x: int, y: int) -> int:
        return int.from_bytes(bytes(self.image.getpixel((x, y))[:3]))

    def solid(self, shape: Shape, ramp: Sequence[int], line: int | None = None, depth: int = 3) -> None:
        """Paints with (shade, body, light), lit from the upper right."""
        self.fill(rim(shape), line).fill(shape, ramp[1])
        self.fill(shape - moved(shape, depth, -1), ramp[0]).fill(shape - moved(shape, -1, 1), ramp[2])

    def bands(self, shape: Shape, top: int, bottom: int, colors: Sequence[int]) -> None:
        """A gradient of flat bands with dithered seams."""
        for x, y in shape:
            level = (y - top) / (bottom - top) * (len(colors) - 1) + 0.5 + (threshold(x, y) - 0.5) * 0.45
            self.dot(x, y, colors[max(0, min(int(level), len(colors) - 1))])

    def glow(self, shape: Shape, color: int, strength: Callable[[int, int], float]) -> None:
        """Mixes in a colour by strength(x, y), in steps of a tenth."""
        for x, y in shape & box(0, 0, self.width, self.height):
            share = int(max(strength(x, y), 0) * 10 + 0.25 + threshold(x, y) * 0.5) / 10
            self.dot(x, y, blend(self.colour_at(x, y), color, min(share, 1)))
