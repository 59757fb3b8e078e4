"""Ground that joins up with its neighbours. A painter gives the colour of one pixel of one tile."""

import math
from functools import cache

from picture import Picture, dither, noise

SIZE = 16
# In the order of Tiled's terrain sets: clockwise from the top.
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


def tidied(mask):
    """A corner neighbour only matters between two side neighbours, which leaves 47 kinds of tile."""
    for corner in (1, 3, 5, 7):
        if not (mask >> corner - 1 & 1 and mask >> (corner + 1) % 8 & 1):
            mask &= ~(1 << corner)
    return mask


MASKS = sorted({tidied(mask) for mask in range(256)})


@cache
def depth(mask, x, y, rounding):
    """How many pixels inside its patch a pixel is, with outer corners rounded, or square if `rounding` is 0."""
    gaps = {}
    for bit, (right, down) in enumerate(AROUND):
        if not mask >> bit & 1:
            across = (0, SIZE - 0.5 - x, x + 0.5)[right]
            along = (0, SIZE - 0.5 - y, y + 0.5)[down]
            if right and down:
                gaps[right, down] = math.hypot(across, along) if rounding else max(across, along)
            else:
                gaps[right, down] = across + along
    nearest = min(gaps.values(), default=SIZE)
    for right in (-1, 1):
        for down in (-1, 1):
            across, along = gaps.get((right, 0), SIZE), gaps.get((0, down), SIZE)
            if max(across, along) < rounding:
                nearest = min(nearest, rounding - math.hypot(rounding - across, rounding - along))
    return nearest


def below_edge(mask, x, y, rounding, inset, limit):
    """How far a pixel is below the patch's far edge, where a bank shows its face; None past `limit`."""
    return next((i for i in range(limit) if depth(mask, x, y - i - 1, rounding) < inset), None)


def ragged(x, y):
    return noise(x // 2, y // 2, 5) * 1.6


def path(mask, x, y, variant):
    inside = depth(mask, x, y, 9) - ragged(x, y)
    if inside < 1:
        return "g" if inside > 0.1 else "."
    if inside < 2:
        return "U" if below_edge(mask, x, y, 9, 2, 2) is not None else "t"
    if noise(x // 2, y, variant, 1) < 0.035:
        return "t"
    return "f" if noise(x, y, variant, 2) < 0.012 else "T" if inside > 3.2 or (x + y) % 2 else "t"


def cobbles(mask, x, y, variant):
    row = y // 4
    column = (x + row % 2 * 4) % SIZE
    if depth(mask, x, y, 7) < 1:
        return "g" if depth(mask, x, y, 7) > 0 else "."
    if depth(mask, x, y, 7) < 3:
        return "s" if (x + y) % 8 == 0 else "l" if depth(mask, x, y, 7) < 2 else "S"
    if y % 4 == 3 or column % 8 == 7 or depth(mask, x, y, 7) < 4:
        return "e" if noise(x // 2, y, variant) < 0.07 else "s"
    return "l" if y % 4 == 0 and column % 8 < 3 and noise(column // 8, row, variant) < 0.4 else "S"


def thicket(mask, x, y, variant):
    inside = depth(mask, x, y, 9) - ragged(x, y) * 2
    return dither(".gG", inside / 7, x, y) if inside > 0 else "."


def ripples(x, y, moment, ramp):
    for left, top, phase in ((2, 3, 0), (10, 8, 2), (4, 13, 1)):
        reach = (2, 3, 4, 3)[(moment + phase) % 4]
        start = left + (0, 0, 0, 2)[(moment + phase) % 4]
        if y == top and start <= x < start + reach:
            return ramp[2] if reach == 4 and start < x < start + 3 else ramp[1]
    return ramp[0]


def pond(mask, x, y, variant):
    inside = depth(mask, x, y, 10)
    if inside < 1.5:
        return "g" if inside > 0.4 else "."
    bank = below_edge(mask, x, y, 10, 1.5, 6)
    if bank is not None:
        return ("U", "U" if noise(x, 3) < 0.6 else "u", "u", "C", "b", "b")[bank]
    return "u" if inside < 2.4 else "c" if inside < 3.4 else ripples(x, y, variant, "BcC")


def pool(mask, x, y, variant):
    if depth(mask, x, y, 0) < 1:
        return "S"
    bank = below_edge(mask, x, y, 0, 1, 7)
    if bank is not None:
        return ("d", "d" if x % 8 else "K", "K", "c", "N", "N", "N" if (x + y) % 2 else "b")[bank]
    return "K" if depth(mask, x, y, 0) < 2 else "B" if depth(mask, x, y, 0) < 3 else ripples(x, y, variant, "bBc")


def pit(mask, x, y, variant):
    if depth(mask, x, y, 0) < 1:
        return "S"
    drop = below_edge(mask, x, y, 0, 1, 13)
    if drop is not None and drop % 4 != 3 and (x + drop // 4 * 4) % 8 != 7:
        return dither("dKk", drop / 13, x, y)
    return "K" if depth(mask, x, y, 0) < 2 else "k"


def ice(mask, x, y, variant):
    inside = depth(mask, x, y, 6) - ragged(x, y) / 2
    if inside < 1:
        return "C" if inside > -0.2 else "."
    if x == 15 or y == 15:
        return "B" if (x + y) % 2 else "c"
    glint = (x + y - variant * 3) % 32
    return "C" if glint in (9, 10, 13) and 1 < x < 12 and 1 < y < 12 and variant % 2 == 0 else "c"


def wall_top(mask, x, y, variant):
    inside = depth(mask, x, y, 0)
    if inside > 9:
        return "K" if noise(x // 2, y, variant) < 0.04 else "k"
    along = x if depth(mask, x, y - 1, 0) != depth(mask, x, y + 1, 0) else y
    ramp = "kSssssddK" if along % 8 == 7 else "klSSSSsdK"
    return ramp[int(inside)]


def carpet(mask, x, y, variant):
    inside = depth(mask, x, y, 0)
    if inside < 6:
        return ".KGtGG"[int(inside)]
    return "g" if abs(x % 8 - 3.5) + abs(y % 8 - 3.5) == 2 else "G"


def tile(painter, mask, variant=0):
    return Picture.painted(SIZE, SIZE, lambda x, y: painter(mask, x, y, variant))


def flagstone(variant):
    """0 to 2 are whole, 3 and 4 are cracked, 5 is quartered, 6 is mossy and 7 is carved."""
    period = 8 if variant == 5 else SIZE

    def colour(x, y):
        if x % period == period - 1 or y % period == period - 1:
            return "g" if variant == 6 and noise(x // 2, y // 2) < 0.6 else "d"
        if (x % period, y % period) in ((0, 0), (period - 2, period - 2), (0, period - 2), (period - 2, 0)):
            return "d"
        if variant in (3, 4) and y < 9 and x == variant * 5 - 11 + (0, 0, 1, 1, 0, 1, 2, 3, 3)[y]:
            return "d"
        if variant == 6 and x + y > 18 and noise(x, y) < (x + y - 18) / 12:
            return "g" if noise(y, x) < 0.7 else "e"
        if variant == 7 and abs(x - 7) + abs(y - 7) in (1, 5):
            return "d" if y <= 7 else "S"
        if y % period == 0 and x % period < 3 + variant % 3:
            return "S"
        return "d" if noise(x, y, variant) < 0.012 else "s"

    return Picture.painted(SIZE, SIZE, colour)


def wall_face(variant):
    def colour(x, y):
        row = y // 5
        column = (x + row % 2 * 4) % SIZE
        if y == 15:
            return "k"
        if y % 5 == 4 or column % 8 == 7 or y == 0:
            return "G" if variant == 2 and y > 6 else "K"
        if variant == 2 and y > 8 and noise(x, y) < 0.3:
            return "g"
        return "s" if y % 5 == (row == 0) and column % 8 < 6 - 3 * noise(column // 8, row, variant) else "d"

    return Picture.painted(SIZE, SIZE, colour)
