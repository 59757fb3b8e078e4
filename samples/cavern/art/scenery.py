"""The tiles, the far walls of the cave and the title picture."""

import math
from collections.abc import Callable
from pathlib import Path

from PIL import Image
from picture import Picture, noise, shade, strip
from sprites import crystal, heartstone, miner

# The first tiles are rock, by which sides are open: 1 above, 2 right, 4 below, 8 left. Each comes in two looks.
ROCKS = 32
PLANK, CRYSTALS, MUSHROOMS, STALACTITE, VINE = range(ROCKS, ROCKS + 5)


def rock(open_sides: int, look: int) -> Picture:
    def colour(x: int, y: int) -> str | None:
        gaps = [gap for side, gap in enumerate((y, 15 - x, 15 - y, x)) if open_sides >> side & 1]
        if len(gaps) > 1 and sum(sorted(gaps)[:2]) < 2:
            return None
        if open_sides & 1 and y < 2 + 3 * noise(x // 2, 0, look):
            return "c" if y == 0 and noise(x, 1, look) > 0.45 else "t" if y < 2 else "T"
        depth = min(gaps, default=16)
        if depth == 0:
            return "6"
        stone = noise((x + y // 4 * 3) % 16 // 5, y // 4, look)
        crack = y % 4 == 3 or (x + y // 4 * 3) % 16 % 5 == 4
        level = 1 - depth / 11 + (stone - 0.5) * 0.5 - (0.3 if crack else 0)
        return "k12456"[max(0, min(5, int(level * 6)))] if depth < 12 else "0" if stone > 0.9 and not crack else "k"

    return Picture.painted(16, 16, colour)


def tiles() -> Picture:
    plank = Picture(16, 16).box(0, 0, 16, 5, lambda x, y: "B" if x == 15 else "oobBk"[y]).dot(2, 1, "B").dot(12, 1, "B")
    crystals = Picture(16, 16).stamp(crystal(4, 7), 1, 9).stamp(crystal(4, 9), 10, 7).stamp(crystal(6, 14), 5, 2)
    mushrooms = Picture(16, 16)
    for x, top, radius in ((5, 8, 4), (12, 12, 2.5)):
        cap = Picture(16, 16).oval(x, top + 2, radius, 3, "UuuC").box(0, top + 2, 16, 16, ".")
        mushrooms.box(x - 1, top, 2, 16, "6").stamp(cap)
    stalactite = Picture(16, 16).stamp(crystal(7, 15, "2345").turned(2), 2).stamp(crystal(5, 8, "2345").turned(2), 9)
    vine = Picture(16, 16)
    for x, length in ((4, 14), (10, 9)):
        vine.fill([(x + y // 3 % 2, y) for y in range(length)], "T").dot(x + length // 3 % 2, length, "c")
    rocks = [rock(i % 16, i // 16) for i in range(ROCKS)]
    return strip([*rocks, plank, crystals.outlined(), mushrooms, stalactite, vine])


def wave(x: int, seed: int, *counts: int) -> float:
    """From -1 to 1, and the same at both ends of the picture."""
    return sum(math.sin(math.tau * (x * n / 320 + noise(n, seed))) for n in counts) / len(counts)


def pillar_depth(x: int, y: int, seed: int, thickness: float) -> float:
    """Above zero inside a pillar. It repeats both ways."""
    waist = math.cos(math.tau * (y / 180 + wave(x, seed, 1, 2) * 0.4))
    return wave(x, seed, 2, 5, 7) + waist * 0.11 + 0.03 * math.sin(math.tau * y / 12) - 1 + thickness


def pillars(seed: int, ramp: str, thickness: float) -> Picture:
    def colour(x: int, y: int) -> str | None:
        inside = pillar_depth(x, y, seed, thickness)
        return shade(ramp, inside * 5, x, y) if inside > 0 else None

    return Picture.painted(320, 180, colour)


def boulder_at(x: int, y: int) -> tuple[float, float]:
    """How far a point of the far wall is from a crack, in pixels, and a number for its stone. It repeats both ways."""
    found = []
    for column in range(x // 32 - 1, x // 32 + 2):
        for row in range(y // 18 - 2, y // 18 + 3):
            cell = column % 10, row % 10
            middle = (column + noise(*cell, 11)) * 32, (row + noise(*cell, 12)) * 18
            found.append((math.hypot((x - middle[0]) * 0.65, y - middle[1]), noise(*cell, 13)))
    nearest, second = sorted(found)[:2]
    return second[0] - nearest[0], nearest[1]


def far_wall() -> Picture:
    def colour(x: int, y: int) -> str:
        gap, stone = boulder_at(x, y)
        return "d" if gap < 0.9 else "e" if noise(x // 2, y, 14) > 0.93 or stone < 0.45 else "f"

    return Picture.painted(320, 180, colour)


def save_normals(path: Path, height_at: Callable[[int, int], float]) -> None:
    """For a picture of the screen's size, with red to the right and green up."""
    image = Image.new("RGB", (320, 180))
    for y in range(image.height):
        for x in range(image.width):
            slope = height_at(x - 1, y) - height_at(x + 1, y), height_at(x, y + 1) - height_at(x, y - 1), 2
            red, green, blue = (round(128 + 16 * round(7 * part / math.hypot(*slope))) for part in slope)
            image.putpixel((x, y), (red, green, blue))
    image.save(path, optimize=True)


def title() -> Picture:
    picture = Picture.painted(320, 180, lambda x, y: shade("012T", 1 - math.hypot(x - 250, y - 130) / 150, x, y))
    picture.stamp(pillars(2, "10", 0.5))
    for x in range(0, 320, 16):
        picture.stamp(rock(1, x // 16 % 2), x, 164).stamp(rock(4, x // 16 % 2), x, -6)
        picture.stamp(crystal(8, 10 + int(noise(x, 3) * 22), "1234").turned(2), x + int(noise(x, 4) * 8), 9)
    picture.stamp(heartstone(0).resized(80, 88), 216, 77)
    return picture.stamp(miner("stand").resized(28, 34), 52, 132)


def save_all(folder: Path) -> None:
    tiles().save(folder / "tiles.png")
    far_wall().save(folder / "pictures" / "far.png")
    save_normals(folder / "pictures" / "far_normals.png", lambda x, y: 3.5 * math.tanh(boulder_at(x, y)[0] / 7))
    pillars(2, "de", 0.56).save(folder / "pictures" / "near.png")
    save_normals(
        folder / "pictures" / "near_normals.png", lambda x, y: 14 * math.pow(max(pillar_depth(x, y, 2, 0.56), 0), 0.7)
    )
    title().save(folder / "pictures" / "title.png")
