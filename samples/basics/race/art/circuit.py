"""The road, the verges with their barriers, and the scenery, in which the empties `gate.N` mark the way round."""

import math
import random
from typing import Any

from modelling import Point, Shape, export, paint, place

# The middle of the road bends towards each of these in turn.
CORNERS: list[Point] = [(0, 0, -35), (0, 0, 5), (0, 0, 45), (2, 0, 85), (45, 1, 98), (78, 4, 70), (52, 5, 30),
                        (70, 3, -5), (118, 1, -5), (128, 0, -55), (85, 0, -78), (45, 0, -62), (2, 0, -80)]
STEPS = 15  # From one corner to the next.
GATE_STEPS = 5
ROAD, KERB, BARRIER = 6, 7, 11  # Metres from the middle.
LAWN = -0.3  # The height of the land round the circuit.
GRASS, MOWN, WHITE, RED, DARK = 0x6aa84f, 0x76b458, 0xf1efe8, 0xd8412f, 0x25262b


def middle(step: int) -> Point:
    """On a closed cubic B-spline."""
    corner, t = step // STEPS, step % STEPS / STEPS
    weights = (1 - t) ** 3, 3 * t ** 3 - 6 * t * t + 4, -3 * t ** 3 + 3 * t * t + 3 * t + 1, t ** 3
    x, y, z = (sum(w * CORNERS[(corner + i) % len(CORNERS)][axis] for i, w in enumerate(weights)) / 6
               for axis in range(3))
    return x, y, z


LINE = [middle(step) for step in range(len(CORNERS) * STEPS)]


def heading(step: int) -> float:
    before, after = middle(step - 1), middle(step + 1)
    return math.atan2(after[0] - before[0], after[2] - before[2])


def beside(step: int, left: float, up: float = 0) -> Point:
    x, y, z = middle(step)
    return x + left * math.cos(heading(step)), y + up, z - left * math.sin(heading(step))


def ribbon(shape: Shape, section: list[tuple[float, float]], colors: list[tuple[int, int]], run: int = 1) -> None:
    """All the way round. Each strip of the section takes its two colours by turns, for `run` steps each."""
    shape.loft([[beside(step, left, up) for left, up in section] for step in range(len(LINE) + 1)],
               lambda step, strip: paint(colors[strip][step // run % 2]), closed=False)


def make_road() -> None:
    tar, line = (0x4b4e57, 0x4b4e57), (WHITE, WHITE)
    road = Shape()
    ribbon(road, [(x, 0) for x in (-KERB, -ROAD, 0.2 - ROAD, -0.1, 0.1, ROAD - 0.2, ROAD, KERB)],
           [(RED, WHITE), line, tar, (tar[0], 0xd9d6c8), tar, line, (RED, WHITE)])
    place("road", road.mesh(smooth=True))
    export("road.glb")


def make_verges() -> None:
    verges = Shape()
    section = [(KERB, 0), (BARRIER, 0), (BARRIER, 1), (BARRIER + 0.5, 1), (BARRIER + 0.5, 0)]
    colors = [(GRASS, MOWN), (WHITE, 0x2f6fc4), (WHITE, WHITE), (WHITE, WHITE)]
    ribbon(verges, [(float(x), y) for x, y in section], colors, 3)
    ribbon(verges, [(-x, y) for x, y in reversed(section)], colors[::-1], 3)
    place("verges", verges.mesh(smooth=True))
    export("verges.glb")


def tree_meshes() -> list[Any]:
    crowns = [(0x2f6f45, [(1.4, 2.3), (3.8, 1.0), (3.8, 1.8), (6, 0.6), (6, 1.2), (8.4, 0.02)]),
              (0x4f9440, [(1.8, 0.8), (2.8, 2.3), (4.4, 2.5), (5.8, 1.5), (6.3, 0.3)]),
              (0xd9a03c, [(1.8, 0.6), (2.8, 1.8), (4.4, 1.9), (6, 1.0), (6.8, 0.2)])]
    meshes = []
    for color, profile in crowns:
        tree = Shape()
        tree.lathe([(-0.5, 0.36), (2, 0.26)], 6, lambda *_: paint(0x6b4a32))
        tree.lathe(profile, 7, lambda *_: paint(color))
        meshes.append(tree.mesh())
    return meshes


def start_line(chance: random.Random) -> Any:
    """The line, its gantry and the grandstand."""
    shape = Shape()
    for column in range(-8, 8):
        for row in range(2):
            square = paint(WHITE if (column + row) % 2 else DARK)
            shape.box((column * 0.75 + 0.375, 0, row * 0.75), (0.75, 0.04, 0.75), square)
            shape.box((column * 1.5 + 0.75, 6.4 + row * 0.9, 0), (1.5, 0.9, 0.4), square)
    for side in (-1, 1):
        shape.box((side * 12.3, 3.8, 0), (0.7, 8.2, 0.7), paint(RED))
    for tier in range(5):
        x, height = -14.5 - tier * 1.3, 1.2 + tier * 0.8
        shape.box((x, height / 2 - 0.3, 16), (1.3, height + 0.6, 28), paint(0xb9bcc4))
        for seat in chance.sample(range(30), 14):
            z, shirt = 3 + seat * 0.9, chance.choice([RED, 0x2f6fc4, 0xf5b942, WHITE])
            shape.box((x, height + 0.4, z), (0.4, 0.8, 0.55), paint(shirt))
            shape.box((x, height + 0.98, z), (0.3, 0.32, 0.3), paint(chance.choice([0xe8b890, 0x9a6844])))
    for bay in range(7):
        shape.box((-17.2, 8, 4 + bay * 4), (7.6, 0.25, 4), paint(WHITE if bay % 2 else RED))
        shape.box((-20.6, 3.8, 4 + bay * 4), (0.3, 8.2, 0.3), paint(WHITE))
    return shape.mesh()


def make_scenery() -> None:
    chance = random.Random(4)
    land = Shape()
    land.box((60, LAWN - 0.5, 10), (1400, 1, 1400), paint(GRASS))
    for side in (-1, 1):
        banks = []
        for step in range(len(LINE) + 1):
            drop = middle(step)[1] - LAWN + 0.1
            banks.append([beside(step, side * BARRIER, -0.05),
                          beside(step, side * (BARRIER + 1 + drop), -drop)][::side])
        land.loft(banks, lambda *_: paint(GRASS), closed=False)
    place("land", land.mesh(smooth=True))
    place("start", start_line(chance), LINE[0], heading(0))

    trees = tree_meshes()
    for _ in range(620):
        x, z = chance.uniform(-70, 190), chance.uniform(-135, 155)
        gap = min(math.hypot(x - point[0], z - point[2]) - point[1] for point in LINE)
        if BARRIER + 4 < gap < 50 and not (-28 < x < 0 and -5 < z < 42):
            place("tree", chance.choices(trees, [5, 4, 1])[0], (x, LAWN, z), chance.uniform(0, 6),
                  chance.uniform(0.8, 1.5))
    hill = Shape()
    hill.lathe([(0, 1), (0.22, 0.66), (0.42, 0.3), (0.5, 0.04)], 7, lambda ring,
               _: paint(0x5c8f5a if ring < 1 else 0x7d958a))
    hill_mesh = hill.mesh()
    for i in range(18):
        angle, distance = i * math.tau / 18, chance.uniform(290, 360)
        at = 60 + distance * math.cos(angle), -1.0, 10 + distance * math.sin(angle)
        place("hill", hill_mesh, at, chance.uniform(0, 6), chance.uniform(70, 135))

    for number, step in enumerate(range(0, len(LINE), GATE_STEPS)):
        place(f"gate.{number}", None, LINE[step], heading(step))
    export("scenery.glb")
