"""The guard, which is an empty suit of armour; its halberd; the player's torch; and the key."""

from math import pi
from pathlib import Path

from blender_parts import Thing, Triple, attach, block, clear, export, paint, place, turned

FRAMES_A_SECOND = 24


def add_clip(name: str, seconds: float, turns: dict[Thing, list[Triple]]) -> None:
    """Each part goes through its turns at an even pace. Tracks of one name become one clip."""
    for part, keys in turns.items():
        rest = tuple(part.rotation_euler)
        for i, turn in enumerate(keys):
            part.rotation_euler = turn
            part.keyframe_insert("rotation_euler", frame=seconds * FRAMES_A_SECOND * i / (len(keys) - 1))
        track = part.animation_data.nla_tracks.new()
        track.name = name
        track.strips.new(name, 0, part.animation_data.action).extrapolation = "NOTHING"
        track.mute = True
        part.animation_data.action = None
        part.rotation_euler = rest


def pitches(*angles: float) -> list[Triple]:
    return [(angle, 0, 0) for angle in angles]


def guard() -> None:
    steel, brass = paint("steel", 0xB4B8C4, 0.38, 0.8), paint("brass", 0xD9A441, 0.35, 0.9)
    cloth, eyes = paint("cloth", 0x9C2430), paint("eyes", 0x66E0FF, glow=6)
    root = place("root", None, (0, 0, 0))
    chest = attach(turned("chest", [(0, 0), (0.17, 0), (0.16, 0.12), (0.25, 0.36), (0.23, 0.5), (0.08, 0.58)], steel),
                   root, (0, 0, 0.92))
    attach(turned("skirt", [(0, -0.26), (0.27, -0.26), (0.18, 0.02)], cloth), chest)
    attach(turned("belt", [(0.19, -0.01), (0.185, 0.06), (0.15, 0.07)], brass), chest)
    helm = attach(turned("helm", [(0, 0), (0.15, 0), (0.135, 0.05), (0.14, 0.2), (0.09, 0.29), (0, 0.34)], steel),
                  chest, (0, 0, 0.57))
    attach(block("visor", (-0.085, -0.146, 0.15), (0.085, -0.08, 0.175), eyes), helm)
    attach(block("crest", (-0.015, -0.06, 0.24), (0.015, 0.2, 0.4), cloth), helm)
    limb = [(0, -0.6), (0.06, -0.56), (0.05, -0.48), (0.07, -0.3), (0.055, -0.26), (0.08, -0.1), (0.12, -0.06),
            (0.1, 0.05), (0, 0.09)]
    arms, legs = [], []
    for side in (-1, 1):
        arms.append(attach(turned("arm", limb, steel, 10), chest, (side * 0.32, 0, 0.45)))
        legs.append(attach(turned("leg", [(r * 1.15, z * 1.38) for r, z in limb[:-3]] + [(0, 0)], steel, 10),
                           root, (side * 0.11, 0, 0.86)))
        attach(block("foot", (-0.06, -0.18, -0.86), (0.06, 0.07, -0.78), steel), legs[-1])
    place("hand", None, (0, 0, -0.55), (0.9, 0, 0), arms[0])
    add_clip("idle", 2, {arms[0]: pitches(-0.9, -0.86, -0.9), helm: [(0, 0, -0.3), (0, 0, 0.3), (0, 0, -0.3)]})
    add_clip("walk", 0.75, {legs[0]: pitches(-0.55, 0.55, -0.55), legs[1]: pitches(0.55, -0.55, 0.55),
                            arms[0]: pitches(-0.7, -0.85, -0.7), arms[1]: pitches(-0.5, 0.5, -0.5),
                            chest: [(0.08, 0, 0.12), (0.08, 0, -0.12), (0.08, 0, 0.12)]})
    add_clip("attack", 0.5, {arms[0]: pitches(-1.9, 0.2, -0.7), chest: pitches(-0.15, 0.4, 0)})
    add_clip("die", 0.75, {root: pitches(0, -0.4, -1.45, -1.4), arms[0]: pitches(-0.9, -2.6),
                           arms[1]: pitches(0, -2.2)})


def halberd() -> None:
    steel = paint("steel", 0xD0D4DC, 0.3, 0.8)
    turned("shaft", [(0, -0.9), (0.02, -0.9), (0.02, 0.85)], paint("ash", 0x6B4424), 6)
    turned("spike", [(0.02, 0.85), (0.04, 0.92), (0, 1.2)], steel, 4)
    blade = attach(turned("blade", [(0, -0.012), (0.17, 0), (0, 0.012)], steel, 7), None, (0, -0.11, 0.72),
                   (0, pi / 2, 0))
    blade.scale.y = 0.7


def torch() -> None:
    turned("stick", [(0, -0.4), (0.014, -0.4), (0.022, -0.06)], paint("ash", 0x6B4424), 8)
    turned("cage", [(0.022, -0.08), (0.042, -0.04), (0.046, 0), (0.036, 0)], paint("iron", 0x55555C, 0.5, 0.7), 8)
    for size, colour, glow, x in ((1, 0xFF7A28, 2.5, 0), (0.7, 0xFFB040, 4, 0.016), (0.6, 0xFF9030, 3, -0.02)):
        outline = [(0.028, -0.005), (0.037, 0.03), (0.03, 0.06), (0.012, 0.105), (0, 0.16)]
        flame = turned("flame", outline, paint("flame", colour, glow=glow), 10)
        flame.scale, flame.location, flame.rotation_euler = (size,) * 3, (x, 0.012 * (x != 0), 0), (0, x * 14, 0)


def key() -> None:
    gold = paint("gold", 0xFFC844, 0.3, 0.7, 0.25)
    bow = [(0.05, -0.012), (0.085, -0.012), (0.085, 0.012), (0.05, 0.012), (0.05, -0.012)]
    attach(turned("bow", bow, gold), None, (0, 0, 0.62), (pi / 2, 0, 0))
    turned("stem", [(0, 0.25), (0.015, 0.25), (0.015, 0.55)], gold, 6)
    for low in (0.26, 0.32):
        block("bit", (0, -0.01, low), (0.08, 0.01, low + 0.035), gold)


def save(folder: Path) -> None:
    for build in (guard, halberd, torch, key):
        clear()
        build()
        export(folder / f"{build.__name__}.glb")
