"""The sky and the land behind the level. Each picture repeats sideways."""

import math
import random
from collections.abc import Sequence

from canvas import ASSETS, Canvas, Circle, puffs

WIDTH = 384


def wave(x: int, *terms: tuple[int, float, float]) -> float:
    """A sum of sines (turns in the picture's width, height, phase), which meets itself at the edges."""
    return sum(height * math.sin(turns * x * math.tau / WIDTH + phase) for turns, height, phase in terms)


def wrapped(circles: Sequence[Circle]) -> list[Circle]:
    return [(x + shift, y, radius) for x, y, radius in circles for shift in (-WIDTH, 0, WIDTH)]


def sky() -> Canvas:
    def color(x: int, y: int) -> str | None:
        dither = ((0, 2), (3, 1))[y % 2][x % 2] * 3
        return "BbsSh"[sum(y + dither > edge for edge in (78, 118, 158, 196))]

    return Canvas(WIDTH, 320).paint(color)


def clouds() -> Canvas:
    canvas = Canvas(WIDTH, 80)
    for left, base, radii in ((10, 40, (6, 10, 15, 11, 7)), (150, 70, (5, 9, 7, 4)), (255, 28, (4, 8, 11, 7, 8, 4))):
        cloud, x = Canvas(WIDTH, base), float(left)
        for radius in radii:
            x += radius * 0.7
            puffs(cloud, [(x, base - radius * 0.55, radius)], "Shwww")
            x += radius * 0.7
        canvas.stamp(cloud.paint(lambda x, y: y >= base - 2 and cloud.at(x, y) != "." and "S"), 0, 0)
    return canvas


def mountains() -> Canvas:
    canvas = Canvas(WIDTH, 240)
    for peak, top in ((120, 34), (330, 26), (45, 6), (235, 14), (175, 48)):

        def color(x: int, y: int) -> str | None:
            dx = (x - peak + WIDTH // 2) % WIDTH - WIDTH // 2
            if y < top + abs(dx) * 0.85 + wave(x, (17, 1.5, 0), (41, 0.8, 1)):
                return None
            lit = dx < (y - top) * 0.22 + 2.5 * math.sin(y / 3.5)
            snow = y < 32 + wave(x, (37, 3, 0), (59, 2, 2))
            return ("w" if lit else "S") if snow else ("f" if lit else "F")

        canvas.paint(color)
    return canvas


def hills() -> Canvas:
    def top(x: int) -> float:
        return 24 + wave(x, (2, 11, 0), (5, 5, 1))

    return Canvas(WIDTH, 200).paint(lambda x, y: y > top(x) and ("S" if y < top(x) + 1.2 else "t"))


def forest() -> Canvas:
    canvas, chance = Canvas(WIDTH, 180), random.Random(4)

    def ground(x: int) -> float:
        return 40 + wave(x, (3, 7, 2), (1, 6, 0))

    for foot in range(0, WIDTH, 8):
        height, foot = chance.randint(14, 34), foot + chance.randint(-2, 2)
        for row in range(height):
            half = int(row * 0.2 + row % 5 * 0.6)
            for dx in range(-half, half + 1):
                canvas.dot((foot + dx) % WIDTH, int(ground(foot)) - height + row + 4, "T")
    return canvas.paint(lambda x, y: y > ground(x) and "T")


def mist() -> Canvas:
    """The top of the clouds that the land stands in."""
    canvas, chance = Canvas(WIDTH, 96), random.Random(7)
    for base, shades in ((20, "fSSh"), (32, "Shww")):
        circles = [(x, base + chance.randint(-3, 4), chance.randint(10, 16)) for x in range(0, WIDTH, 16)]
        chance.shuffle(circles)
        puffs(canvas, wrapped(circles), shades)
    return canvas.paint(lambda x, y: y > 36 and "h")


def make() -> None:
    for picture in (sky, clouds, mountains, hills, forest, mist):
        picture().save(ASSETS / f"backdrops/{picture.__name__}.png")
