"""Writes the level of the 3d kit: blender -b -P world.py"""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parents[2] / "samples/art"))
sys.dont_write_bytecode = True

from blender_parts import attach, block, clear, export, lamp, paint, place, tag, turned  # noqa: E402

clear()
grass, stone, wood = paint("grass", 0x7FAA5C), paint("stone", 0xCFC4B0), paint("wood", 0xA06C3C)
lamp("Sun", "SUN", 2.6, 0xFFF2DC, (0, 0, 10), (0.7, 0.5, 0))

block("Ground", (-10, -6, -1), (10, 18, 0), grass)
for x in (-10, 9.5):
    block("Wall", (x, -6, 0), (x + 0.5, 18, 1.6), stone)
for y in (-6, 17.5):
    block("Wall", (-9.5, y, 0), (9.5, y + 0.5, 1.6), stone)
block("Terrace", (-4, 11, 0), (4, 17.5, 1), stone)
for step in range(4):
    block("Step", (-1.5, 9 + step / 2, 0), (1.5, 9.5 + step / 2, (step + 1) / 5), stone)

tree = turned("Tree", [(0.25, 0), (0.18, 1.4)], wood, 7)
crown = turned("Crown-nocol", [(0, 1.2), (1.3, 1.3), (0.6, 2.5), (0.95, 2.5), (0, 4)], paint("leaves", 0x3C7A4C), 7)
attach(crown, attach(tree, None, (-7, 14, 0)))
for at in ((7, 15, 0), (7.4, 3, 0), (-7.5, 0, 0)):
    place("Crown-nocol", crown.data, (0, 0, 0), parent=place("Tree", tree.data, at))

gem = turned("Gem", [(0, -0.35), (0.28, 0.05), (0.18, 0.22), (0, 0.22)], paint("gem", 0xFFCF5C, 0.2, glow=0.6), 6)
tag(attach(gem, None, (0, 5, 0.8)), "gem")
for x in (0, -3):
    tag(place("Gem", gem.data, (x, 13, 1.8)), "gem")

tag(place("Start", None, (0, 0, 0)), "player")
tag(block("Chest", (3.5, 5, 0), (4.5, 5.7, 0.6), wood), "chest", item="coin", count=10)
tag(place("Keeper", None, (-3.5, 5, 0), (0, 0, 0.6)), "npc", text="Three gems lie about.")
tag(place("Prowler", None, (6.5, 11, 0)), "enemy", sight=4)
export(HERE.parent / "kits/3d/assets/world.glb")
