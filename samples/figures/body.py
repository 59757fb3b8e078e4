"""What the two-legged figures share: a skeleton, a trunk, limbs, a face and things to hold."""

from solids import Figure, add, ball, blend, block, box, spun

INK, WHITE, STEEL, DARK_STEEL, GOLD = 0x2A2238, 0xF7F3E8, 0xC9D3DF, 0x7C889F, 0xF2B93B
WOOD, LEATHER, DARK_LEATHER = 0x9A6538, 0x8A5433, 0x573725
HEAD = (0, 1.17, 0)
LEFT_HAND, RIGHT_HAND = (0.27, 0.5, 0), (-0.27, 0.5, 0)

ARM = blend("forearm_l", "arm_l", 0.65, 0.73)
LEG = blend("shin_l", "leg_l", 0.22, 0.32)
TRUNK = blend("hips", "chest", 0.55, 0.72)


def biped(scale=1.0):
    figure = Figure(scale)
    figure.joint("root", None, (0, 0, 0))
    figure.joint("hips", "root", (0, 0.5, 0))
    figure.joint("chest", "hips", (0, 0.62, 0))
    figure.joint("head", "chest", (0, 0.95, 0))
    figure.joint("eyes", "head", (0, 1.13, 0.22))
    figure.joint("cape", "chest", (0, 0.92, -0.15))
    for side, x in (("l", 1), ("r", -1)):
        figure.joint(f"arm_{side}", "chest", (0.25 * x, 0.86, 0))
        figure.joint(f"forearm_{side}", f"arm_{side}", (0.27 * x, 0.69, 0))
        figure.joint(f"hand_{side}", f"forearm_{side}", (0.27 * x, 0.5, 0))
        figure.joint(f"leg_{side}", "hips", (0.1 * x, 0.48, 0))
        figure.joint(f"shin_{side}", f"leg_{side}", (0.1 * x, 0.27, 0))
    return figure


def trunk(figure, shirt, belt, buckle=GOLD):
    profile = [(0.42, 0.215), (0.55, 0.185), (0.62, 0.185), (0.72, 0.195), (0.86, 0.205), (0.96, 0.12)]
    figure.put(TRUNK, [shirt, belt, shirt, shirt, shirt], spun(profile, depth=0.76), (0, 0, 0))
    figure.put(TRUNK, buckle, box(0.08, 0.08, 0.03), (0, 0.585, 0.145))


def arms(figure, sleeve, forearm, hand, thick=0.062):
    profile = [(0.53, thick), (0.65, thick * 0.95), (0.73, thick), (0.87, thick * 1.15), (0.92, thick * 0.6)]
    figure.put(ARM, [forearm, sleeve, sleeve, sleeve], spun(profile, 6), (0.265, 0, 0), both=True)
    figure.put("hand_l", hand, ball(0.072, sides=6, rows=3), LEFT_HAND, both=True)


def legs(figure, trousers, boot, thick=0.072):
    profile = [(0.06, thick), (0.22, thick * 1.08), (0.32, thick), (0.5, thick * 1.1)]
    figure.put(LEG, [boot, trousers, trousers], spun(profile, 6), (0.1, 0, 0), both=True)
    figure.put("shin_l", boot, block(0.16, 0.11, 0.25, 0.03), (0.1, 0.055, 0.04), both=True)


def face(figure, skin, cheek=0xF2907F):
    figure.put("head", skin, block(0.52, 0.46, 0.46, 0.085), HEAD)
    figure.put("head", skin, box(0.05, 0.1, 0.07), (0.275, 1.11, 0.02), both=True)
    figure.put("eyes", INK, box(0.066, 0.115, 0.02), (0.105, 1.13, 0.228), both=True)
    figure.put("eyes", WHITE, box(0.022, 0.03, 0.02), (0.118, 1.162, 0.232))
    figure.put("eyes", WHITE, box(0.022, 0.03, 0.02), (-0.092, 1.162, 0.232))
    figure.put("head", cheek, box(0.05, 0.03, 0.02), (0.15, 1.046, 0.223), both=True)
    figure.put("head", 0xA84E48, box(0.06, 0.016, 0.02), (0, 1.04, 0.223))


def cape(figure, color, length, width=0.2):
    figure.put(blend("cape", "chest", 0.8, 0.94), color,
               spun([(0.94 - length, width * 1.25, -0.25), (0.8, width, -0.185), (0.94, width * 0.75, -0.12)], 4, 0.09),
               (0, 0, 0))


def held(figure, color, rings, along=0.0):
    """In the right fist. The rings' height points forwards while the arm hangs."""
    figure.put("hand_r", color, rings, add(RIGHT_HAND, (0, 0, along)), (90, 0, 0))


def sword(figure, length, blade=STEEL, hilt=GOLD):
    held(figure, DARK_LEATHER, spun([(-0.1, 0.022), (0.08, 0.022)], 4))
    held(figure, hilt, ball(0.036, sides=4, rows=2), -0.11)
    held(figure, hilt, box(0.055, 0.04, 0.2), 0.09)
    held(figure, blade, [[(0, y, r), (r * 0.45, y, 0), (0, y, -r), (-r * 0.45, y, 0)]
                         for y, r in ((0.1, 0.048), (length - 0.1, 0.056), (length, 0))])


def shield(figure, field, rim, boss, radius):
    at, turn = add(LEFT_HAND, (0.07, 0.03, 0)), (0, 0, -90)
    profile = [(0, radius), (0.035, radius), (0.035, radius * 0.8), (0.06, radius * 0.3)]
    figure.put("hand_l", [rim, rim, field], spun(profile), at, turn)
    figure.put("hand_l", boss, spun([(0.05, radius * 0.32), (0.1, radius * 0.14)], 6), at, turn)
