"""Writes the levels that the tests load: blender -b -P generate.py"""

import sys
from collections.abc import Callable
from math import pi
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parents[3] / "samples/art"))
sys.dont_write_bytecode = True

import bpy  # type: ignore[import]  # noqa: E402
from blender_parts import Thing, Triple, attach, block, clear, export, lamp, paint, place, tag  # noqa: E402


def floor(half: float = 20) -> Thing:
    return block("Floor", (-half, -half, -1), (half, half, 0), paint("white", 0xFFFFFF, 1))


def cube(name: str, at: Triple) -> Thing:
    return attach(block(name, (-0.5, -0.5, 0), (0.5, 0.5, 1)), None, at)


def shapes() -> None:
    """Cubes along the x axis, four metres apart."""
    floor()
    tag(place("Start", None, (0, -8, 0)), "player")
    plain = cube("Plain", (-12, 0, 0))
    place("Plain", plain.data, (-8, 0, 0)).scale = (1, 3, 2)
    place("Mirrored", plain.data, (-4, 0, 0)).scale = (-2, 1, 1)
    parent = place("Stretcher", None, (0, 0, 0))
    parent.scale = (2, 1, 1)
    place("Sheared", plain.data, (0, 0, 0), (0, 0, pi / 4), parent)
    for x in (4, 8):
        cube("Fence-colonly", (x, 0, 0))
    for x in (12, 16):
        cube("Grass-nocol", (x, 0, 0))
    lying = attach(block("Lying", (-30, -180, -30), (30, 0, 30)), None, (8, 7.7, 0.9), (-pi / 2, 0, 0))
    lying.scale = (0.01, 0.01, 0.01)
    tag(lying, "enemy", ai="still")


def house(edited: bool = False) -> None:
    """A wall runs from west to east, with a locked door. The player starts south of it, looking north."""
    floor()
    bpy.context.scene["Fog.enabled"] = 0
    tag(place("Start", None, (0, -4, 0)), "player", health=4)
    block("Wall", (-20, 0, 0), (-1, 0.4, 3))
    block("Wall", (1, 0, 0), (20, 0.4, 3))
    door = tag(block("Gate", (-1, 0.1, 0), (1, 0.3, 3)), "door", key="key")
    attach(block("Handle", (0.6, -0.15, 1), (0.7, 0.15, 1.1)), door)
    tag(cube("Box", (-6 if edited else -4, -4, 0)), "chest", item="key")
    tag(cube("Lever", (4, -4, 0)), "switch", flag="pulled")
    tag(cube("Shrine", (8, -4, 0)), "checkpoint")
    tag(place("Purse", None, (12, -4, 0)), "pickup", item="coin", count=7)
    tag(place("Porter", None, (-8, -8, 0)), "npc", text="Mind the step.")
    tag(place("Mat", None, (-12, -4, 1)), "trigger", flag="stepped")
    guard = tag(place("Guard", None, (4, 6, 0)), "enemy", sight=30, drops="", flag="beaten")
    tag(place("Way out", None, (16, -4, 1)), "exit", map="yard", spawn="Gateway")
    tag(place("Porch", None, (16, -8, 0), (0, 0, -pi / 2)), "spawn")
    tag(place("Pointer", None, (0, -12, 0)), "pointer", at=guard, named="Lever")


def yard() -> None:
    floor(6)
    tag(place("Gateway", None, (2, 3, 0)), "spawn")
    tag(place("Way in", None, (-4, 0, 1)), "exit", map="house.glb", spawn="Porch")


def lit() -> None:
    """A camera looks straight down at a white floor. Half of it is in a wall's shadow."""
    floor()
    block("Wall", (1, -20, 0), (1.1, 20, 3), paint("black", 0))
    lamp("Lamp", "POINT", 80, 0xFFFFFF, (0, 0, 2))
    camera = place("Camera", bpy.data.cameras.new("Camera"), (0, 0, 10))
    camera.data.type, camera.data.ortho_scale = "ORTHO", 8
    bpy.context.scene["Ambient.intensity"] = 0.0


def mistakes() -> None:
    floor()
    tag(cube("Typo", (0, 0, 0)), "chset")
    tag(cube("Box", (2, 0, 0)), "chest", item="coin", cuont=3)
    tag(cube("Key", (4, 0, 0)), clas="door")
    cube("Number", (6, 0, 0))["class"] = 1.0


def floorless() -> None:
    floor(2)
    tag(place("Start", None, (5, 0, 0)), "player")


LEVELS: dict[str, Callable[[], None]] = {"shapes": shapes, "house": house, "house-edited": lambda: house(True),
                                         "yard": yard, "lit": lit, "mistakes": mistakes, "floorless": floorless}
for name, build in LEVELS.items():
    clear()
    build()
    export(HERE / f"{name}.glb")
