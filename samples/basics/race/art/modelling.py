"""Builds Blender's objects from points in the game's terms: metres, with y up and the front towards +z."""

import importlib
import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

bpy: Any = importlib.import_module("bpy")
bmesh: Any = importlib.import_module("bmesh")

Point = tuple[float, float, float]
ASSETS = Path(__file__).resolve().parent.parent / "assets"


def to_blender(point: Point) -> Point:
    return point[0], -point[2], point[1]


def paint(color: int, roughness: float = 0.9, glow: float = 0) -> Any:
    name = f"{color:06x}"
    if name not in bpy.data.materials:
        material = bpy.data.materials.new(name)
        material.use_nodes = material.use_backface_culling = True
        linear = [((color >> shift & 255) / 255) ** 2.2 for shift in (16, 8, 0)]
        inputs = material.node_tree.nodes["Principled BSDF"].inputs
        inputs["Base Color"].default_value = (*linear, 1)
        inputs["Roughness"].default_value = roughness
        inputs["Emission"].default_value = (*(part * glow for part in linear), 1)
    return bpy.data.materials[name]


def place(name: str, mesh: Any, at: Point = (0, 0, 0), heading: float = 0, size: float = 1) -> Any:
    """An object that shows the mesh, or with none an empty."""
    thing = bpy.data.objects.new(name, mesh)
    thing.location, thing.rotation_euler, thing.scale = to_blender(at), (0, 0, heading), (size,) * 3
    bpy.context.scene.collection.objects.link(thing)
    return thing


class Shape:
    """Faces, each of one material."""

    def __init__(self) -> None:
        self.faces: list[tuple[Sequence[Point], Any]] = []

    def loft(self, rings: Sequence[Sequence[Point]], material: Callable[[int, int], Any], closed: bool = True) -> None:
        """Joins each ring to the next. `material` is given the ring and the side; of a closed loft's two ends, -1."""
        count = len(rings[0])
        for i, (ring, after) in enumerate(zip(rings, rings[1:])):
            for side in range(count if closed else count - 1):
                other = (side + 1) % count
                self.faces.append(((ring[side], after[side], after[other], ring[other]), material(i, side)))
        if closed:
            self.faces += [(rings[0], material(0, -1)), (rings[-1][::-1], material(len(rings) - 2, -1))]

    def box(self, middle: Point, size: Point, material: Any) -> None:
        x, y, z = middle
        corners = (-1, -1), (-1, 1), (1, 1), (1, -1)
        self.loft([[(x + a * size[0] / 2, y + b * size[1] / 2, z + end * size[2] / 2) for a, b in corners]
                   for end in (-1, 1)], lambda *_: material)

    def lathe(self, profile: Sequence[tuple[float, float]], sides: int, material: Callable[[int, int], Any],
              upright: bool = True) -> None:
        """Turns pairs of a distance along the axis and a radius about y, or else about x."""
        def point(along: float, radius: float, side: int) -> Point:
            a, b = radius * math.cos(side * math.tau / sides), radius * math.sin(side * math.tau / sides)
            return (a, along, b) if upright else (along, b, a)
        self.loft([[point(along, radius, side) for side in range(sides)] for along, radius in profile], material)

    def mesh(self, smooth: bool = False) -> Any:
        mesh = bpy.data.meshes.new("mesh")
        built = bmesh.new()
        for corners, material in self.faces:
            if material.name not in mesh.materials:
                mesh.materials.append(material)
            face = built.faces.new([built.verts.new(to_blender(corner)) for corner in corners])
            face.material_index, face.smooth = mesh.materials.find(material.name), smooth
        bmesh.ops.remove_doubles(built, verts=built.verts, dist=1e-4)
        built.to_mesh(mesh)
        mesh.use_auto_smooth, mesh.auto_smooth_angle = smooth, 0.6
        return mesh


def export(name: str) -> None:
    """Writes all that is shown, and clears the scene."""
    bpy.ops.export_scene.gltf(filepath=str(ASSETS / name), export_apply=True, export_texcoords=False,
                              use_renderable=True)
    clear()


def clear() -> None:
    for thing in list(bpy.data.objects):
        bpy.data.objects.remove(thing)
