"""The three monsters."""

from math import cos, pi, sin

import body
import moves
from body import DARK_LEATHER, DARK_STEEL, INK, LEATHER, WHITE, WOOD
from solids import Figure, ball, blend, block, box, spike, spun


def goblin():
    figure = body.biped(0.78)
    skin, dark = 0x86B843, 0x5F9136
    body.trunk(figure, LEATHER, DARK_LEATHER, WHITE)
    body.arms(figure, skin, DARK_LEATHER, skin, 0.055)
    body.legs(figure, skin, dark, 0.06)
    figure.put("head", skin, block(0.6, 0.43, 0.48, 0.09), (0, 1.15, 0.01))
    figure.put("head", skin, spike(0.1, 0.34, depth=0.4), (0.27, 1.16, 0), (0, 12, -68), both=True)
    figure.put("head", 0xD98C7A, spike(0.052, 0.2, depth=0.3), (0.31, 1.175, 0.02), (0, 12, -68), both=True)
    figure.put("head", dark, spike(0.05, 0.15), (0, 1.11, 0.24), (100, 0, 0))
    figure.put("eyes", 0xFFE45C, box(0.11, 0.09, 0.02), (0.125, 1.175, 0.248), both=True)
    figure.put("eyes", INK, box(0.045, 0.075, 0.02), (0.11, 1.175, 0.253), both=True)
    figure.put("head", 0x3E6428, box(0.16, 0.04, 0.04), (0.125, 1.235, 0.25), (0, 0, 17), both=True)
    figure.put("head", INK, box(0.28, 0.03, 0.02), (0, 1.04, 0.245))
    figure.put("head", WHITE, spike(0.022, 0.075), (0.1, 1.025, 0.258), both=True)
    for z, height in ((0.1, 0.13), (0, 0.17), (-0.1, 0.13)):
        figure.put("head", 0xC9452F, spike(0.05, height, depth=1.3), (0, 1.35, z), (z * 200, 0, 0))
    body.held(figure, WOOD, spun([(-0.1, 0.028), (0.15, 0.035), (0.45, 0.1), (0.55, 0.06)], 6))
    for x, y, turn in ((0.08, 0, (0, 0, -90)), (-0.08, 0, (0, 0, 90)), (0, 0.08, (0, 0, 0)), (0, -0.08, (0, 0, 180))):
        figure.put("hand_r", WHITE, spike(0.03, 0.09), (x - 0.27, y + 0.5, 0.43), turn)
    figure.clips = moves.clips(moves.SWORD | {"chest": (12, 0, 0), "head": (-12, 0, 0)}, moves.slash)
    return figure


def skeleton():
    figure = body.biped(1.04)
    bone, rag = 0xEDE6D0, 0x7A3550
    figure.put(body.TRUNK, bone, spun([(0.5, 0.035), (0.72, 0.035), (1.0, 0.04)], 5), (0, 0, -0.03))
    for y, radius in ((0.67, 0.13), (0.76, 0.165), (0.86, 0.2)):
        figure.put("chest", bone, spun([(y - 0.025, radius), (y + 0.025, radius)], depth=0.68), (0, 0, 0))
    figure.put("chest", INK, spun([(0.66, 0.09), (0.86, 0.14)], depth=0.68), (0, 0, 0))
    figure.put("hips", [rag, DARK_LEATHER], spun([(0.39, 0.19), (0.51, 0.16), (0.56, 0.15)], depth=0.7), (0, 0, 0))
    body.arms(figure, bone, bone, bone, 0.036)
    body.legs(figure, bone, bone, 0.04)
    figure.put("head", bone, block(0.5, 0.37, 0.46, 0.09), (0, 1.23, 0))
    figure.put("head", bone, block(0.32, 0.14, 0.3, 0.03), (0, 1.02, 0.065))
    figure.put("head", INK, block(0.125, 0.13, 0.05, 0.02), (0.1, 1.195, 0.213), both=True)
    figure.put("eyes", 0xFF6A4D, box(0.045, 0.045, 0.02), (0.095, 1.185, 0.235), both=True)
    figure.put("head", INK, spike(0.028, 0.055, depth=0.5), (0, 1.09, 0.222))
    for x in (-0.07, 0, 0.07):
        figure.put("head", INK, box(0.016, 0.065, 0.02), (x, 1.015, 0.21))
    body.cape(figure, rag, 0.42, 0.18)
    body.sword(figure, 0.56, 0xA8A29A, 0x9A5A38)
    body.shield(figure, WOOD, DARK_STEEL, DARK_STEEL, 0.16)
    figure.clips = moves.clips(moves.SWORD | moves.SHIELD, moves.slash)
    return figure


def slime():
    figure = Figure()
    figure.joint("root", None, (0, 0, 0))
    figure.joint("head", "root", (0, 0.25, 0))
    figure.joint("eyes", "head", (0, 0.37, 0.4))
    jelly = blend("root", "head", 0.05, 0.6)
    profile = [(0, 0.36), (0.08, 0.44), (0.26, 0.45), (0.48, 0.375), (0.63, 0.23), (0.71, 0.09), (0.84, 0, -0.06)]
    figure.put(jelly, [0xD1457E, 0xEE5F96, 0xF777A6, 0xF777A6, 0xFC9ABD, 0xFC9ABD], spun(profile, 10), (0, 0, 0))

    def eyes(point):
        return {"eyes" if name == "head" else name: share for name, share in jelly(point).items()}

    figure.put(eyes, INK, ball(0.055, 0.085, 0.035, 6, 3), (0.14, 0.37, 0.405), (-18, 12, 0), both=True)
    for x in (0.155, -0.125):
        figure.put(eyes, WHITE, box(0.03, 0.035, 0.02), (x, 0.405, 0.425), (-18, 0, 0))
    figure.put(jelly, 0x7A2148, spike(0.055, 0.06, depth=0.3), (0, 0.27, 0.447), (0, 0, 180))
    figure.put(jelly, WHITE, ball(0.06, 0.035, 0.02, 6, 2), (-0.15, 0.56, 0.265), (-44, -30, 20))

    def shape(stretch=0.0, up=0.0, lean=0.0, forward=0.0, roll=0.0):
        wide = (1 + stretch) ** -0.5 - 1  # it keeps its volume
        return {"root.grow": (wide, stretch, wide), "root.move": (0, up, forward), "head": (lean, 0, roll)}

    def hops(seconds, height, lean, roll=0):
        def pose(time):
            angle = 2 * pi * time / seconds
            return shape(0.2 * sin(angle - 0.5), height * max(sin(angle - 0.9), 0), lean * sin(angle), 0,
                         roll * cos(angle))

        return seconds, pose

    shut = {"eyes.grow": (0, -0.9, 0)}
    figure.clips = {
        "idle": (2.0, lambda time: shape(0.06 * sin(2 * pi * time), roll=4 * sin(pi * time))),
        "walk": hops(0.6, 0.14, 10),
        "run": hops(0.45, 0.24, 16),
        "jump": moves.keyed({}, (0, shape(-0.3)), (0.15, shape(0.35)), (0.5, shape(0.12))),
        "attack": moves.keyed({}, (0, {}), (0.2, shape(-0.35, 0, -18, -0.08)), (0.35, shape(0.25, 0.2, 35, 0.4)),
                              (0.5, shape(-0.25, 0, 5, 0.25)), (0.7, {})),
        "cast": moves.keyed({}, (0, {}), (0.35, shape(-0.4) | shut), (0.55, shape(0.45, 0.1, -10)),
                            (0.8, shape(-0.12)), (1.0, {})),
        "hurt": moves.keyed({}, (0, {}), (0.1, shape(-0.3, 0, -28, -0.12) | shut), (0.25, shape(0.12, 0, 12)), (0.4, {})),
        "die": moves.keyed({}, (0, {}), (0.25, shape(0.35, 0.05, -12) | shut),
                           (0.6, shut | {"root.grow": (0.4, -0.86, 0.4)}), (1.0, shut | {"root.grow": (0.3, -0.82, 0.3)})),
        "cheer": hops(0.8, 0.35, 0, 18),
    }
    return figure
