"""The course, in tiles. A thing's cell is the one that it stands in."""

import random
from dataclasses import dataclass, field

from tiles import DOWN, DOWN_HIGH, DOWN_LOW, GROUND, LADDER, ONE_WAY, SPIKES, UP, UP_HIGH, UP_LOW

# For each letter of a skyline: its tile, and by how many rows the ground rises before it and falls after it.
STEPS = {
    "_": (GROUND, 0, 0),
    "U": (UP, 1, 0),
    "D": (DOWN, 0, 1),
    "a": (UP_LOW, 1, 0),
    "b": (UP_HIGH, 0, 0),
    "c": (DOWN_HIGH, 0, 0),
    "d": (DOWN_LOW, 0, 1),
}


@dataclass
class Level:
    width: int
    height: int
    walls: dict = field(default_factory=dict)
    cliffs: dict = field(default_factory=dict)
    scenery: list = field(default_factory=list)
    things: list = field(default_factory=list)

    def land(self, left, top, skyline):
        for x, letter in enumerate(skyline, left):
            value, rise, fall = STEPS[letter]
            top -= rise
            self.fill(self.walls, GROUND, x, top, 1, self.height - top)
            self.walls[x, top] = value
            top += fall

    def island(self, left, top, depths):
        for x, depth in enumerate(depths, left):
            self.fill(self.walls, GROUND, x, top, 1, depth)

    def fill(self, layer, value, left, top, width=1, height=1):
        layer.update({(x, y): value for x in range(left, left + width) for y in range(top, top + height)})

    def put(self, kind, x, y, **fields):
        self.things.append((kind, x, y, fields))

    def coins(self, left, *rows):
        for x, y in enumerate(rows, left):
            self.put("Coin", x, y)

    def plant(self, name, *cells):
        self.scenery += [(name, x, y) for x, y in cells]

    def sow(self):
        """Grass and flowers on about half of the level ground."""
        chance = random.Random(2)
        taken = {(x, y) for _, x, y, _ in self.things} | {(x, y) for name, x, y in self.scenery if name == "arrow"}
        for (x, y), value in sorted(self.walls.items()):
            if value == GROUND and (x, y - 1) not in self.walls.keys() | taken and chance.random() < 0.55:
                self.plant(chance.choice("grass grass grass reeds reeds daisy daisy poppy stone".split()), (x, y - 1))


def course():
    level = Level(158, 20)

    # The meadow: running, slopes, and a snail to jump on.
    level.land(0, 15, "__________ab__U____D_cd______")
    level.put("Player", 5, 14)
    level.put("Hint", 7, 14, text="Run and jump", action="jump")
    level.coins(15, 11, 10, 10, 11)
    level.put("Snail", 27, 14, path=[(23, 14)])
    level.coins(29, 12, 11, 12)
    level.plant("tree", (0, 14), (23, 14))
    level.plant("bush", (8, 14), (16, 12))
    level.plant("mushroom", (3, 14), (27, 14))

    # Under the cliff: spikes, planks and a ladder.
    level.land(32, 15, "________________")
    level.fill(level.walls, SPIKES, 36, 14, 2)
    level.fill(level.cliffs, 1, 39, 11, 9, 5)
    level.fill(level.cliffs, 1, 42, 9, 7, 7)
    level.fill(level.walls, ONE_WAY, 39, 12, 3)
    level.fill(level.walls, LADDER, 47, 8, 1, 7)
    level.coins(39, 10, 10, 10)
    level.put("Snail", 45, 14, path=[(40, 14)])
    level.plant("bush", (33, 14))

    # The heights: a gap that needs the dash, and a burr at the foot of the hill.
    level.land(48, 8, "___________")
    level.put("Checkpoint", 49, 7, name="heights")
    level.put("Hint", 57, 7, text="Jump, then dash", action="tool")
    level.coins(60, 4, 4, 4, 4)
    level.plant("tree", (50, 7))
    level.plant("arrow", (57, 7))
    level.land(65, 8, "____DDD_________")
    level.coins(75, 8, 7, 8)
    level.put("Burr", 78, 10, path=[(73, 10)])
    level.plant("bush", (66, 7))
    level.plant("mushroom", (79, 10))

    # Over the clouds: a raft, bees and floating islands.
    level.put("Platform", 83, 11, path=[(92, 11)])
    level.coins(86, 9, 8, 8, 9)
    level.put("Bee", 90, 5, path=[(90, 9)])
    level.land(95, 11, "_______")
    level.put("Checkpoint", 96, 10, name="clouds")
    level.plant("tree", (98, 10))
    level.island(104, 12, (2, 3, 2))
    level.island(110, 13, (1, 2, 3, 2, 1))
    level.coins(104, 10, 10, 10)
    level.put("Snail", 114, 12, path=[(111, 12)])
    level.put("Bee", 108, 7, path=[(114, 7)])
    level.plant("bush", (111, 12))

    # The last climb, by plank and lift.
    level.land(117, 15, "_____________")
    level.fill(level.cliffs, 1, 120, 11, 10, 5)
    level.fill(level.cliffs, 1, 123, 8, 8, 8)
    level.fill(level.walls, SPIKES, 121, 14, 9)
    level.fill(level.walls, ONE_WAY, 120, 13, 3)
    level.fill(level.walls, ONE_WAY, 123, 11, 3)
    level.put("Platform", 128, 11, path=[(128, 6)])
    level.coins(123, 9, 9, 9)
    level.land(130, 6, "______")
    level.put("Checkpoint", 131, 5, name="summit")
    level.plant("arrow", (134, 5))
    level.coins(137, 2, 2, 2, 2)

    # The summit.
    level.land(142, 7, "____ab__________")
    level.put("Goal", 151, 5)
    level.plant("tree", (153, 5))
    level.plant("bush", (143, 6), (148, 5))

    level.sow()
    return level
