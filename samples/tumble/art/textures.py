"""Each texture is a function from a point of the unit square to a colour. All but the crate and the icon repeat."""

import math
import random
from collections.abc import Callable
from pathlib import Path

from PIL import Image

Shade = tuple[float, ...]  # Red, green, blue and alpha, up to 255.


def rgb(code: int, shade: float = 1.0) -> Shade:
    return tuple(min(255, part * shade) for part in code.to_bytes(3, "big")) + (255,)


def chance(*key: float) -> float:
    return random.Random(repr(key)).random()


def grass(u: float, v: float) -> Shade:
    return rgb(0x7DBE55 if (u < 0.5) == (v < 0.5) else 0x72B34E)


def sand(u: float, v: float) -> Shade:
    x, y = u * 2 % 1, v * 2 % 1
    edge = min(x, 1 - x, y, 1 - y)
    return rgb(0xC4A977) if edge < 0.025 else rgb(0xE6D09C, 0.96 + 0.07 * chance(int(u * 2), int(v * 2)))


def cliff(u: float, v: float) -> Shade:
    band = int((v + 0.02 * math.sin(u * math.tau * 2) + 0.012 * math.sin(u * math.tau * 3 + 1)) % 1 * 5)
    return rgb((0xB98457, 0xA8744B, 0xC39263, 0xAE7A50, 0x9C6A46)[band])


def stone(u: float, v: float) -> Shade:
    row = int(v * 4)
    along = (u * 2 + row % 2 / 2) % 2
    x, y = along % 1 / 2, v * 4 % 1 / 4
    if min(x, 0.5 - x, y, 0.25 - y) < 0.009:
        return rgb(0x8E8B9C)
    return rgb(0xC2BFCB, 0.92 + 0.12 * chance(row, int(along)))


def planks(u: float, v: float) -> Shade:
    board, y = divmod(v * 4, 1)
    grain = 0.02 * math.sin(y * 19 + 2 * math.sin((u + chance(board)) * math.tau))
    return rgb(0x7A5030) if min(y, 1 - y) < 0.04 else rgb(0xC48F55, 0.92 + 0.12 * chance(board, 1) + grain)


def crate(u: float, v: float) -> Shade:
    edge, brace = min(u, 1 - u, v, 1 - v), abs(u - v)
    if edge < 0.12 or brace < 0.085:
        nail = abs(min(u, 1 - u) - 0.06) < 0.016 and abs(min(v, 1 - v) - 0.06) < 0.016
        return rgb(0x6B4A30) if nail or edge < 0.012 else rgb(0xE3B06C)
    return rgb(0x7A5030) if edge < 0.138 or brace < 0.108 else planks(v, u)


def ball(u: float, v: float) -> Shade:
    if min(v, 1 - v) < 0.09:
        return rgb(0xFFFFFF)
    return rgb((0xF0524A, 0xFFFFFF, 0xFFC83D, 0xFFFFFF, 0x3F9BEA, 0xFFFFFF)[int(u * 6)])


def stripes(u: float, v: float) -> Shade:
    return rgb(0xF0524A if (u + v) % 1 < 0.5 else 0xFFF6E6)


def gem_icon(u: float, v: float) -> Shade:
    x, y = int(u * 11) - 5, int(v * 11) - 5
    if abs(x) + abs(y) > 5:
        return (0, 0, 0, 0)
    if abs(x) + abs(y) == 5:
        return rgb(0x1B2440)
    return rgb((0xFFD0F0, 0xFF6FC8, 0xFF6FC8, 0xC93C9B)[(x > 0) + 2 * (y > 0)])


def texture(paint: Callable[[float, float], Shade], side: int) -> Image.Image:
    """Each pixel is the average of four points."""

    def pixel(x: int, y: int) -> bytes:
        samples = [paint((x + dx) / side, (y + dy) / side) for dx in (0.25, 0.75) for dy in (0.25, 0.75)]
        return bytes(round(sum(parts) / 4) for parts in zip(*samples))

    return Image.frombytes("RGBA", (side, side), b"".join(pixel(x, y) for y in range(side) for x in range(side)))


def save_all(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for paint in (grass, sand, cliff, stone, planks, crate, ball, stripes):
        texture(paint, 128).save(folder / f"{paint.__name__}.png")
    texture(gem_icon, 11).save(folder / "gem_icon.png")
