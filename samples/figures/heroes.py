"""The four people."""

from math import cos, radians, sin

import body
import moves
from body import DARK_LEATHER, DARK_STEEL, GOLD, LEATHER, STEEL, WHITE, WOOD
from solids import add, ball, block, box, spike, spun


def hair(figure, color, back=0.3):
    figure.put("head", color, block(0.56, 0.09, 0.5, 0.04), (0, 1.3, 0))
    figure.put("head", color, block(0.56, back, 0.24, 0.05), (0, 1.33 - back / 2, -0.15))
    for x, length, lean in ((-0.17, 0.15, 12), (-0.03, 0.12, 20), (0.15, 0.13, -14)):
        figure.put("head", color, spike(0.085, length, depth=0.35), (x, 1.33, 0.232), (0, 0, 180 - lean))


def adventurer():
    figure = body.biped()
    skin, shirt, scarf, locks = 0xF6C9A0, 0x2F9FB8, 0xE8503F, 0xB85C2B
    body.trunk(figure, shirt, DARK_LEATHER)
    body.arms(figure, shirt, skin, skin)
    body.legs(figure, 0xE9DBB5, LEATHER)
    body.face(figure, skin)
    hair(figure, locks)
    figure.put("head", locks, block(0.58, 0.19, 0.55, 0.075), (0, 1.355, -0.01))
    for at, turn in (((0.02, 1.41, 0.08), (30, 0, -15)), ((-0.08, 1.41, -0.05), (-15, 0, 30))):
        figure.put("head", locks, spike(0.06, 0.15), at, turn)
    figure.put("chest", scarf, spun([(0.87, 0.17), (0.92, 0.215), (0.99, 0.19)], depth=0.92), (0, 0, 0))
    figure.put("chest", scarf, spike(0.11, 0.17, depth=0.15), (0, 0.91, 0.17), (0, 0, 180))
    figure.put("chest", LEATHER, block(0.31, 0.27, 0.16, 0.035), (0, 0.7, -0.22))
    figure.put("chest", GOLD, box(0.06, 0.06, 0.02), (0, 0.73, -0.305))
    figure.put("chest", 0x7FAE5A, spun([(-0.19, 0.06), (0.19, 0.06)], 6), (0, 0.88, -0.25), (0, 0, 90))
    body.sword(figure, 0.46)
    figure.clips = moves.clips(moves.SWORD, moves.slash)
    return figure


def knight():
    figure = body.biped(1.03)
    cloth, plume = 0x3A62C9, 0xE8503F
    body.trunk(figure, STEEL, DARK_LEATHER)
    figure.put(body.TRUNK, cloth, spun([(0.36, 0.09, 0.18), (0.55, 0.1, 0.14), (0.86, 0.12, 0.152)], 4, 0.1), (0, 0, 0))
    figure.put("chest", GOLD, box(0.075, 0.075, 0.02), (0, 0.76, 0.16), (0, 0, 45))
    body.arms(figure, DARK_STEEL, STEEL, DARK_STEEL, 0.066)
    figure.put("arm_l", [GOLD, STEEL, STEEL], spun([(0, 0.115), (0.03, 0.115), (0.09, 0.09), (0.12, 0.04)], 6),
               (0.27, 0.82, 0), (0, 0, -18), both=True)
    body.legs(figure, DARK_STEEL, STEEL)
    body.face(figure, 0xD9A074)
    figure.put("head", [GOLD, STEEL, STEEL, STEEL],
               spun([(1.235, 0.3), (1.285, 0.3), (1.38, 0.28), (1.46, 0.19), (1.49, 0.07)], depth=0.95), (0, 0, 0))
    figure.put("head", STEEL, block(0.62, 0.3, 0.42, 0.05), (0, 1.12, -0.075))
    figure.put("head", STEEL, box(0.07, 0.24, 0.12), (0.235, 1.12, 0.165), (0, -25, 0), both=True)
    figure.put("head", GOLD, spike(0.035, 0.13, depth=0.6), (0, 1.27, 0.27), (0, 0, 180))
    for y, z, size in ((1.55, 0.02, 0.1), (1.55, -0.12, 0.115), (1.46, -0.25, 0.1)):
        figure.put("head", plume, ball(0.055, size, size, 6, 3), (0, y, z))
    body.cape(figure, cloth, 0.6)
    body.sword(figure, 0.62)
    body.shield(figure, cloth, STEEL, GOLD, 0.2)
    figure.clips = moves.clips(moves.SWORD | moves.SHIELD, moves.slash)
    return figure


def mage():
    figure = body.biped(0.95)
    skin, robe, hat = 0xFBD9BC, 0x8052C9, 0x5F3CA8
    body.trunk(figure, robe, GOLD, 0x5FE3E0)
    figure.put("hips", [GOLD, robe], spun([(0.2, 0.28), (0.25, 0.27), (0.55, 0.186)], depth=0.85), (0, 0, 0))
    body.arms(figure, robe, robe, skin)
    figure.put("forearm_l", [GOLD, robe], spun([(0.54, 0.095), (0.57, 0.09), (0.68, 0.06)], 6), (0.265, 0, 0), both=True)
    body.legs(figure, 0x3B2C5E, DARK_LEATHER, 0.06)
    body.face(figure, skin)
    hair(figure, 0xE9E6F5, 0.48)
    figure.put("head", 0xE9E6F5, block(0.09, 0.36, 0.11, 0.025), (0.27, 1.12, 0.12), both=True)
    crown = [(0, 0.38), (0.035, 0.38), (0.06, 0.3), (0.14, 0.27), (0.27, 0.15, -0.02), (0.38, 0.075, -0.09),
             (0.41, 0, -0.25)]
    figure.put("head", [hat, hat, GOLD, hat, hat, hat], spun(crown), (0, 1.345, -0.02), (-9, 0, 0))
    body.held(figure, WOOD, spun([(-0.48, 0.02), (0.5, 0.026)], 5))
    body.held(figure, GOLD, spun([(0.48, 0.03), (0.56, 0.065)], 6))
    body.held(figure, 0x5FE3E0, spun([(0.53, 0), (0.64, 0.075), (0.79, 0)], 5))
    figure.clips = moves.clips(moves.STAFF, moves.thrust)
    return figure


def archer():
    figure = body.biped()
    skin, hood, locks = 0xB97C52, 0x3F9B4F, 0x3A2A2A
    body.trunk(figure, 0xC79A54, DARK_LEATHER, STEEL)
    body.arms(figure, 0xEDE3C8, LEATHER, skin, 0.056)
    body.legs(figure, 0x2F5A3C, DARK_LEATHER, 0.066)
    body.face(figure, skin, 0xC9675A)
    hair(figure, locks)
    figure.put("head", locks, spun([(0.86, 0, -0.36), (1.05, 0.075, -0.35), (1.24, 0.045, -0.27)], 5), (0, 0, 0))
    figure.put("head", [0x2F7A3F, hood, hood], spun([(0, 0.33, 0.02), (0.08, 0.315), (0.18, 0.21, -0.05), (0.25, 0, -0.2)]),
               (0, 1.32, -0.01), (-6, 0, 3))
    figure.put("head", 0xE8503F, spun([(0, 0.01), (0.16, 0.05), (0.32, 0)], 4, 0.4), (0.27, 1.4, 0), (-30, 60, -20))
    figure.put("chest", hood, spun([(0.8, 0.25), (0.9, 0.24), (0.98, 0.15)], depth=0.78), (0, 0, 0))
    quiver, lean = (0.04, 0.56, -0.23), (-8, 0, 28)
    figure.put("chest", [LEATHER, GOLD], spun([(0, 0.055), (0.33, 0.07), (0.37, 0.07)], 6), quiver, lean)
    for x in (-0.03, 0.03):
        figure.put("chest", [WOOD, WHITE, WHITE], spun([(0.3, 0.01), (0.43, 0.01), (0.47, 0.03), (0.54, 0.025)], 4),
                   add(quiver, (x, x, -x / 2)), lean)
    # The bow's belly points down the arm, so that it is ahead when the arm is raised.
    limb = [(0.46 * sin(radians(a)), 0.028 - abs(a) / 5000, 0.3 * (cos(radians(a)) - 1)) for a in range(-60, 61, 20)]
    figure.put("hand_l", WOOD, spun(limb, 4), body.LEFT_HAND, (90, 0, 0))
    figure.put("hand_l", WHITE, spun([(-0.39, 0.006, -0.15), (0.39, 0.006, -0.15)], 4), body.LEFT_HAND, (90, 0, 0))
    figure.clips = moves.clips(moves.BOW, moves.shoot)
    return figure
