"""The clips of the two-legged figures. A pose is degrees by joint; below zero about x, a hanging limb swings forwards.

A stance is how a figure holds its gear. Whatever a pose does not name stays as in the stance.
"""

from math import cos, pi, sin

from solids import add

STANDING = {"arm_l": (0, 0, 10), "arm_r": (0, 0, -10), "forearm_l": (-15, 0, 0), "forearm_r": (-15, 0, 0)}
SWORD = STANDING | {"arm_r": (0, -12, -14), "forearm_r": (-42, 0, 0)}
SHIELD = {"arm_l": (-10, -15, 16), "forearm_l": (-60, -15, 0)}
STAFF = STANDING | {"arm_r": (-12, -38, -14), "forearm_r": (-68, 0, 0), "hand_r": (0, 0, 12)}
BOW = STANDING | {"arm_l": (-5, 15, 14), "forearm_l": (-55, 0, 0)}
SHUT = {"eyes.grow": (0, -0.85, 0)}
ZERO = (0, 0, 0)


def keyed(stance, *keys):
    """A clip that eases through (seconds, pose) keys."""

    def pose(time):
        (start, a), (end, b) = next(pair for pair in zip(keys, keys[1:]) if time <= pair[1][0] + 1e-9)
        t = (time - start) / (end - start)
        t = t * t * (3 - 2 * t)
        a, b = stance | a, stance | b
        return {name: tuple(x + (y - x) * t for x, y in zip(a.get(name, ZERO), b.get(name, ZERO))) for name in a | b}

    return keys[-1][0], pose


def cycle(stance, seconds, change):
    """A loop that adds `change(angle)` to the stance."""

    def pose(time):
        return stance | {name: add(stance.get(name, ZERO), value)
                         for name, value in change(2 * pi * time / seconds).items()}

    return seconds, pose


def breathe(angle):
    swell = sin(angle)
    return {"chest.move": (0, 0.012 * swell, 0), "chest": (1.5 * swell, 0, 0), "head": (-2 * cos(angle), 4 * swell, 0),
            "arm_l": (0, 0, 3 * swell), "arm_r": (0, 0, -3 * swell), "cape": (3 + 3 * cos(angle), 0, 0),
            "eyes.grow": (0, -0.9 * max(1 - abs(angle - 1.5 * pi) / 0.25, 0), 0)}


def stride(reach, knee, lean, bounce):
    def change(angle):
        swing = sin(angle)
        sink = 0.4 * (1 - cos(reach * pi / 180 * swing))  # so that the feet stay on the ground
        return {"hips.move": (0, bounce * swing * swing - sink * 0.6, 0), "hips": (0, -6 * swing, 0),
                "chest": (lean, 13 * swing, 0), "head": (-lean * 0.7, -6 * swing, 0),
                "leg_l": (-reach * swing - knee * 0.25 * max(cos(angle), 0), 0, 0),
                "leg_r": (reach * swing - knee * 0.25 * max(-cos(angle), 0), 0, 0),
                "shin_l": (knee * max(cos(angle + 0.5), 0), 0, 0), "shin_r": (knee * max(-cos(angle + 0.5), 0), 0, 0),
                "arm_l": (reach * 0.8 * swing, 0, 0), "arm_r": (lean - reach * 0.55 * swing, 0, 0),
                "forearm_l": (-lean * 2, 0, 0), "forearm_r": (-lean, 0, 0),
                "cape": (10 + lean * 2 + 6 * sin(2 * angle), 0, 0)}

    return change


def cheer(angle):
    hop = max(sin(angle), 0)
    dip = max(-sin(angle), 0)
    wave = 14 * sin(angle)
    return crouch(dip * 0.6) | {"root.move": (0, 0.2 * hop, 0), "head": (-10 * hop, 0, 5 * cos(angle)),
                                "arm_l": (0, 0, wave), "arm_r": (0, 0, -wave), "cape": (12 + 12 * cos(angle), 0, 0)}


def crouch(depth):
    bend = 45 * depth
    return {"hips.move": (0, -0.46 * (1 - cos(bend * pi / 180)), 0), "leg_l": (-bend, 0, 0), "leg_r": (-bend, 0, 0),
            "shin_l": (2 * bend, 0, 0), "shin_r": (2 * bend, 0, 0)}


LUNGE = {"hips.move": (0, -0.05, 0.12), "leg_r": (-38, 0, 0), "shin_r": (35, 0, 0), "leg_l": (26, 0, 0),
         "cape": (25, 0, 0)}


def slash(stance):
    raised = {"chest": (-10, -30, 0), "head": (5, 22, 0), "arm_r": (-125, -25, -25), "forearm_r": (-35, 0, 0),
              "hand_r": (20, 0, 0), "hips.move": (0, 0, -0.04)}
    struck = LUNGE | {"chest": (16, 28, 0), "head": (-12, -22, 0), "arm_r": (-72, -10, 0), "forearm_r": (-5, 0, 0),
                      "hand_r": (65, 0, 0)}
    return keyed(stance, (0, {}), (0.22, raised), (0.35, struck), (0.46, struck | {"arm_r": (-58, 0, 0)}), (0.7, {}))


def thrust(stance):
    drawn = {"chest": (-8, -28, 0), "head": (4, 22, 0), "arm_r": (-40, -35, -20), "forearm_r": (-75, 0, 0)}
    struck = LUNGE | {"chest": (12, 25, 0), "head": (-10, -20, 0), "arm_r": (-75, -20, 0), "forearm_r": (-10, 0, 0),
                      "hand_r": (50, 0, 0), "arm_l": (25, 0, 30)}
    return keyed(stance, (0, {}), (0.22, drawn), (0.35, struck), (0.48, struck), (0.7, {}))


def shoot(stance):
    aim = {"hips": (0, -25, 0), "chest": (0, -30, 0), "head": (0, 50, 0), "arm_l": (-90, 52, 0), "forearm_l": ZERO,
           "arm_r": (-88, 75, 0), "forearm_r": (-10, 0, 0), "leg_l": (0, 0, 8), "leg_r": (0, 0, -8)}
    drawn = aim | {"arm_r": (-85, -15, 0), "forearm_r": (0, 0, 125), "chest": (-4, -36, 0)}
    loosed = aim | {"arm_r": (-75, -45, 0), "forearm_r": (0, 0, 70)}
    return keyed(stance, (0, {}), (0.15, aim), (0.3, drawn), (0.35, loosed), (0.5, loosed), (0.7, {}))


def clips(stance, attack):
    aloft = {"arm_l": (-20, 0, 120), "arm_r": (-20, 0, -120), "forearm_l": (-10, 0, 0), "forearm_r": (-10, 0, 0),
             "hand_r": (70, 0, 0)}
    flight = {"leg_l": (-48, 0, 4), "shin_l": (65, 0, 0), "leg_r": (18, 0, -4), "shin_r": (35, 0, 0),
              "arm_l": (10, 0, 62), "arm_r": (10, 0, -62), "head": (-6, 0, 0), "cape": (45, 0, 0)}
    gather = crouch(0.6) | SHUT | {"chest": (14, 0, 0), "head": (10, 0, 0), "arm_l": (-45, -25, 0),
                                   "forearm_l": (-55, 0, 0), "arm_r": (-25, -10, -10)}
    release = aloft | {"chest": (-10, 0, 0), "head": (-12, 0, 0), "root.move": (0, 0.07, 0), "cape": (35, 0, 0)}
    struck = SHUT | {"hips.move": (0, -0.02, -0.1), "chest": (-20, 0, 5), "head": (-14, 0, 8), "arm_l": (-30, 0, 45),
                     "arm_r": (-10, -20, -45), "leg_l": (-28, 0, 0), "leg_r": (-12, 0, 0), "cape": (25, 0, 0)}
    fallen = SHUT | {"root": (-84, 0, 0), "root.move": (0, 0.13, 0.55), "chest": ZERO, "head": (0, 25, 0),
                     "arm_l": (0, 0, 60), "arm_r": (0, 0, -60), "forearm_l": ZERO, "forearm_r": ZERO,
                     "hand_l": (0, 85, 0), "hand_r": (0, -85, 0), "leg_l": (0, 0, 12), "leg_r": (0, 0, -12),
                     "cape": (-8, 0, 0)}
    if SHIELD.items() <= stance.items():
        fallen["hand_l"] = (0, -85, 0)  # a shield lies face up
    bounced = fallen | {"root.move": (0, 0.19, 0.55), "leg_l": (-35, 0, 12), "leg_r": (-22, 0, -12)}
    return {
        "idle": cycle(stance, 2.0, breathe),
        "walk": cycle(stance, 0.8, stride(30, 42, 3, 0)),
        "run": cycle(stance, 0.6, stride(50, 85, 13, 0.13)),
        "jump": keyed(stance, (0, crouch(0.6)), (0.15, flight | {"cape": ZERO, "leg_l": (-20, 0, 0)}), (0.5, flight)),
        "attack": attack(stance),
        "cast": keyed(stance, (0, {}), (0.35, gather), (0.55, release), (0.75, release), (1.0, {})),
        "hurt": keyed(stance, (0, {}), (0.1, struck), (0.4, {})),
        "die": keyed(stance, (0, {}), (0.15, struck), (0.3, struck | crouch(0.5)), (0.6, fallen), (0.75, bounced),
                     (0.9, fallen), (1.0, fallen)),
        "cheer": cycle(stance | aloft, 0.8, cheer),
    }
