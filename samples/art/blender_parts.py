"""What the scripts that build levels in Blender share. Run such a script with `blender -b -P SCRIPT`.

Places are Blender's: x is east, y north and z up. A thing's front is towards the south until it is turned.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import bpy  # type: ignore[import]

Thing = Any
Material = Any
Triple = tuple[float, float, float]
Property = str | float


def clear() -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)


def linear(colour: int) -> Triple:
    red, green, blue = (((colour >> shift & 255) / 255) ** 2.2 for shift in (16, 8, 0))
    return red, green, blue


def paint(name: str, colour: int, roughness: float = 0.8, metallic: float = 0, glow: float = 0) -> Material:
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    material.use_backface_culling = True
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (*linear(colour), 1)
    inputs["Roughness"].default_value = roughness
    inputs["Metallic"].default_value = metallic
    if glow > 0:
        inputs["Emission"].default_value = (*linear(colour), 1)
        inputs["Emission Strength"].default_value = glow
    return material


def place(name: str, data: Any, at: Triple, turn: Triple = (0, 0, 0), parent: Thing = None) -> Thing:
    """With no data it is an empty; with another thing's, a linked duplicate."""
    thing = bpy.data.objects.new(name, data)
    thing.location, thing.rotation_euler, thing.parent = at, turn, parent
    bpy.context.scene.collection.objects.link(thing)
    return thing


def tag(thing: Thing, kind: str = "", fields: dict[str, Property] | None = None, **properties: Property) -> Thing:
    """Gives it a class and other custom properties. `fields` is for those with a dot in their names."""
    if kind:
        thing["class"] = kind
    for key, value in (properties | (fields or {})).items():
        thing[key] = value
    return thing


def block(name: str, low: Triple, high: Triple, material: Material = None, tile: float = 2) -> Thing:
    """A box with its origin under its middle. Its texture repeats every `tile` metres, and meets its neighbours'."""
    origin = ((low[0] + high[0]) / 2, (low[1] + high[1]) / 2, low[2])
    corners = [(x, y, z) for x in (low[0], high[0]) for y in (low[1], high[1]) for z in (low[2], high[2])]
    faces = ((0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3))
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata([[n - o for n, o in zip(corner, origin)] for corner in corners], [], faces)
    if material is not None:
        mesh.materials.append(material)
    if material is not None and "Image Texture" in material.node_tree.nodes:
        uvs = mesh.uv_layers.new().data
        for number, face in enumerate(faces):
            across, up = ((1, 2), (0, 2), (0, 1))[number // 2]
            for i, corner in enumerate(face):
                uvs[number * 4 + i].uv = (corners[corner][across] / tile, corners[corner][up] / tile)
    return place(name, mesh, origin)


def turned(name: str, outline: Sequence[tuple[float, float]], material: Material, sides: int = 12) -> Thing:
    """What a lathe makes of an outline of radii and heights, from the bottom up."""
    mesh = bpy.data.meshes.new(name)
    points = [(radius, 0, height) for radius, height in outline]
    mesh.from_pydata(points, [(i, i + 1) for i in range(len(points) - 1)], [])
    mesh.materials.append(material)
    thing = place(name, mesh, (0, 0, 0))
    screw = thing.modifiers.new("lathe", "SCREW")
    screw.steps, screw.use_merge_vertices = sides, True
    thing.modifiers.new("edges", "EDGE_SPLIT").split_angle = 0.7
    thing.data = bpy.data.meshes.new_from_object(thing.evaluated_get(bpy.context.evaluated_depsgraph_get()))
    thing.modifiers.clear()
    return thing


def attach(thing: Thing, parent: Thing, at: Triple | None = None, turn: Triple = (0, 0, 0)) -> Thing:
    """Its place is from now on in its parent's terms."""
    thing.parent, thing.rotation_euler = parent, turn
    if at is not None:
        thing.location = at
    return thing


def lamp(name: str, kind: str, watts: float, colour: int, at: Triple, turn: Triple = (0, 0, 0)) -> Thing:
    light = bpy.data.lights.new(name, kind)
    light.energy, light.color = watts, linear(colour)
    return place(name, light, at, turn)


def export(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    bpy.ops.export_scene.gltf(filepath=str(path), export_extras=True, export_lights=True, export_cameras=True)
