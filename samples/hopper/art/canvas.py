"""The game's one palette, and a picture whose pixels are its letters."""

import sys
from collections.abc import Iterable
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "art"))

import pixel_art

ASSETS = Path(__file__).resolve().parent.parent / "assets"

Circle = tuple[float, float, float]  # x, y and radius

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


class Canvas(pixel_art.Canvas, palette={letter: f"{code:06x}" for letter, code in PALETTE.items()}):
    pass


def puffs(canvas: Canvas, circles: Iterable[Circle], shades: str) -> Canvas:
    """Overlapping balls, lit from the upper left, as of a cloud or a tree. Shades go dark to light."""
    for cx, cy, radius in circles:
        for y in range(int(cy - radius), int(cy + radius) + 1):
            for x in range(int(cx - radius), int(cx + radius) + 1):
                dx, dy = (x + 0.5 - cx) / radius, (y + 0.5 - cy) / radius
                if dx * dx + dy * dy <= 1:
                    light = 1 - ((dx + 0.3) ** 2 + (dy + 0.55) ** 2) ** 0.5 / 1.55
                    canvas.dot(x, y, shades[max(0, min(len(shades) - 1, int(light * len(shades))))])
    return canvas


def write(name: str, data: bytes) -> None:
    path = ASSETS / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
