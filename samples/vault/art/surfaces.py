"""Stone and wood: a colour, a roughness and a normal map from one pattern of heights."""

import math
import random

import bpy  # type: ignore[import]
from blender_parts import Material, paint

SIDE = 256
Grid = list[list[float]]


def clouds(chance: random.Random, across: int, down: int) -> Grid:
    """Smooth noise that repeats, from 0 to 1."""
    knots = [[chance.random() for _ in range(across)] for _ in range(down)]

    def at(x: float, y: float) -> float:
        i, j = int(x), int(y)
        u, v = (t * t * (3 - 2 * t) for t in (x - i, y - j))
        rows = [row[i] * (1 - u) + row[(i + 1) % across] * u for row in (knots[j], knots[(j + 1) % down])]
        return rows[0] * (1 - v) + rows[1] * v

    return [[at(x * across / SIDE, y * down / SIDE) for x in range(SIDE)] for y in range(SIDE)]


def add_picture(material: Material, name: str, pixels: list[float], is_colour: bool) -> Material:
    """Gives the node's output."""
    image = bpy.data.images.new(f"{material.name} {name}", SIDE, SIDE, is_data=not is_colour)
    image.pixels = pixels
    image.pack()
    node = material.node_tree.nodes.new("ShaderNodeTexImage")
    node.image = image
    return node.outputs["Color"]


def laid(name: str, colour: int, columns: int, rows: int, grain: tuple[int, int], shine: float) -> Material:
    """Blocks in courses, each course half a block along from the last."""
    chance = random.Random(name)
    broad, fine = clouds(chance, 8, 8), clouds(chance, *grain)
    tones = [chance.uniform(0.72, 1) for _ in range(columns * rows)]
    heights: Grid = [[0.0] * SIDE for _ in range(SIDE)]
    colours: list[float] = []
    roughness: list[float] = []
    for y in range(SIDE):
        for x in range(SIDE):
            row, v = divmod(y * rows / SIDE, 1)
            column, u = divmod(x * columns / SIDE + row % 2 / 2, 1)
            inside = min(min(u, 1 - u) * SIDE / columns, min(v, 1 - v) * SIDE / rows) - 1.5 * broad[y][x]
            face = math.sqrt(min(max(inside / 4, 0), 1))
            heights[y][x] = face * (1 + 0.9 * broad[y][x] + 0.22 * fine[y][x])
            tone = tones[int(row) * columns + int(column) % columns] * (0.8 + 0.12 * broad[y][x] + 0.08 * fine[y][x])
            colours += [(colour >> shift & 255) / 255 * (0.4 + (tone - 0.4) * face) for shift in (16, 8, 0)] + [1]
            roughness += [0.95 - shine * face * round(broad[y][x] * 16) / 16] * 3 + [1]
    normals: list[float] = []
    for y in range(SIDE):
        for x in range(SIDE):
            slope = (heights[y][x - 1] - heights[y][(x + 1) % SIDE], heights[y - 1][x] - heights[(y + 1) % SIDE][x],
                     1.4)
            normals += [0.5 + 0.5 * part / math.hypot(*slope) for part in slope] + [1]

    material = paint(name, 0xFFFFFF)
    tree = material.node_tree
    inputs = tree.nodes["Principled BSDF"].inputs
    bumps = tree.nodes.new("ShaderNodeNormalMap")
    tree.links.new(add_picture(material, "colour", colours, True), inputs["Base Color"])
    tree.links.new(add_picture(material, "roughness", roughness, False), inputs["Roughness"])
    tree.links.new(add_picture(material, "normals", normals, False), bumps.inputs["Color"])
    tree.links.new(bumps.outputs["Normal"], inputs["Normal"])
    return material
