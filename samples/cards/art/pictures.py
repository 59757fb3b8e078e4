"""Flat shapes on a square of 100 units, drawn large and scaled down so that their edges are smooth."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image, ImageDraw

ZOOM = 10
Point = tuple[float, float]
INK, CREAM, GOLD, RED, STEEL = "#1c2140", "#fbf1d8", "#ffc857", "#ef5d60", "#b9cbe0"
WOOD, BARK, TEAL, GREEN, PLUM = "#b5733e", "#7a4527", "#5fd3d0", "#6fcf78", "#8d4fb8"


def pairs(numbers: Sequence[float]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2]))


def rounded(points: list[Point], closed: bool) -> list[Point]:
    """Cuts each corner off, again and again."""
    for _ in range(4):
        legs = zip(points, points[1:] + points[:1] if closed else points[1:])
        cut = [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for a, b in legs for t in (0.25, 0.75)]
        points = cut if closed else [points[0], *cut, points[-1]]
    return points


class Sheet:
    def __init__(self) -> None:
        self.image = Image.new("RGBA", (100 * ZOOM, 100 * ZOOM))
        self.draw = ImageDraw.Draw(self.image)

    def oval(self, colour: str, x: float, y: float, wide: float, high: float | None = None) -> None:
        high = wide if high is None else high
        self.draw.ellipse(((x - wide) * ZOOM, (y - high) * ZOOM, (x + wide) * ZOOM, (y + high) * ZOOM), colour)

    def shape(self, colour: str, *numbers: float, soft: bool = False) -> None:
        points = rounded(pairs(numbers), True) if soft else pairs(numbers)
        self.draw.polygon([(x * ZOOM, y * ZOOM) for x, y in points], colour)

    def stroke(self, colour: str, width: float, *numbers: float, end: float | None = None) -> None:
        """A curve that tapers from `width` to `end`."""
        points = rounded(pairs(numbers), False)
        steps = 900 // len(points) + 1
        for i, (a, b) in enumerate(zip(points, points[1:])):
            for j in range(steps):
                t = j / steps
                now = width if end is None else width + (end - width) * (i + t) / len(points)
                self.oval(colour, a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t, now / 2)

    def eye(self, x: float, y: float, size: float, white: str = CREAM) -> None:
        self.oval(white, x, y, size)
        self.oval(INK, x - size * 0.25, y + size * 0.1, size * 0.55)
        self.oval("#ffffff", x - size * 0.45, y - size * 0.15, size * 0.18)


def boat(s: Sheet) -> None:
    s.stroke(BARK, 2.2, 50, 8, 50, 74)
    s.shape(RED, 51, 6, 66, 10, 51, 14)
    s.shape(CREAM, 47, 13, 47, 13, 47, 66, 47, 66, 12, 66, 12, 66, 34, 44, soft=True)
    s.shape("#f0d9ae", 53, 18, 53, 18, 80, 38, 88, 66, 88, 66, 53, 66, 53, 66, 59, 42, soft=True)
    s.shape(RED, 26, 52, 47, 52, 47, 58, 20.5, 58)
    s.shape(BARK, 8, 71, 8, 71, 96, 68, 96, 68, 82, 92, 20, 92, soft=True)
    s.shape(WOOD, 8, 70, 97, 67, 92.5, 75, 11, 77)
    for x in (32, 50, 68):
        s.oval(GOLD, x, 82, 2.2)


def jelly(s: Sheet) -> None:
    for i, x in enumerate((30, 40, 50, 60, 70)):
        sway = 6 if i % 2 else -6
        s.stroke("#e58ad0" if i % 2 else "#f7b8e6", 5, x, 52, x + sway, 66, x - sway, 78, x + sway / 2, 92, end=1.5)
    s.shape("#f29ad9", 16, 58, 16, 14, 84, 14, 84, 58, soft=True)
    for x in range(25, 80, 10):
        s.oval("#f29ad9", x, 53, 6.5)
    s.stroke("#ffe0f6", 3.5, 28, 32, 33, 23, 44, 21)
    s.eye(38, 42, 5.5)
    s.eye(58, 42, 5.5)


def crab(s: Sheet) -> None:
    for side in (-1, 1):
        for leg in range(3):
            s.stroke("#c8452f", 4, 50 + side * 18, 66 + leg * 3, 50 + side * (42 - leg * 5), 64 + leg * 5,
                     50 + side * (42 - leg * 8), 88 + leg, end=1.5)
        s.stroke("#c8452f", 6, 50 + side * 18, 60, 50 + side * 38, 56, 50 + side * 34, 40)
        s.oval("#f0683f", 50 + side * 33, 32, 12, 14)
        s.shape("#00000000", 50 + side * 33, 33, 50 + side * 22, 15, 50 + side * 35, 15)
        s.stroke("#c8452f", 3, 50 + side * 8, 54, 50 + side * 9, 42)
        s.eye(50 + side * 9, 41, 5.5)
    s.oval("#f0683f", 50, 66, 27, 17)
    s.stroke("#ffa070", 3, 33, 60, 40, 54, 50, 53.5)
    s.stroke(INK, 1.8, 42, 71, 50, 66, 58, 71)


def eel(s: Sheet) -> None:
    spine = (36, 26, 66, 20, 70, 46, 32, 58, 34, 88, 74, 86, 90, 66)
    s.stroke(GOLD, 20, *(n + (2.5 if i % 2 == 0 else -3) for i, n in enumerate(spine)), end=3)
    s.stroke("#3fae82", 19, *spine, end=3)
    s.shape("#3fae82", 48, 12, 10, 16, 10, 28, 32, 28, 14, 36, 20, 42, 48, 36, soft=True)
    for x in (16, 21, 26):
        s.shape(CREAM, x, 27, x + 4, 27.5, x + 2, 32)
    for x, y in ((58, 44), (44, 55), (39, 70), (52, 83), (60, 27)):
        s.oval("#a4e8b0", x, y, 1.8)
    s.eye(31, 20.5, 4, GOLD)


def kraken(s: Sheet) -> None:
    for side in (-1, 1):
        for colour, bends in (("#6b3a94", (14, 62, 42, 66, 47, 38, 32, 24, 38, 12)),
                              (PLUM, (14, 66, 26, 86, 46, 86, 46, 66, 38, 70)),
                              ("#a262cc", (6, 68, 6, 88, 16, 98, 26, 92))):
            s.stroke(colour, 11, *(50 + side * n if i % 2 == 0 else n for i, n in enumerate(bends)), end=1.5)
    s.shape("#a262cc", 28, 76, 30, 52, 18, 22, 50, 0, 82, 22, 70, 52, 72, 76, soft=True)
    for x, y, size in ((42, 17, 3.2), (54, 13, 2), (62, 24, 3.8), (35, 29, 2), (50, 27, 2.4)):
        s.oval("#c78fe8", x, y, size)
    for side in (-1, 1):
        s.eye(50 + side * 10, 55, 7, GOLD)
        s.shape("#a262cc", 50, 55, 50 + side * 19, 47, 50, 44)
        s.stroke(INK, 2.2, 50 + side * 3, 53, 50 + side * 17, 47.5)


def harpoon(s: Sheet) -> None:
    s.stroke("#e6c58f", 2.5, 20, 80, 40, 96, 66, 84, 52, 66, 84, 70)
    s.stroke(WOOD, 7, 14, 86, 66, 34)
    s.shape(STEEL, 92, 8, 78, 52, 70, 36, 64, 30, 48, 22)
    s.shape("#eef5ff", 92, 8, 66, 34, 64, 30, 48, 22)


def shield(s: Sheet) -> None:
    for colour, r in ((STEEL, 38), ("#4d8fe0", 30)):
        top = 50 - r * 0.85
        s.shape(colour, 50, 46 - r * 1.05, 50, 46 - r * 1.05, 50 + r, top, 50 + r, top, 50 + r, 50 + r * 0.6,
                50, 52 + r * 1.15, 50, 52 + r * 1.15, 50 - r, 50 + r * 0.6, 50 - r, top, 50 - r, top, soft=True)
    s.stroke(CREAM, 5, 32, 50, 40, 38, 50, 50, 60, 60, 68, 46)


def cannon(s: Sheet) -> None:
    s.shape(GOLD, *(n for i in range(14) for n in (79 + math.cos(i * math.tau / 14) * (20 - i % 2 * 10),
                                                   27 + math.sin(i * math.tau / 14) * (20 - i % 2 * 10))))
    s.stroke("#8795b5", 32, 24, 62, 62, 40, end=20)
    s.stroke(STEEL, 4, 22, 52, 56, 35)
    s.oval(BARK, 36, 74, 17)
    s.oval(WOOD, 36, 74, 12)
    s.oval(GOLD, 36, 74, 4)


def net(s: Sheet) -> None:
    for i in range(5):
        at = 16 + i * 17
        s.stroke("#e6c58f", 3, 12, at - 2, 50, at + 10, 88, at - 2)
        s.stroke("#e6c58f", 3, at, 14, 50 + (at - 50) * 0.8, 52, at, 88)
        s.oval(RED, at, 15 + (4 if 0 < i < 4 else 0), 5.5)


def wind(s: Sheet) -> None:
    s.stroke(CREAM, 4, 10, 40, 60, 42, 72, 26, 58, 14, 48, 26, end=7)
    s.stroke(TEAL, 4, 18, 54, 84, 56, 94, 42, 82, 36, end=7)
    s.stroke(CREAM, 4, 8, 68, 58, 66, 70, 80, 56, 90, 48, 80, end=7)


def anchor(s: Sheet) -> None:
    s.stroke(STEEL, 9, 50, 22, 50, 84)
    s.oval(STEEL, 50, 17, 11)
    s.oval("#00000000", 50, 17, 5)
    s.stroke(WOOD, 8, 31, 36, 69, 36)
    s.stroke(STEEL, 9, 17, 64, 24, 87, 76, 87, 83, 64)
    for side in (-1, 1):
        s.shape(STEEL, 50 + side * 37, 50, 50 + side * 43, 72, 50 + side * 21, 67)


def heart(s: Sheet) -> None:
    s.shape(RED, 50, 92, 50, 92, 2, 50, 10, 8, 44, 12, 50, 30, 50, 30, 56, 12, 90, 8, 98, 50, soft=True)
    s.stroke("#ffb0a8", 6, 21, 38, 22, 25, 32, 23)


def bolt(s: Sheet) -> None:
    s.shape(GOLD, 62, 4, 20, 56, 45, 56, 36, 96, 82, 40, 55, 40)
    s.shape("#fff0b8", 62, 4, 20, 56, 31, 56)


def lighthouse(s: Sheet) -> None:
    for side in (-1, 1):
        s.shape("#ffe9a070", 50, 25, 50 + side * 48, 10, 50 + side * 48, 40)
    s.shape(CREAM, 40, 34, 60, 34, 66, 88, 34, 88)
    s.shape(RED, 38.6, 46, 61.4, 46, 62.7, 58, 37.3, 58)
    s.shape(RED, 36, 70, 64, 70, 65.2, 81, 34.8, 81)
    s.shape(GOLD, 42, 18, 58, 18, 58, 33, 42, 33)
    s.shape(RED, 37, 19, 50, 5, 63, 19)
    s.stroke(BARK, 4, 37, 34, 63, 34)
    s.stroke("#8795b5", 9, 24, 91, 50, 87, 76, 91)


def coin(s: Sheet) -> None:
    s.oval("#d9962e", 50, 50, 42)
    s.oval(GOLD, 50, 50, 33)
    s.shape("#d9962e", 50, 28, 65, 50, 50, 72, 35, 50)


def cove(s: Sheet) -> None:
    s.stroke(WOOD, 7, 52, 80, 58, 52, 48, 28, end=4)
    for x, y in ((14, 40), (22, 12), (72, 8), (86, 36)):
        s.stroke(GREEN, 12, 48, 28, (48 + x) / 2, min(y, 28) - 7, x, y, end=2)
    s.shape("#f0d9ae", 6, 92, 6, 92, 30, 74, 70, 74, 94, 92, 94, 92, soft=True)


def scaled(painter: Callable[[Sheet], None], side: int) -> Image.Image:
    sheet = Sheet()
    painter(sheet)
    return sheet.image.resize((side, side), Image.Resampling.BOX)


def frame(s: Sheet) -> None:
    """It is grey, for each card to tint."""
    s.draw.rounded_rectangle((0, 0, 100 * ZOOM - 1, 100 * ZOOM - 1), 14 * ZOOM, "#ffffff")
    s.draw.rounded_rectangle((6 * ZOOM, 6 * ZOOM, 94 * ZOOM - 1, 94 * ZOOM - 1), 9 * ZOOM, "#4c4c5c")


def sky() -> Image.Image:
    stops = Image.new("RGB", (1, 6))
    for y, colour in enumerate(((20, 24, 62), (42, 42, 96), (104, 66, 122), (224, 124, 116), (255, 196, 136),
                                (255, 196, 136))):
        stops.putpixel((0, y), colour)
    return stops.resize((4, 256), Image.Resampling.BICUBIC)


def save(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    sizes = {boat: 320, jelly: 192, crab: 192, eel: 192, kraken: 320, frame: 64}
    for painter in (*sizes, harpoon, shield, cannon, net, wind, anchor, heart, bolt, lighthouse, coin, cove):
        scaled(painter, sizes.get(painter, 128)).save(folder / f"{painter.__name__}.png", optimize=True)
    sky().save(folder / "sky.png")
