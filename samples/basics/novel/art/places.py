"""The backdrops."""

import math
import random

from shapes import Painting, Shape, blend, box, moved, oval, path, polygon

DUSK = (0x2C2858, 0x443470, 0x6C4080, 0xA45484, 0xD8707C, 0xF49C74, 0xFCC888)
NIGHT = (0x0C0E24, 0x121634, 0x182044, 0x202C54, 0x283A64, 0x344C74, 0x446084)
LAMPLIGHT = 0xFFE8A0
DARK = 0x14122A


def sky_and_sea(art: Painting, sky: tuple[int, ...], horizon: int, stars: int) -> None:
    chance = random.Random(7)
    art.bands(box(0, 0, art.width, horizon), 0, horizon, sky)
    for _ in range(stars):
        x, y = chance.randrange(art.width), int(chance.random() ** 1.6 * horizon * 0.65)
        art.fill({(x, y)}, blend(art.colour_at(x, y), 0xFFFFFF, chance.choice((0.3, 0.5, 0.9))))
    chance = random.Random(12)
    for x in range(10, art.width, 58):
        y = chance.randrange(horizon // 3, horizon - 16)
        cloud: Shape = set()
        for _ in range(5):
            cloud |= oval(x + chance.randrange(-22, 22), y, chance.randrange(9, 24), chance.randrange(3, 8))
        cloud = {(i, j) for i, j in cloud if j <= y + 1}
        band = round(y / horizon * 6)
        art.fill(cloud, sky[band - 1])
        art.fill(cloud - moved(cloud, 1, -2), sky[min(band + 1, 6)])
    sea = [blend(color, sky[0], 0.45) for color in sky[4::-1]]
    art.bands(box(0, horizon, art.width, art.height - horizon), horizon, art.height, sea)
    for _ in range(art.width // 2):
        x, depth = chance.randrange(art.width), int(chance.random() ** 1.5 * (art.height - horizon - 2)) + 1
        art.glow(box(x, horizon + depth, 3 + depth // 5, 1), sky[5], lambda *_: 0.2)


def shore(night: bool, lit: bool = False) -> Painting:
    """Wider than the screen: the sea on the left, and the lighthouse on the right."""
    art = Painting(480, 180)
    chance = random.Random(4)
    sky_and_sea(art, NIGHT if night else DUSK, 104, 190 if night else 26)

    def ramp(*colors: int) -> tuple[int, ...]:
        return tuple(blend(color, DARK, 0.5 if night else 0) for color in colors)

    if not night:
        art.fill(oval(138, 102, 13, 13) & box(0, 0, 480, 104), 0xFFF0C0)
        for y in range(105, 150, 2):
            width = chance.randrange(6, 26 - (y - 104) // 3)
            glint = box(138 - width // 2 + chance.randrange(-5, 6), y, width, 1)
            art.glow(glint, 0xFFD898, lambda _, j: (158 - j) / 60)
    art.fill(polygon((0, 104), (0, 95), (18, 91), (34, 96), (52, 94), (84, 104)), ramp(0x584070)[0])
    if lit:
        hull = polygon((146, 109), (176, 109), (173, 115), (150, 115))
        art.fill(hull | box(152, 103, 13, 6) | box(168, 97, 1, 12), DARK)
        art.fill(box(154, 105, 2, 2) | box(158, 105, 2, 2) | box(162, 105, 2, 2) | {(168, 96)}, LAMPLIGHT)
        art.glow(box(154, 117, 10, 1) | box(156, 120, 7, 1) | box(155, 123, 5, 1), LAMPLIGHT, lambda *_: 0.4)

    rock = ramp(0x282444, 0x383054, 0x60486C)
    cliff = polygon((282, 190), (302, 146), (316, 138), (324, 116), (346, 106), (420, 102), (490, 110), (490, 190))
    art.solid(cliff, rock[::-1], depth=3)
    for _ in range(46):
        x, y, size = chance.randrange(300, 480), chance.randrange(116, 176), chance.randrange(6, 15)
        stone = polygon((x, y), (x + size, y - 3), (x + size + 4, y + size), (x - 3, y + size)) & cliff
        art.fill(stone, rock[0])
        art.fill(stone - moved(stone, 1, 1), blend(rock[1], rock[2], 0.4))
    grass = ramp(0x2C4850, 0x40645C)
    art.fill({(x, y) for x, y in cliff if (x, y - 5 - x * 7 % 4) not in cliff and y < 122}, grass[0])
    art.fill({(x, y) for x, y in cliff - moved(cliff, 0, 2) if y < 120}, grass[1])

    plaster, red = ramp(0xFCD8B8, 0xC8A4B0, 0x8C749C), ramp(0xF07868, 0xB04860, 0x743858)
    tower = polygon((372, 42), (392, 42), (398, 107), (366, 107))
    for x, y in tower:
        across = (x - 382) / (10 + (y - 42) / 11)
        art.fill({(x, y)}, (red if (y - 42) // 13 % 2 else plaster)[(across > -0.55) + (across > 0.4)])
    art.solid(box(398, 92, 30, 15), plaster)
    art.solid(polygon((396, 93), (402, 82), (425, 82), (431, 93)) | box(418, 77, 4, 6), red)
    art.fill(box(379, 98, 6, 9) | oval(382, 98, 3, 3) | box(381, 72, 3, 5) | box(381, 48, 3, 4), DARK)
    art.fill(box(409, 96, 3, 5) | box(413, 96, 3, 5), 0xFFC868)
    art.fill(box(375, 27, 14, 13), LAMPLIGHT if lit else ramp(0x6C6C9C)[0])
    iron = box(368, 40, 28, 3) | box(368, 35, 28, 1) | polygon((372, 28), (382, 19), (392, 28)) | box(381, 15, 2, 5)
    for x in (374, 379, 384, 389):
        iron |= box(x, 27, 1, 13)
    art.fill(iron | box(368, 35, 1, 5) | box(395, 35, 1, 5), rock[0])

    wood = ramp(0x6C485C, 0x48344C, 0x80586C)
    for x in range(8, 300, 36):
        art.solid(box(x, 141, 5, 39), wood, depth=1)
    art.solid(box(0, 156, 308, 6), wood, depth=1)
    for x in range(8, 270, 36):
        art.fill(path((x + 4, 145), (x + 14, 149), (x + 26, 149), (x + 36, 145)), wood[2])
    if lit:
        art.glow(polygon((378, 30), (0, 40), (0, 112), (378, 37)), LAMPLIGHT, lambda x, _: 0.08 + (x / 378) ** 2 * 0.5)
        art.glow(oval(382, 33, 44, 44), LAMPLIGHT, lambda x, y: 0.85 * (1 - math.hypot(x - 382, y - 33) / 44) ** 2)
    return art


def lamp_room(lit: bool) -> Painting:
    art = Painting(320, 180)
    sky_and_sea(art, NIGHT, 92, 130)
    iron, brass = (0x181830, 0x282844, 0x44486C), (0x5C4030, 0x8C6838, 0xB89454)
    frame = box(0, 0, 320, 12) | box(0, 108, 320, 6) | box(0, 46, 320, 2)
    for x in (14, 64, 124, 191, 251, 301):
        frame |= box(x, 0, 5, 110) | polygon((x - 9, 12), (x + 14, 12), (x + 5, 21), (x, 21))
    art.solid(frame, iron, depth=1)
    art.fill({(x, 7) for x in range(4, 320, 10)}, iron[2])
    art.fill(box(0, 114, 320, 66), 0x30283C)
    for x in range(0, 320, 16):
        art.solid(box(x, 114, 15, 42), (0x342840, 0x403048, 0x503C50), depth=2)
    for y in range(157, 180, 6):
        art.fill(box(0, y, 320, 5), 0x483444)

    art.solid(polygon((148, 104), (172, 104), (178, 164), (142, 164)) | box(134, 160, 52, 8), iron, DARK, 6)
    lens = oval(160, 66, 25, 46) & box(0, 32, 320, 66)
    glass = (0xF0A848, 0xFFD878, 0xFFFCE0) if lit else (0x2C4864, 0x406880, 0x70A0AC)
    art.solid(lens, glass, DARK, 5)
    for y in (34, 39, 44, 85, 90, 95):
        art.fill(lens & box(0, y, 320, 1), glass[2])
        art.fill(lens & box(0, y + 1, 320, 1), glass[0])
    for radius, color in ((17, 0), (16, 2), (15, 1), (12, 0), (11, 2), (10, 1), (7, 0), (6, 2 if lit else 1)):
        art.fill(oval(160, 65, radius, radius), glass[color])
    art.solid(oval(160, 30, 17, 10) & box(0, 0, 320, 30) | box(157, 12, 6, 10), brass, DARK, 5)
    for y, half in ((29, 20), (97, 22), (102, 17)):
        art.solid(box(160 - half, y, 2 * half, 4), brass, DARK, 5)
    if lit:
        art.glow(box(0, 0, 320, 180), 0xFFCC78, lambda x, y: 0.55 * max(1 - math.hypot(x - 160, y - 65) / 210, 0) ** 2)
    return art
