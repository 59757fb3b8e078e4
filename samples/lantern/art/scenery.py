"""Trees, buildings and other things of several tiles."""

import math

from picture import Picture, dither, noise, read_grids

GRIDS = read_grids("scenery")
THINGS = read_grids("things")


def foliage(picture, clumps, ramp):
    """Leafy balls, from the back to the front. The ramp has four colours, from dark to light."""
    for middle_x, middle_y, radius in clumps:
        ball = Picture(picture.width, picture.height).oval(middle_x, middle_y, radius, radius * 0.9, ramp)
        darker = dict(zip(ramp[1:], ramp))

        def leaf(x, y):
            colour = ball.at(x, y)
            scallop = y % 3 == (x // 2 % 2) and noise((x + y // 3 * 2) // 4, y // 3) < 0.45
            return darker.get(colour, colour) if scallop else colour

        picture.stamp(Picture.painted(picture.width, picture.height, leaf))
    return picture


def tree(ramp):
    picture = Picture(32, 48)
    picture.box(13, 30, 6, 13, lambda x, y: "u" if y < 7 else "tUUUuu"[x] if noise(x, y // 2) < 0.85 else "u")
    picture.box(11, 42, 10, 2, lambda x, y: "UtUUuUUuuu"[x] if y or 0 < x < 9 else None)
    clumps = ((16, 28, 9), (8, 27, 7), (24, 27, 7), (23, 19, 8), (9, 19, 8), (16, 13, 9), (15, 22, 8))
    return foliage(picture, clumps, ramp).outlined().shadowed(14, 5)


def bush():
    clumps = ((11, 10, 4), (5, 10, 4), (8, 6, 5), (8, 10, 4.5))
    return (
        foliage(Picture(16, 16), clumps, "geEE").dot(5, 6, "R").dot(10, 9, "R").dot(6, 11, "R").outlined().shadowed(8)
    )


def window():
    def colour(x, y):
        if y == 11:
            return "t"
        if x in (0, 10) or y in (0, 10):
            return "u"
        return "U" if x == 5 or y == 5 else "Y" if x % 5 + y % 5 < 4 else "y" if y < 8 else "o"

    picture = Picture(11, 15).box(0, 0, 11, 12, colour).box(0, 12, 11, 2, "U").box(1, 14, 9, 1, "T")
    return picture.box(0, 10, 11, 2, lambda x, y: ("eReEieeReEe", "geggeeggegg")[y][x])


def house(roof):
    """Five tiles square. `roof` is three colours from dark to light."""
    picture = Picture(80, 80)
    picture.box(5, 44, 70, 33, lambda x, y: "t" if y < 4 else "T" if y < 7 or noise(x // 2, y) < 0.04 else "f")
    picture.box(
        5, 71, 70, 6, lambda x, y: "d" if y % 3 == 2 or (x + y // 3 * 4) % 7 == 0 else "S" if y % 3 == 0 else "s"
    )
    picture.box(5, 69, 70, 2, lambda x, y: "Uu"[y])
    for left in (5, 28, 49, 72):
        picture.box(left, 44, 3, 26, lambda x, y: "UUu"[x] if y > 3 else "u")
    picture.stamp(window(), 12, 52).stamp(window(), 57, 52)
    picture.oval(40, 60, 8, 7, "u").box(32, 60, 16, 17, "u")
    door = Picture(16, 24).oval(8, 7, 6.5, 5.5, "t").box(2, 7, 12, 15, "t")
    door.paint(lambda x, y: ("d" if y in (8, 17) else "U" if x % 4 == 1 else None) if door.at(x, y) == "t" else None)
    picture.stamp(door.box(11, 12, 2, 2, "y").box(0, 22, 16, 2, lambda x, y: "lS"[y]), 32, 53)

    def shingle(x, y):
        inset = max(0, 6 - y // 5)
        if not inset <= x < 78 - inset:
            return None
        if y > 36:
            return "U" if y == 37 else "u"
        if y < 3:
            return roof[2 - y]
        column = x + y // 5 % 2 * 3
        if y % 5 == 2 or (y % 5 == 1 and column % 6 == 0) or x in (inset, 77 - inset):
            return roof[0]
        lit = y % 5 == 4 and column % 6 > 1 and noise(column // 6, y // 5) < 0.9 - y / 45
        return roof[2] if lit or (y % 5 == 0 and column % 6 in (2, 3) and y < 18) else roof[1]

    picture.box(1, 7, 78, 39, shingle)
    picture.box(56, 3, 9, 14, lambda x, y: "d" if y % 4 == 3 or x > 6 or (x + y // 4 * 2) % 5 == 4 else "S")
    picture.box(55, 1, 11, 3, lambda x, y: "k" if y == 0 and 1 < x < 9 else "l" if y < 2 else "s").box(
        56, 17, 10, 2, roof[0]
    )
    picture.oval(24, 29, 6, 6, "u").oval(24, 29, 4, 4, "oyY").box(24, 25, 1, 8, "U").box(20, 29, 8, 1, "U")
    return Picture(80, 80).box(5, 70, 74, 10, "=").stamp(picture.outlined())


def masonry(x, y, ramp="dsS"):
    column = x + y // 6 % 2 * 6
    if y % 6 == 5 or column % 12 == 11:
        return ramp[0]
    return ramp[2] if y % 6 == 0 or column % 12 == 0 else ramp[1]


def crypt():
    """Six tiles by four, with a way in of two."""
    half = Picture(48, 64).box(3, 22, 45, 41, masonry)
    half.box(
        1, 2, 47, 22, lambda x, y: None if (gap := y - (46 - x) * 0.36) < 0 else "lSSd"[int(gap)] if gap < 4 else "s"
    )
    half.box(1, 22, 47, 5, lambda x, y: "lSSdK"[y] if y != 2 or x % 3 else "s")
    for left in (5, 21):
        half.box(left, 27, 7, 36, lambda x, y: "SlSlSsd"[x])
        for top in (27, 59):
            half.box(left - 1, top, 9, 4, lambda x, y: "lSSd"[y])
    half.oval(48, 44, 18, 15, "S").box(30, 44, 18, 19, "S").oval(48, 44, 15, 12, "k").box(33, 44, 15, 19, "k")
    half.box(33, 52, 15, 12, lambda x, y: "kKkkdKKKsddS"[y])
    picture = half.doubled().stamp(GRIDS["statue"][0].cut(0, 0, 16, 14).recoloured("Rr", "yo").outlined("d"), 40, 7)
    foliage(picture, ((7, 23, 5), (13, 19, 4), (5, 31, 3), (88, 57, 5), (82, 60, 3), (74, 17, 4), (79, 20, 3)), "GgeE")
    return picture.outlined()


def great_lantern(flicker=None):
    """The village's beacon, 48 by 72: cold, or one moment of its flame."""
    half = Picture(24, 72)
    half.box(2, 56, 22, 13, lambda x, y: "l" if y == 0 else "S" if y < 7 else masonry(x, y - 7))
    half.box(9, 50, 15, 10, lambda x, y: "l" if y < 5 else masonry(x + 3, y - 5))
    half.box(18, 39, 6, 14, lambda x, y: "d" if y < 2 else "sSllSS"[x]).box(16, 51, 8, 2, "s")
    half.box(11, 36, 13, 4, lambda x, y: "yotU"[y] if x >= y * 2 - 2 else None)
    half.box(
        11, 16, 13, 20, lambda x, y: "t" if x == y // 10 else "U" if x in (1, 2, 5) else "N" if x > y // 10 else None
    )
    half.box(
        5,
        6,
        19,
        11,
        lambda x, y: None
        if x < 17 - y * y / 4.8
        else "y"
        if y == 9
        else "U"
        if y == 10
        else "Rrrm"[(18 - x) * 9 // (y + 3) % 4],
    )
    picture = half.oval(24, 4, 2.5, 3, "oy").doubled()
    if flicker is None:
        picture.paint(lambda x, y: "b" if picture.at(x, y) == "N" and (x + y) % 23 in (0, 1, 4) else None)
    else:
        picture.paint(
            lambda x, y: dither("wYyo", math.hypot(x - 23.5, y - 28) / 13, x, y) if picture.at(x, y) == "N" else None
        )
        picture.stamp(THINGS["flame"][flicker].recoloured("RoyY", "oYww").resized(16, 16), 16, 20)
    return picture.outlined().shadowed(24, 5)


def fence(left, right):
    picture = Picture(16, 16)
    for top in (5, 9):
        picture.box(0 if left else 8, top, 8 * (left + right), 2, lambda x, y: "tU"[y])
    picture.box(6, 2, 4, 12, lambda x, y: "T" if y < 2 else "TttU"[x])
    return picture.outlined("u").shadowed(4, 1.5)


def planks():
    return Picture.painted(
        16,
        16,
        lambda x, y: "u"
        if x % 4 == 3 or y == 15
        else "U"
        if y in (1, 12, 14) and (x % 4 == 1 or y == 14)
        else "T"
        if x % 4 == 0
        else "t",
    )


def soil():
    return Picture.painted(
        16, 16, lambda x, y: "u" if y % 4 == 3 and noise(x, y) < 0.8 else "t" if noise(x, y) < 0.05 else "U"
    )


def stairs():
    return Picture.painted(16, 16, lambda x, y: "lSSd"[y % 4])


def standing(grid, width=16, height=16):
    """A grid with its outline and shadow."""
    return grid.standing(width, height).moved(0, -2).outlined().shadowed(7)
