"""The pictures behind the title and the dawn."""

import math

import horde
import moor
from picture import Picture, dither, noise, read_grids
from pictures import logo, pine, ridge

WIDTH, HEIGHT = 480, 270


def twice(grid):
    framed = grid.cut(-1, -1, grid.width + 2, grid.height + 2).outlined()
    return framed.resized(framed.width * 2, framed.height * 2)


def shadow_of(picture, colour):
    """All one colour, but for what glows."""
    return picture.copy().paint(lambda x, y: None if picture.at(x, y) in ".Y" else colour)


def sky(morning):
    ramp, (middle_x, middle_y) = ("NbBPiRoyY", (330, 168)) if morning else ("kKNNbpP", (392, 62))

    def colour(x, y):
        glare = max(0, 1 - math.hypot(x - middle_x, y - middle_y) / (210 if morning else 95))
        rays = 1 + 0.3 * math.sin(math.atan2(y - middle_y, x - middle_x) * 14) * morning
        return dither(ramp, (y / 200) ** 1.4 * 0.8 + glare**2 * 0.5 * rays, x, y)

    picture = Picture.painted(WIDTH, HEIGHT, colour)
    for i in range(25 if morning else 150):
        picture.dot(int(noise(i, 1) * WIDTH), int(noise(i, 2) ** 1.3 * (40 if morning else 130)), "wlS"[i % 3])
    picture.oval(middle_x, middle_y, 32, 32, "Yww" if morning else "lwww")
    if not morning:
        for x, y, radius in ((-16, -4, 4), (4, 6, 7), (12, -14, 4), (-10, 15, 3), (-4, -18, 2), (10, 11, 4)):
            picture.oval(middle_x + x, middle_y + y, radius, radius, "l")
    for left, top, length in ((-10, 122, 130), (50, 132, 90), (330, 92, 100), (385, 101, 110), (390, 140, 80)):
        for drop, shade in ((1, "y" if morning else "s"), (0, "R" if morning else "d")):
            picture.oval(left + length / 2, top + drop, length / 2, 3, shade)
    return picture


def add_swarm(picture):
    walkers = horde.walkers()
    bats = walkers["bat"][0]
    for i in range(46):
        along = noise(i, 31)
        x, y = 300 + along * 170 + noise(i, 32) * 30, 150 - along * 125 + (noise(i, 33) - 0.5) * 70
        bat = shadow_of(bats[i % 3], "k")
        picture.stamp(bat if i % 3 == 0 else bat.resized(8, 5), int(x), int(y))
    kinds = [walkers[name][0] for name in ("skeleton", "ghoul", "pumpkin", "skeleton", "spider", "ghoul", "ghost")]
    for row, (bottom, colour) in enumerate(((198, "d"), (206, "K"), (215, "K"), (226, "k"))):
        for i in range(34 - row * 3):
            grid = kinds[int(noise(i, row) * 6)][i % 2].mirrored()
            x = 150 + row * 14 + i * (10 + row * 0.4) + noise(i, row, 1) * 6
            picture.stamp(shadow_of(grid if grid.width == 14 else grid.recoloured("R", "Y"), colour), int(x), bottom - grid.height + int(noise(i, row, 2) * 6))
    picture.stamp(twice(horde.reaper(0).mirrored()), 384, 146).stamp(twice(horde.troll(True)), 330, 194)
    for i in range(9):
        grid = kinds[(i * 3) % 7][i % 2].mirrored()
        picture.stamp(twice(grid), 236 + i * 27, 252 - grid.height * 2 - int(noise(i, 5) * 9))


def view(morning):
    picture = sky(morning)
    far, near, ground = (("P", "i"), ("p", "P"), ("e", "E")) if morning else (("d", "s"), ("N", "b"), ("G", "g"))
    ridge(picture, lambda x: 160 + abs((x + 45) % 150 - 75) * 0.3 + math.sin(x * 0.17) * 1.5, *far)
    ridge(picture, lambda x: 188 + math.sin(x * 0.02 + 1) * 5, *near)
    for i in range(90):
        x = int(noise(i, 7) * WIDTH)
        pine(picture, x, int(191 + math.sin(x * 0.02 + 1) * 5), 9 + i % 9, near[0])
    ridge(picture, lambda x: 200 + math.sin(x * 0.015 - 0.6) * 4, *ground)
    shades = "Eeeg" if morning else "gGGK"
    picture.box(0, 206, WIDTH, 64, lambda x, y: dither(shades, 0.2 + y / 70, x, y))
    if morning:
        for i in range(110):
            picture.dot(150 + int(noise(i, 41) * 330), 208 + int(noise(i, 42) * 50), "wiyE"[i % 4])
        for i, name in enumerate(("grave 0", "menhir 1", "rock", "grave 1", "oak", "menhir 0")):
            picture.stamp(moor.props()[name].standing(48, 48), 210 + i * 46, 172 + i % 3 * 11)
    else:
        add_swarm(picture)

    def hill(x):
        return min(204 + (max(0, x - 85) / 19) ** 2, 252 + math.sin(x * 0.05) * 2) - noise(x, 4) * 2.2

    stone = moor.menhir(30, ((1, 0), (0, 1), (2, 1), (1, 2), (1, 3), (1, 4))).cut(0, 12, 16, 34)
    picture.stamp(stone.resized(32, 68), 34, 141)
    ridge(picture, hill, "K" if morning else "k", "e" if morning else "g")
    pine(picture, 10, 206, 120, "K" if morning else "k")
    if not morning:
        warmer = dict(zip("kKNbdpsG", "KppPPPig"))
        glow = Picture.painted(WIDTH, HEIGHT, lambda x, y: dither("ww.", math.hypot(x - 110, y - 184) / 34, x, y))
        picture.paint(lambda x, y: warmer.get(picture.at(x, y)) if glow.at(x, y) == "w" and y < hill(x) else None)
    return picture.stamp(twice(horde.witch()), 72, 164)


def save_all(folder):
    name = logo(read_grids("title", __file__)["name"]).recoloured("YyoRm", "CcBPp")
    name = name.resized(name.width * 3 // 2, name.height * 3 // 2)
    view(False).stamp(name, (WIDTH - name.width) // 2 - 12, 34).save(folder / "title.png")
    view(True).save(folder / "dawn.png")
