"""The witch, the swarm, shots and icons. All that is small shares one atlas, so that a crowd is one draw call."""

import math

from picture import Picture, dither, read_grids
from sprites import CREATURES, THINGS, clip, figure, save_sheet

FIGURES, ICONS = read_grids("figures", __file__), read_grids("icons", __file__)
CELL = 24


def witch(body=0, bob=0):
    picture = Picture(20, 19).stamp(FIGURES["witch body"][body], 2, 13).stamp(FIGURES["witch head"][0], 2, bob)
    return picture.box(17, 11, 1, 7, lambda x, y: "tttfUUu"[y]).dot(16, 14, "B").stamp(FIGURES["star"][0], 15, 7)


def troll(stride):
    whole = FIGURES["troll"][0].doubled()
    # One side is a pixel up, arm and leg together.
    return Picture.painted(24, 23, lambda x, y: whole.at(x, y - 1 + (y > 12 and (x < 12) == stride)))


def reaper(sway):
    robe = FIGURES["reaper"][0].doubled()
    picture = Picture(42, 38).box(6, 8, 30, 29, lambda x, y: robe.at(x + (sway if y > 23 else 0), y))
    blade = Picture(30, 14).oval(17, 12, 16, 11, "Slww").oval(15, 16, 17, 11, ".").cut(0, 0, 25, 14)
    return picture.stamp(blade, 8, 0).box(31, 2, 2, 34, lambda x, y: "tU"[x]).box(30, 28, 4, 2, "w")


def walkers():
    """By name: frames with no outline, how high each is lifted, and its seconds."""
    slime = [grid.recoloured("YEeg", "CcBb") for grid in CREATURES["slime"]]
    return {
        "slime": ([slime[i] for i in (0, 1, 2, 0)], (0, 0, 2, 3), 0.14),
        "bat": ([CREATURES["bat"][i].doubled() for i in (0, 1, 2, 1)], (5, 5, 6, 6), 0.08),
        "ghost": ([CREATURES["ghost"][i % 3] for i in range(6)], (3, 4, 5, 5, 4, 3), 0.12),
        "skeleton": (FIGURES["skeleton"], (0, 1), 0.2),
        "ghoul": (FIGURES["ghoul"], (0, 0), 0.3),
        "spider": (FIGURES["spider"], (0, 0), 0.09),
        "pumpkin": (FIGURES["pumpkin"], (0, 1), 0.16),
    }


def centred(grid):
    return grid.cut((grid.width - CELL) // 2, (grid.height - CELL) // 2, CELL, CELL).outlined()


def atlas():
    clips = {
        name: clip([figure(grid, CELL, CELL, lift) for grid, lift in zip(grids, lifts)], seconds)
        for name, (grids, lifts, seconds) in walkers().items()
    }
    for name, grids in (("gem", FIGURES["gem"]), ("big_gem", FIGURES["big gem"])):
        clips[name] = clip([figure(grids[i].recoloured("CcBb", "wCcB"), CELL, CELL) for i in (0, 0, 0, 0, 1)], 0.15)
    clips["food"] = clip([figure(THINGS["heart"][0], CELL, CELL, lift) for lift in (0, 1, 2, 1)], 0.16)
    clips.update({name: clip([centred(grid) for grid in grids], 0.07) for name, grids in ICONS.items()})
    clips["wand"]["frames"] = [frame.recoloured("k", "m") for frame in clips["wand"]["frames"]]
    clips["moons"] = clip([centred(Picture(14, 14).oval(7, 7, 7, 7, "BcCww").oval(3.5, 7, 5.5, 5.5, "."))])
    clips["heart"] = clip([centred(THINGS["heart"][0])])
    return clips


def firelight(radius):
    def colour(x, y):
        return dither("32211.", math.hypot(x - 63.5, (y - 47.5) * 1.35) / radius, x, y)

    return Picture.painted(128, 96, colour)


def save_all(folder):
    save_sheet(folder, "atlas", atlas())
    def framed(grid, lift=0):
        return figure(grid, CELL, CELL, lift)

    still = framed(witch())
    player = {
        "idle": clip([still, framed(witch(0, 1))], 0.5),
        "walk": clip([framed(witch(1, 1)), still, framed(witch(2), 1), still], 0.1),
        "die": clip([framed(witch(0, 3)), *(framed(FIGURES["witch head"][0].cut(0, 0, 16, 8), up) for up in (6, 3, 0))],
                    0.15, False),
    }  # fmt: skip
    save_sheet(folder, "player", player)
    save_sheet(folder, "troll", {"walk": clip([figure(troll(stride), 28, 28) for stride in (False, True)], 0.3)})
    sways = ((0, 2), (1, 3), (0, 4), (-1, 3))
    save_sheet(folder, "reaper", {"walk": clip([figure(reaper(sway), 46, 46, lift) for sway, lift in sways], 0.18)})
    bowl = Picture(16, 18).stamp(THINGS["brazier"][0], 0, 8).outlined()
    fires = [bowl.copy().stamp(flame, 4, 1).shadowed(7) for flame in THINGS["flame"]]
    save_sheet(folder, "brazier", {"idle": clip(fires, 0.11)})
    save_sheet(folder, "glow", {"idle": clip([firelight(r) for r in (60, 62, 64, 62)], 0.18)}, [64, 50])
