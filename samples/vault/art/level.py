"""From the south: the porch; the hall, with stairs to a gallery; and under the gallery's store room, the vault."""

from math import pi
from pathlib import Path

import bpy  # type: ignore[import]
from blender_parts import Thing, Triple, attach, block, clear, export, lamp, paint, place, tag, turned
from surfaces import laid

STOREY, ROOF, WALL = 3.6, 7.2, 0.5
FIRE = 0xFFB070


class Builder:
    def __init__(self) -> None:
        self.stone = laid("stone", 0xB8AC9C, 3, 6, (48, 48), 0.3)
        self.flags = laid("flags", 0x9A9AA0, 2, 2, (40, 40), 0.75)
        self.wood = laid("wood", 0x9A6438, 1, 8, (4, 96), 0.45)
        self.marble = paint("marble", 0xC8BCA8, 0.5)
        self.iron = paint("iron", 0x5A5A62, 0.45, 0.7)
        self.gold = paint("gold", 0xFFC844, 0.28, 0.85)
        self.red = paint("cloth", 0x8C1F2C, 0.95)
        self.embers = paint("embers", 0xFF7A28, glow=4)

    def wall(self, west: float, south: float, east: float, north: float, low: float, high: float) -> None:
        block("Wall", (west, south, low), (east, north, high), self.stone)

    def doorway(self, west: float, east: float, y: float, low: float, high: float, x: float) -> None:
        """A wall from west to east, with a gap for a door round x."""
        self.wall(west, y, x - 1, y + WALL, low, high)
        self.wall(x + 1, y, east, y + WALL, low, high)
        self.wall(x - 1, y, x + 1, y + WALL, low + 2.7, high)

    def door(self, name: str, x: float, y: float, low: float) -> Thing:
        door = block(name, (x - 1, y + 0.18, low), (x + 1, y + 0.32, low + 2.7), self.wood)
        for height in (0.4, 1.3, 2.2):
            attach(block("Band", (-1, -0.09, height), (1, 0.09, height + 0.12), self.iron), door)
        return door

    def shell(self) -> None:
        block("Floor", (-9, -1, -0.5), (9, 27, 0), self.flags, 2.5)
        block("Roof", (-9, 6, ROOF), (9, 27, ROOF + WALL), self.wood, 4)
        block("Porch roof", (-4, -1, STOREY), (4, 6, STOREY + WALL), self.wood, 4)
        self.wall(-3.5, -0.5, 3.5, 0, 0, STOREY)
        self.wall(-8.5, 26, 8.5, 26.5, 0, ROOF)
        for x in (-1, 1):
            self.wall(x * 3.25 - 0.25, 0, x * 3.25 + 0.25, 6, 0, STOREY)
            self.wall(x * 8.25 - 0.25, 6.5, x * 8.25 + 0.25, 26, 0, ROOF)
        self.doorway(-8.5, 8.5, 6, 0, ROOF, 0)
        self.doorway(-8, 8, 20, 0, STOREY, 0)
        self.doorway(-8, 8, 20, STOREY, ROOF, 5)
        block("Gallery", (-8, 16.5, STOREY - 0.3), (8, 20, STOREY), self.wood, 3)
        block("Store floor", (-8, 20.5, STOREY - 0.3), (8, 26, STOREY), self.wood, 3)
        for step in range(18):
            south = 9.3 + step * 0.4
            block("Step", (-8, south, 0), (-5.6, south + 0.4, (step + 1) * 0.2), self.flags, 2.5)

    def furnish(self) -> None:
        shaft = [(0.6, 0), (0.6, 0.3), (0.42, 0.45), (0.36, ROOF - 0.6), (0.6, ROOF - 0.3), (0.6, ROOF)]
        pillar = attach(turned("Pillar", shaft, self.marble, 16), None, (-3.2, 10, 0))
        for at in ((3.2, 10, 0), (-3.2, 15.7, 0), (3.2, 15.7, 0)):
            place("Pillar", pillar.data, at)
        post = attach(turned("Post-nocol", [(0.07, 0), (0.04, 0.2), (0.08, 0.45), (0.04, 0.95)], self.marble, 8),
                      None, (-5.5, 16.62, STOREY))
        for i in range(1, 27):
            place("Post-nocol", post.data, (-5.5 + i * 0.5, 16.62, STOREY))
        block("Rail-nocol", (-5.6, 16.5, STOREY + 0.95), (8, 16.74, STOREY + 1.05), self.wood)
        block("Rail-colonly", (-5.6, 16.5, STOREY), (8, 16.74, STOREY + 1.05))
        block("Carpet-nocol", (-1, 6.5, 0), (1, 20, 0.02), self.red)
        for x in (-5, 5):
            block("Banner-nocol", (x - 0.7, 6.5, 2.4), (x + 0.7, 6.54, 6), self.red)
        crate = block("Crate", (-0.5, -0.5, 0), (0.5, 0.5, 1), self.wood, 1.5)
        crate.location = (7, 7.6, 0)
        for east, y, z, turn in ((5.8, 7.4, 0, 0.3), (6.6, 7.5, 1, 0.6), (-2, 24.8, STOREY, 0.2),
                                 (0.4, 25.2, STOREY, 0.9)):
            place("Crate", crate.data, (east, y, z), (0, 0, turn))
        for east, y, size in ((-3, 24.5, 1.3), (3.2, 24.2, 1.1), (-5, 22.6, 0.8), (5.4, 25, 1.4), (-1.6, 25.3, 0.7)):
            heap = turned("Gold", [(1, 0), (0.75, 0.16), (0.4, 0.42), (0, 0.55)], self.gold, 9)
            heap.location, heap.scale = (east, y, 0), (size, size * 0.8, size)

    def brazier(self, at: Triple, watts: float = 110) -> None:
        bowl = [(0.25, 0), (0.06, 0.12), (0.05, 0.8), (0.3, 1), (0.33, 1.08), (0.27, 1.06)]
        stand = attach(turned("Brazier", bowl, self.iron), None, at)
        attach(turned("Embers-nocol", [(0.28, 1.04), (0.15, 1.12), (0, 1.14)], self.embers), stand)
        tag(lamp("Fire", "POINT", watts, FIRE, (at[0], at[1], at[2] + 1.55)), "fire")

    def light(self) -> None:
        for at in ((-2.3, 5.2, 0), (2.2, 19.2, 0), (7, 12, 0), (-4.5, 19.3, STOREY), (-1, 22, STOREY), (-2.4, 22, 0)):
            self.brazier(at)
        moon = lamp("Moon", "SPOT", 1500, 0x8CB0FF, (1.5, 11, ROOF - 0.2), (0.3, 0.25, 0))
        moon.data.spot_size, moon.data.spot_blend = 0.7, 0.4
        lamp("Glory", "SPOT", 160, 0xFFF0D0, (0, 23.4, STOREY - 0.4), (0.25, 0, 0)).data.spot_blend = 0.6
        bpy.context.scene["Ambient.intensity"] = 0.07

    def people(self) -> None:
        tag(place("Start", None, (0, 1.2, 0)), "player", health=5)
        words = tag(place("Words", None, (0, 2.8, 1)), "trigger", once=1,
                    text="The crown lies beyond the hall. Its key is kept upstairs.\nClick to throw fire.")
        words.scale = (3, 0.3, 1)
        shrine = turned("Shrine", [(0.35, 0), (0.16, 0.15), (0.14, 0.8), (0.42, 1), (0, 0.95)], self.marble)
        tag(attach(shrine, None, (2.2, 4.6, 0)), "checkpoint")
        tag(self.door("Hall door", 0, 6, 0), "door")
        tag(self.door("Store door", 5, 20, STOREY), "door", flag="lever")
        tag(self.door("Vault door", 0, 20, 0), "door", key="key")
        lever = block("Lever", (2.6, 19.8, STOREY + 0.9), (2.9, 20, STOREY + 1.5), self.marble)
        attach(turned("Handle", [(0.02, 0), (0.02, 0.25), (0.05, 0.3), (0, 0.35)], self.gold), lever, (0, 0, 0.3),
               (1, 0, 0))
        tag(lever, "switch", flag="lever", latches=1)

        for name, at in (("West", (-4, 18.5, 0)), ("East", (5.5, 18, 0)), ("South", (5.5, 13.5, 0))):
            place(name, None, at)
        tag(place("Sentry", None, (-2, 18.5, 0)), "guard", route="West, East", flag="sentry")
        tag(place("Sentry", None, (5.5, 15, 0)), "guard", route="South, East", flag="second sentry")
        tag(place("Captain", None, (1.5, 23.5, STOREY), (0, 0, 1)), "guard", health=5, drops="key", flag="captain")
        turret = turned("Turret", [(0.35, 0), (0.14, 0.2), (0.12, 0.9), (0.3, 1.05), (0.3, 1.35), (0, 1.5)], self.iron)
        attach(turned("Barrel", [(0.11, 0), (0.08, 0.45), (0.1, 0.5), (0.06, 0.5)], self.gold), turret, (0, 0, 1.2),
               (pi / 2, 0, 0))
        attach(turned("Eye", [(0.06, 0.48), (0, 0.53)], self.embers), turret, (0, 0, 1.2), (pi / 2, 0, 0))
        tag(attach(turret, None, (7, 18.4, STOREY), (0, 0, -pi / 2)), "enemy",
            {"SoundEmitter.sound": "sounds/hum.wav", "SoundEmitter.range": 12, "Shooter.rise": 0.45},
            ai="still", shoots="shot", health=4, drops="heart", flag="turret")

        chest = block("Chest", (-6.6, 24.8, STOREY), (-5.4, 25.6, STOREY + 0.7), self.wood, 1.5)
        for x in (-0.4, 0.4):
            attach(block("Band", (x - 0.05, -0.42, 0), (x + 0.05, 0.42, 0.72), self.gold), chest)
        tag(chest, "chest", item="coin", count=50)
        attach(turned("Plinth", [(0.5, 0), (0.3, 0.15), (0.26, 0.85), (0.4, 1), (0, 1)], self.marble), None, (0, 24, 0))
        crown = turned("Crown", [(0.17, 0), (0.19, 0.03), (0.18, 0.1), (0.16, 0.1), (0.17, 0)], self.gold, 16)
        for i in range(8):
            spike = attach(turned("Point", [(0.05, 0.08), (0, 0.26)], self.gold, 4), None, (0.17, 0, 0))
            spike.parent = place("Spoke", None, (0, 0, 0), (0, 0, i * pi / 4), crown)
        attach(block("Reach-colonly", (-0.6, -0.6, 0), (0.6, 0.6, 0.3)), crown)
        tag(attach(crown, None, (0, 24, 1.1)), "pickup", {"Pickup.flag": "won"}, item="coin", count=1000)


def save(path: Path) -> None:
    clear()
    builder = Builder()
    for build in (builder.shell, builder.furnish, builder.light, builder.people):
        build()
    export(path)
