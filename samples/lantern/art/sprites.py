"""Everything that moves or can be used. Each sheet is a PNG of equal cells and a JSON file of clips."""

import json
import math

import scenery
from picture import Picture, dither, noise, read_grids

PEOPLE, CREATURES, THINGS = read_grids("people"), read_grids("creatures"), read_grids("things")


def clip(frames, seconds=0.15, loop=True):
    return {"frames": frames, "seconds": seconds, "loop": loop}


def save_sheet(folder, name, clips, pivot=None):
    """`pivot` is the point of a cell that stands at the entity's position: by default, on its shadow."""
    cells, listed = [], []
    for title, made in clips.items():
        for frame in made["frames"]:
            if frame.rows not in [cell.rows for cell in cells]:
                cells.append(frame)
        numbers = [[cell.rows for cell in cells].index(frame.rows) for frame in made["frames"]]
        listed.append(json.dumps({"name": title, **made, "frames": numbers}))
    width, height = cells[0].width, cells[0].height
    columns = min(len(cells), 8)
    sheet = Picture(columns * width, math.ceil(len(cells) / columns) * height)
    for i, cell in enumerate(cells):
        sheet.stamp(cell, i % columns * width, i // columns * height)
    sheet.save(folder / f"{name}.png")
    head = json.dumps(
        {"image": f"{name.split('/')[-1]}.png", "cell": [width, height], "pivot": pivot or [width // 2, height - 1]}
    )
    (folder / f"{name}.json").write_text(head[:-1] + ', "clips": [\n  ' + ",\n  ".join(listed) + "\n]}\n")


def figure(grid, width=18, height=24, lift=0, shadow=0):
    """Those who walk get their shadows from the game."""
    picture = grid.standing(width, height).moved(0, -2 - lift).outlined()
    return picture.shadowed(shadow) if shadow else picture


def glow(radius):
    """A pool of lamplight."""
    return Picture.painted(
        radius * 2,
        radius * 2,
        lambda x, y: dither("3221.", math.hypot(x + 0.5 - radius, y + 0.5 - radius) / radius, x, y),
    )


def three_ways(name, side_frames, seconds=0.15):
    turns = {"side": 0, "down": 1, "up": 3}
    return {f"{name}_{way}": clip([f.turned(turns[way]) for f in side_frames], seconds, False) for way in turns}


def hero():
    def pose(way, body, nod=0, blink=False):
        head = PEOPLE["hero head"][("down", "up", "right").index(way)].copy()
        if blink:
            head.paint(lambda x, y: "f" if y == 8 and head.at(x, y) == "k" else None)
        return Picture(16, 18).stamp(PEOPLE[f"hero {way}"][body], 0, 12).stamp(head, 0, nod)

    def arms_up(grid, way):
        grid = grid.copy().paint(lambda x, y: "r" if y > 11 and grid.at(x, y) == "f" else None)
        for left in (6,) if way == "right" else (1, 13):
            grid.box(left, 6, 2, 7, lambda x, y: "ffmrrrr"[y] if way != "right" else "ffmmmmm"[y])
        return grid

    def framed(grid, lift=0):
        return figure(grid, 24, 24, lift)

    clips = {}
    for way, name in (("down", "down"), ("up", "up"), ("right", "side")):
        still, reach = framed(pose(way, 0)), framed(pose(way, 3, 1))
        clips[f"idle_{name}"] = clip([still] * 12 + [framed(pose(way, 0, blink=True))] + [still] * 5)
        clips[f"walk_{name}"] = clip(
            [framed(pose(way, 1), 1), framed(pose(way, 0, 1)), framed(pose(way, 2), 1), framed(pose(way, 0, 1))], 0.11
        )
        clips[f"attack_{name}"] = clip([framed(pose(way, 1)), reach, reach, reach], 0.05, False)
        clips[f"tool_{name}"] = clip([reach])
        clips[f"carry_idle_{name}"] = clip([framed(arms_up(pose(way, 0), way))])
        clips[f"carry_{name}"] = clip([framed(arms_up(pose(way, i), way), min(i, 1)) for i in (1, 0, 2, 0)], 0.13)
        clips[f"push_{name}"] = clip([reach, framed(pose(way, 2, 1))], 0.2)
        clips[f"hurt_{name}"] = clip([framed(pose(way, 3, blink=True), 2)])
    flailing = arms_up(pose("down", 4), "down")
    shrinking = [
        flailing.resized(size, size).turned(i % 4).standing(24, 24).moved(0, -3).outlined()
        for i, size in enumerate((16, 13, 10, 7, 4))
    ]
    clips["fall"] = clip(shrinking + [Picture(24, 24)], 0.09, False)
    spin = [
        framed(pose("down", 0)),
        framed(pose("right", 0)),
        framed(pose("up", 0)),
        framed(pose("right", 0).mirrored()),
    ]
    clips["die"] = clip(spin * 2 + [framed(pose("down", 0, blink=True).turned(3), -2)], 0.08, False)
    return clips


def slash():
    """A sword's sweep to the right about the middle of the cell, which is turned for the other ways."""

    def moment(start, end, blade):
        def colour(x, y):
            across, down = x - 23.5, y - 23.5
            reach, angle = math.hypot(across, down), math.atan2(down, across)
            aside = reach * math.sin(angle - end)
            if blade and abs(angle - end) < 1 and 7 < reach < 22:
                if 9 < reach < 11 and abs(aside) < 3:
                    return "y"
                if abs(aside) < min(1.5, 22.3 - reach):
                    return "U" if reach < 10 else "w" if aside > -0.4 else "S"
            if start < angle < end and 22 - 10 * (angle - start) / (end - start) * (1 if blade else 0.3) < reach < 22:
                return "w" if reach > 20 else "C" if reach > 17 else "c"
            return "."

        return Picture.painted(48, 48, colour)

    side = [moment(-1.5, -0.8, True), moment(-1.4, 0.1, True), moment(-0.9, 1.0, True), moment(0, 1.2, False)]
    return three_ways("swing", side, 0.06)


def moth():
    def moment(spread, lift, body=CREATURES["moth"][0]):
        wing = Picture(36, 48)
        for ramp, shrink in (("yyi", 0), ("KpPP", 1.5)):
            for middle_x, middle_y, radius_x, radius_y in ((22, 34, 11, 10), (18, 41, 6, 6)):
                wing.oval(middle_x, middle_y, radius_x - shrink, radius_y - shrink, ramp)
        wing.oval(21, 36, 3, 3, "K").oval(21, 36, 2, 2, "cC")
        upper = Picture(36, 48)
        for step in range(9):
            upper.oval(12 + step * 2.6, 13 + step * 1.2, 11 - step * 0.7, 12 - step, "P")
        rim = upper.copy()

        def vein(x, y):
            if rim.at(x, y) == ".":
                return None
            if "." in (rim.at(x - 2, y), rim.at(x, y - 1), rim.at(x, y + 2)):
                return "y" if (x + y) % 4 else "o"
            return "p" if math.atan2(y - 23, 38 - x) * 5 % 1 < 0.2 else dither("iPPpK", x / 36, x, y)

        wing.stamp(upper.paint(vein).stamp(CREATURES["wing"][0], 8, 9).outlined("K"))
        half = Picture(40, 64).stamp(wing.resized(spread, 48), 37 - spread, 5 - lift)
        return half.stamp(body.cut(0, 0, 12, 29).outlined("K"), 28, 11 - lift // 2).doubled().outlined()

    def flying(spread, lift):
        return moment(spread, lift).shadowed(spread * 0.6, 4)

    flap = [flying(36, 0), flying(31, 2), flying(22, 4), flying(31, 2)]
    dazed = CREATURES["moth"][0].recoloured("rRYm", "dsSK")
    return {
        "idle": clip(flap, 0.1),
        "attack": clip([frame.recoloured("Ppi", "Rro") for frame in flap], 0.05),
        "rest": clip([moment(spread, 0, dazed).moved(0, 10).shadowed(22, 5) for spread in (36, 34)], 0.3),
    }


def door(lock):
    """Two tiles wide, with a lock, or bars that sink."""

    def bars(x, y):
        if y in (5, 6, 15, 16):
            return "S" if y % 2 else "d"
        return ".lSd"[x % 4] if y > 1 or x % 4 == 2 else "."

    def boards(x, y):
        if y in (4, 5, 16, 17):
            return "l" if x % 5 == 2 and y % 2 == 0 else "sd"[y % 2]
        return "T" if y == 0 else "u" if x % 5 == 0 or y == 21 else "t" if x % 5 == 1 else "U"

    shut = Picture(32, 24).box(0, 1, 32, 22, bars if lock is None else boards)
    if lock is not None:
        shut = shut.recoloured("TtUu", "iPpK") if lock else shut
        shut.stamp(THINGS["lock"][lock].cut(-1, -1, 12, 10).outlined(), 10, 7)
    sinking = [shut.moved(0, down).outlined() for down in (0, 6, 12, 18)]
    sunk = Picture(32, 24).box(0, 21, 32, 2, lambda x, y: "K" if x % 4 > 1 else "d")
    return {"closed": clip(sinking[:1]), "open": clip(sinking[1:] + [sunk], 0.06, False)}


def burst(ramp, count=7, size=32):
    """A puff that breaks into rings of smoke."""
    frames = []
    for step in range(6):
        frame = Picture(size, size)
        for i in range(count):
            angle, reach = i * math.tau / count + 0.4, (2, 5, 8, 10, 11, 12)[step] * (0.75 + noise(i) / 4)
            radius = (4, 5, 4, 3, 2, 1)[step]
            frame.oval(
                size / 2 + math.cos(angle) * reach, size / 2 + math.sin(angle) * reach - step / 2, radius, radius, ramp
            )
        frames.append(frame)
    return {"idle": clip(frames, 0.055, False)}


def floe():
    def slab(inset):
        def colour(x, y):
            edge = min(x, 31 - x) + min(y, 31 - y) < 4 + inset * 2 or min(x, y, 31 - x, 31 - y) < inset
            return (
                "."
                if edge
                else "B"
                if y > 28 - inset
                else "w"
                if y == inset or x + y in (17, 18, 21)
                else "C"
                if x + y < 38
                else "c"
            )

        return Picture.painted(32, 32, colour)

    forming, melting = [slab(9), slab(4)], [slab(inset) for inset in (1, 0, 1, 0, 1, 2, 1, 2, 3, 4)]
    return {"idle": clip(forming + [slab(0)] * 38 + melting, 0.08, False)}


def item(name):
    return [grid.cut(-1, (grid.height - 14) // 2, 14, 14).outlined() for grid in THINGS[name]]


def heart_container():
    return THINGS["heart"][0].cut(-1, -3, 14, 14).outlined("y").outlined()


def save_all(folder):
    def idle(frames, seconds=0.15):
        return {"idle": clip(frames, seconds)}

    def two_states(names, pictures):
        return {name: clip([picture]) for name, picture in zip(names, pictures)}

    slime = [figure(CREATURES["slime"][i], lift=lift) for i, lift in ((0, 0), (1, 0), (2, 2), (0, 3))]
    ghost = [figure(CREATURES["ghost"][i % 3], height=22, lift=lift) for i, lift in enumerate((3, 4, 5, 5, 4, 3))]
    wraith = [frame.recoloured("wCcBNi", "liPprl") for frame in ghost]
    fires = [Picture(16, 16).stamp(THINGS["brazier"][0], 0, 7).outlined().stamp(f, 4, 0) for f in THINGS["flame"]]
    crystal = THINGS["crystal"][0]
    shrine = [figure(THINGS["shrine"][0].recoloured("Y", "k"), shadow=7)]
    shrine += [
        figure(THINGS["shrine"][0].recoloured("Y", "m").stamp(f.resized(6, 6), 5, 7), shadow=7) for f in THINGS["flame"]
    ]
    standing = {
        "player": hero(),
        "maren": idle([figure(grid) for grid in PEOPLE["elder"]], 0.8),
        "pip": idle([figure(grid) for grid in PEOPLE["child"]], 0.3),
        "odo": idle([figure(grid) for grid in PEOPLE["fisher"]], 0.9),
        "cat": idle([figure(PEOPLE["cat"][i]) for i in (0, 1, 0, 1, 0, 2)], 0.4),
        "slime": {"idle": clip(slime[:2], 0.35), "walk": clip(slime, 0.13)},
        "bat": idle([figure(CREATURES["bat"][i].doubled(), lift=5) for i in (0, 1, 2, 1)], 0.08),
        "sorrel": idle(ghost),
        "ghost": idle(wraith, 0.11),
        "moth": moth(),
        "chest": two_states(("closed", "open"), [figure(grid, shadow=9) for grid in THINGS["chest"]]),
        "switch": two_states(("off", "on"), [figure(crystal), figure(crystal.recoloured("CcBb", "YyoR"))]),
        "gate": door(None),
        "door": door(0),
        "moth_door": door(1),
        "bush": idle([scenery.bush()]),
        "brazier": idle([fire.standing(16, 18).moved(0, -1).shadowed(6) for fire in fires], 0.11),
        "great_lantern": {
            "idle": clip([scenery.great_lantern()]),
            "lit": clip([scenery.great_lantern(i) for i in range(4)], 0.11),
        },
        "checkpoint": {"off": clip(shrine[:1]), "on": clip(shrine[1:], 0.12)},
        "plate": two_states(("off", "on"), [grid.moved(0, 1) for grid in THINGS["plate"]]),
        "items": {
            "heart_container": clip([heart_container()]),
            **{name: clip(item(name), 0.12) for name in ("heart", "key", "moth_key", "coin", "hookshot", "ice_rod")},
            "flame": clip([flame.cut(-3, -3, 14, 14).outlined("m") for flame in THINGS["flame"]], 0.1),
        },
        "lamp_post": idle([figure(scenery.GRIDS["lamp post"][0], shadow=4)]),
        **{name: idle([figure(THINGS[name][0], shadow=7)]) for name in ("pot", "block", "post", "sign", "tablet")},
    }
    for name, clips in standing.items():
        save_sheet(folder, name, clips)
    save_sheet(folder, "sword", slash(), [24, 31])

    dust = [Picture(10, 10).oval(5, 5, radius, radius, "pPiw").outlined() for radius in (3, 4)]
    save_sheet(folder, "floe", floe(), [16, 20])
    save_sheet(folder, "dust", idle(dust, 0.08), [5, 10])
    centred = {
        "glow": idle([glow(radius).cut(radius - 32, radius - 32, 64, 64) for radius in (30, 31, 32, 31)], 0.18),
        "hookshot": {
            **three_ways("hook", [THINGS["hook"][0].cut(-1, -1, 10, 10).outlined()]),
            "link": clip([THINGS["link"][0].cut(-2, -2, 10, 10).outlined()]),
        },
        "effects/defeat": burst("SSlww"),
        "effects/appear": burst("oyYw", 5),
        "effects/splash": burst("BcCw", 6),
    }
    for name, clips in centred.items():
        first = next(iter(clips.values()))["frames"][0]
        save_sheet(folder, name, clips, [first.width // 2, first.height // 2 + 6 * name.startswith("effects")])
