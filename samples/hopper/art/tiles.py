"""The tileset, and the rules by which LDtk lays it over what is painted on the IntGrid layers."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product

from canvas import ASSETS, Canvas, Circle, puffs

Cells = dict[tuple[int, int], int]  # Values or tiles, by offset.

SIZE = 16
COLUMNS = 16

# The values of the layer Walls. Their names are what the map loader knows them by.
GROUND, ONE_WAY, LADDER, SPIKES, UP, DOWN, UP_LOW, UP_HIGH, DOWN_HIGH, DOWN_LOW = range(1, 11)
VALUE_NAMES = "ground one_way ladder spikes slope_up slope_down slope_0_50 slope_50_100 slope_100_50 slope_50_0".split()
SLOPES = {UP: (0, 1), DOWN: (1, 0), UP_LOW: (0, 0.5), UP_HIGH: (0.5, 1), DOWN_HIGH: (1, 0.5), DOWN_LOW: (0.5, 0)}
# In a rule, LDtk's number for any value of the first group, which is ground and slopes. A negative number is "not".
EARTH = 2000

SIDES = [(0, -1), (1, 0), (0, 1), (-1, 0)]
CORNERS = [(-1, -1), (1, -1), (1, 1), (-1, 1)]


@dataclass
class Rule:
    """A cell gets one of the tiles if it and its neighbours, by offset, hold these values."""

    pattern: Cells
    tiles: list[int]


@dataclass
class Tileset:
    pictures: list[Canvas] = field(default_factory=list)
    walls: list[Rule] = field(default_factory=list)
    cliffs: list[Rule] = field(default_factory=list)
    scenery: dict[str, Cells] = field(default_factory=dict)  # by name, from the bottom left cell

    def add(self, picture: Canvas) -> int:
        self.pictures.append(picture)
        return len(self.pictures) - 1

    def add_scenery(self, name: str, picture: Canvas) -> None:
        """Blocks begin on a new row and keep their shape, so that they can be picked as one stamp in the editor."""
        across, down = picture.width // SIZE, picture.height // SIZE
        if down > 1 or len(self.pictures) % COLUMNS + across > COLUMNS:
            self.pictures += [Canvas(SIZE, SIZE)] * (-len(self.pictures) % COLUMNS)
        first, self.scenery[name] = len(self.pictures), {}
        self.pictures += [Canvas(SIZE, SIZE)] * ((down - 1) * COLUMNS + across)
        for x, y in product(range(across), range(down)):
            self.pictures[first + y * COLUMNS + x] = Canvas(SIZE, SIZE).stamp(picture, -x * SIZE, -y * SIZE)
            self.scenery[name][x, y - down + 1] = first + y * COLUMNS + x

    def image(self) -> Canvas:
        sheet = Canvas(COLUMNS * SIZE, math.ceil(len(self.pictures) / COLUMNS) * SIZE)
        for index, picture in enumerate(self.pictures):
            sheet.stamp(picture, index % COLUMNS * SIZE, index // COLUMNS * SIZE)
        return sheet


COBBLES = Canvas.of("""
    4443233344432334  4433234443332344  3332234433322333  2222223333222222  2344322222234432  3444332344234333
    3443332443323332  2333322333322222  2222222233223443  4323444322234443  3324443332234333  3223433332223332
    2222333322222222  3432222223443223  4443223234433234  4433222223332234""")
FRINGE = [5, 6, 7, 7, 6, 5, 5, 6, 6, 5, 4, 5, 7, 8, 7, 5]


def earth(cells: Cells) -> Canvas:
    """The middle tile of `cells`, which maps offsets to ground or a slope: turf on top and cobbles along the edges."""

    def solid(x: int, y: int) -> bool:
        value = cells.get((x // SIZE, y // SIZE))
        if value in SLOPES:
            left, right = SLOPES[value]
            return SIZE - y % SIZE - 0.5 <= (left + (right - left) * (x % SIZE + 0.5) / SIZE) * SIZE
        return value is not None

    air = [(x, y) for x in range(-15, 31) for y in range(-15, 31) if not solid(x, y)]

    def color(x: int, y: int) -> str | None:
        open_sides = [not solid(x + dx, y + dy) for dx, dy in SIDES]
        if not solid(x, y) or (cells[0, 0] == GROUND and sum(open_sides) > 1):
            return None
        depth = next((d for d in range(12) if not solid(x, y - d - 1)), 99)
        if depth < FRINGE[x]:
            return "d" if depth == 0 or any(open_sides) else "e" if depth == FRINGE[x] - 1 else "mlgggggg"[depth - 1]
        if any(open_sides):
            return "k"
        if depth == FRINGE[x]:
            return "1"
        inside = min((math.hypot(x - ax, (y - ay) * (0.6 if ay < y else 1)) for ax, ay in air), default=99)
        dimming = 0 if inside < 7 else 1 if inside < 9.5 else 2
        return str(max(2, int(COBBLES.at(x, y)) - dimming + (inside < 2.5 and depth > 9)))

    return Canvas(SIZE, SIZE).paint(color)


def add_earth(tileset: Tileset) -> None:
    everywhere = {(x, y): GROUND for x in (-1, 0, 1) for y in (-1, 0, 1)}
    for slope, (left, right) in SLOPES.items():
        # The slope as part of a long hillside, from which the tile under it is cut too.
        rising = 1 if right > left else -1
        other_half = {UP_LOW: UP_HIGH, UP_HIGH: UP_LOW, DOWN_LOW: DOWN_HIGH, DOWN_HIGH: DOWN_LOW}.get(slope, GROUND)
        hill = {(x, y): GROUND for x in (-1, 0, 1) for y in (1, 2)}
        hill[0, 0], hill[rising, 0] = slope, GROUND if max(left, right) == 1 else other_half
        if min(left, right) > 0:
            hill[-rising, 0] = other_half
        tileset.walls.append(Rule({(0, 0): slope}, [tileset.add(earth(hill))]))
        under = earth({(x, y - 1): value for (x, y), value in hill.items()})
        tileset.walls.append(Rule({(0, 0): GROUND, (0, -1): slope}, [tileset.add(under)]))

    for sides in product((False, True), repeat=4):
        joined = {side for side, there in zip(SIDES, sides) if there}
        corners = [(x, y) for x, y in CORNERS if (x, 0) in joined and (0, y) in joined]
        for filled in product((False, True), repeat=len(corners)):
            known = dict(zip(SIDES + corners, sides + filled))
            cells = {offset: GROUND for offset in everywhere if offset == (0, 0) or known.get(offset)}
            pattern = {offset: EARTH if there else -EARTH for offset, there in known.items()}
            tileset.walls.append(Rule({(0, 0): GROUND, **pattern}, [tileset.add(earth(cells))]))

    deep = tileset.walls[-1].tiles
    deep *= 5
    buried = ((".33.  3332  .11.", 3, 4), ("33....  11....  ....3.", 8, 9), (".343.  34333  33331  .111.", 7, 2))
    for stones, x, y in buried:
        deep.append(tileset.add(earth(everywhere).stamp(Canvas.of(stones), x, y)))


def add_fittings(tileset: Tileset) -> None:
    plank = Canvas.of("""kkkkkkkkkkkkkkkk  5555555355555553  4544444345444443  4444434344444343  3333333233333332
                         kkkkkkkkkkkkkkkk""")
    brace = Canvas(SIZE, SIZE).stamp(plank, 0, 0).stamp(Canvas.of("k.....  k.....  k.....  k.....  k....."), 0, 0)
    brace.stamp(Canvas.of("k43k  k43k  .kk."), 3, 6)
    tileset.walls += [
        Rule({(0, 0): ONE_WAY, (-1, 0): -ONE_WAY}, [tileset.add(brace)]),
        Rule({(0, 0): ONE_WAY, (1, 0): -ONE_WAY}, [tileset.add(brace.mirrored())]),
        Rule({(0, 0): ONE_WAY}, [tileset.add(plank)]),
    ]
    rung = ".k54kkkkkkkk54k.  .k545555555554k.  .k543333333354k.  .k54kkkkkkkk54k."
    rungs = Canvas.of(rung + "  .k54k......k54k." * 4)
    tileset.walls.append(Rule({(0, 0): LADDER}, [tileset.add(Canvas(SIZE, SIZE).stamp(rungs).stamp(rungs, 0, 8))]))
    thorn = Canvas.of("""...kk...  ..kwnk..  ..kwnk..  ..kwnk..  .kwhnNk.
                          .kwhnNk.  .khnnNk.  khnnnNNk  khnnNNNk  kNNNNNNk""")
    spikes = Canvas(SIZE, SIZE).stamp(thorn, 0, 6).stamp(thorn, 8, 6)
    tileset.walls.append(Rule({(0, 0): SPIKES}, [tileset.add(spikes)]))


def add_cliffs(tileset: Tileset) -> None:
    """Shaded rock behind the action, which nothing collides with."""
    for top, left, right in product((True, False), repeat=3):

        def color(x: int, y: int) -> str | None:
            margins = (y - 2 * math.sin(x * math.tau / SIZE) - 2, x - y // 4 % 2, SIZE - 1 - x - y // 4 % 2)
            inside = min((margin for margin, bare in zip(margins, (top, left, right)) if bare), default=SIZE)
            if inside < 2:
                return "v" if inside >= 0 else None
            return "V" if COBBLES.at(x, y) != "2" or (x // 8 + y // 8) % 2 else "u"

        pattern = {offset: -1 for offset, bare in (((0, -1), top), ((-1, 0), left), ((1, 0), right)) if bare}
        tileset.cliffs.append(Rule({(0, 0): 1, **pattern}, [tileset.add(Canvas(SIZE, SIZE).paint(color))]))


def foliage(width: int, height: int, circles: Sequence[Circle], seed: int) -> Canvas:
    leaves = puffs(Canvas(width, height), circles, "deegl")
    chance = random.Random(seed)
    for _ in range(width * height // 22):  # single leaves break up the bands
        x, y = chance.randrange(width), chance.randrange(height)
        if leaves.at(x, y) != "." and leaves.at(x + 1, y + 2) != ".":
            leaves.stamp(Canvas.of("xx  .x".replace("x", leaves.at(x, y))), x, y + 1)
    return leaves.outlined("d")


def tree() -> Canvas:
    def bark(x: int, y: int) -> str | None:
        half = 3 + max(0, y - 72) ** 2 // 14
        across = (x - 31.5 - math.sin(y / 9)) / half
        if y <= 36 or abs(across) > 1:
            return None
        return "2" if y < 53 or across > 0.5 else "4" if across < -0.4 else "3"

    crown = [(32, 15, 13), (18, 23, 12), (46, 23, 12), (11, 36, 9), (53, 36, 9)]
    crown += [(32, 28, 13), (22, 40, 10), (42, 40, 10)]
    canvas = Canvas(64, 80).paint(bark).outlined("1").stamp(foliage(64, 64, crown, 1), 0, 0)
    for x, y in ((17, 27), (39, 14), (46, 36), (28, 38)):
        canvas.stamp(Canvas.of(".rr.  rprR  rrRR  .RR."), x, y)
    return canvas


def add_scenery(tileset: Tileset) -> None:
    small = {
        "grass": "..l......  l.l...l..  g.g.l.g..  .gg.g.g.l  .egge.egg",
        "reeds": "....m..  .m..l..  .l..l.m  .l.g..l  ..gg.g.  ..eg.e.",
        "daisy": ".w.......  wyw......  .w.....w.  .g....wyw  .g.l...w.  lgg....g.  .e.....e.",
        "poppy": ".rr.  rpyr  rrrR  .RR.  ..g.  l.g.  .gg.  ..e.",
        "mushroom": "..kkkkk..  .krwrrrk.  krrrrwrRk  kwrrrrRRk  .kkc5kkk.  ..kc5k...  ..kc5k...",
        "stone": "...kkkk...  .kknhnnk..  knhnnnNNk.  knnnnNNNNk  kNnNNNNNNk",
        "arrow": """.kkkkkkkkkkkk.  k555555555554k  k544444c44443k  k54ccccccc443k  k544444c44443k  k433333333333k
                    .kkkkk32kkkkk.  .....k43k.....  .....k43k.....  .....k43k.....  .....k43k.....""",
    }
    for name, text in small.items():
        picture = Canvas.of(text)
        tileset.add_scenery(name, picture.cut(-((SIZE - picture.width) // 2), picture.height - SIZE, SIZE, SIZE))
    tileset.add_scenery("bush", foliage(32, 16, [(15, 10, 8), (7, 14, 6), (24, 13, 6.5)], 2))
    tileset.add_scenery("tree", tree())


def make() -> Tileset:
    tileset = Tileset()
    for add in (add_earth, add_fittings, add_cliffs, add_scenery):
        add(tileset)
    tileset.image().save(ASSETS / "tiles.png")
    return tileset
