"""The map and its two tilesets. Inside its forest the map joins up with itself, so that `--enemies` can repeat it."""

import base64
import math
import struct
import xml.etree.ElementTree as xml
import zlib

import scenery
import terrain
from picture import Picture, noise
from scenery import GRIDS
from terrain import AROUND, SIZE, tidied
from tiles import Tileset

FOREST = 4
WIDTH, HEIGHT = 88 + 2 * FOREST, 64 + 2 * FOREST
MIDDLE_X, MIDDLE_Y = WIDTH // 2, HEIGHT // 2
CELLS = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]
PROP = 48  # The side of a standing thing's picture. Its foot is in the middle one of its bottom cells.


def heath(mask, x, y, variant):
    inside = terrain.depth(mask, x, y, 9) - terrain.ragged(x, y) * 2.5
    if inside < 0 or (inside < 2.5 and (x + y) % 2):
        return "."
    if noise(x, y, variant, 8) < 0.018:
        return "P"
    return "e" if noise(x, y // 2, variant, 7) < 0.045 else "G" if noise(x, y // 2, variant, 6) < 0.05 else "g"


def ground_tiles():
    tiles = Tileset()
    for painter in (heath, terrain.path, terrain.cobbles, terrain.thicket):
        tiles.add_terrain(painter)
    tiles.add_terrain(terrain.pond, "water")
    tiles.add("grass", Picture(SIZE, SIZE, "e"))
    for i, tuft in enumerate(GRIDS["tufts"]):
        tiles.add(f"grass {i}", Picture(SIZE, SIZE, "e").stamp(tuft))
    for name, petals in (("white", "l"), ("pink", "P")):
        tiles.add_animated(name, [g.recoloured("w", petals).standing(SIZE, SIZE) for g in GRIDS["flowers"]], 600)
    for name in ("pebbles", "bones", "lily"):
        tiles.add(name, GRIDS[name][0].cut(0, 0, SIZE, SIZE))
    tiles.add("wall", Picture(SIZE, SIZE, "r"))
    return tiles


def fir():
    picture = Picture(32, 48).box(14, 38, 4, 7, lambda x, y: "UUuu"[x])
    for top, height, reach in ((22, 18, 14), (12, 17, 11), (2, 16, 7.5)):

        def bough(x, y):
            across = (x - 15.5) / (reach * (y + 1.5) / height)
            if abs(across) > 1 or y > height - 2 - (x % 4 in (0, 1)) - abs(across) * 2 + 2:
                return None
            light = 0.55 - across * 0.45 - (y < 6 and top > 2) * 0.5 + noise(x // 2, y // 2) * 0.25
            return "NGge"[max(0, min(3, int(light * 3.4)))]

        picture.box(0, top, 32, height, bough)
    return picture.outlined().shadowed(12, 4)


def dead_tree():
    picture = Picture(40, 48)

    def branch(x, y, angle, length, girth):
        for _ in range(int(length)):
            x, y = x + math.sin(angle), y - math.cos(angle)
            picture.box(round(x - girth / 2), round(y), girth, 1, lambda i, j: "U" if i < girth / 2 else "u")
        if length > 5:
            for turn in (-0.62, 0.5):
                branch(x, y, angle + turn + noise(int(x), int(y)) * 0.3 - 0.15, length * 0.66, max(1, girth - 2))

    branch(20, 46, 0.05, 17, 6)
    return picture.box(15, 44, 10, 1, "u").outlined().shadowed(10, 3)


def menhir(height, rune):
    picture = Picture(16, 48).box(
        2, 46 - height, 12, height, lambda x, y: None if abs(x - 5) > 2.5 + y * 0.6 else "lSSSSSSsssdd"[x]
    )
    picture.paint(lambda x, y: "g" if picture.at(x, y) != "." and noise(x, y // 2) < (y - 38) / 9 else None)
    for x, y in rune:
        picture.dot(6 + x, 52 - height + y, "c")
    return picture.outlined().shadowed(8, 3)


def ruin(height):
    """A cell of wall: its top, and under that its face."""
    picture = Picture(16, 48).box(0, 48 - height, 16, height, lambda x, y: scenery.masonry(x, y, "Kds"))
    picture.box(0, 32 - height, 16, 16, lambda x, y: "s" if x % 8 == 7 or y % 8 == 7 else "l" if y % 8 == 0 else "S")
    picture.paint(lambda x, y: "g" if picture.at(x, y) in "Ks" and noise(x // 2, y // 3, height) < 0.25 else None)
    return picture.standing(18, 48).outlined()


def props():
    runes = ((0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (0, 5), (1, 1), (2, 2), (1, 3)), ((1, 0), (0, 1), (2, 1), (1, 2), (1, 3), (1, 4))  # fmt: skip
    return {
        "fir": fir(),
        "oak": scenery.tree("NGge"),
        "dusk oak": scenery.tree("KpPP"),
        "dead tree": dead_tree(),
        "menhir 0": menhir(30, runes[0]),
        "menhir 1": menhir(24, runes[1]),
        "ruin 0": ruin(12),
        "ruin 1": ruin(7),
        "grave 0": scenery.standing(GRIDS["graves"][0]),
        "grave 1": scenery.standing(GRIDS["graves"][1]),
        "rock": scenery.standing(GRIDS["rock"][0]),
        "statue": scenery.standing(GRIDS["statue"][0], height=32),
    }


def blob(middle_x, middle_y, radius_x, radius_y):
    return {(x, y) for x, y in CELLS if math.hypot((x - middle_x) / radius_x, (y - middle_y) / radius_y) <= 1}


def rolling(x, y, seed):
    """Smooth, about from -1 to 1, and the same after each width and height of the inside."""
    across, down = math.tau * x / (WIDTH - 2 * FOREST), math.tau * y / (HEIGHT - 2 * FOREST)
    waves = ((3, 2), (-5, 3), (2, -5), (7, 4), (-9, 6), (4, 9))
    return sum(math.sin(i * across + j * down + noise(i, j, seed) * 7) for i, j in waves) / 3


class Layout:
    """What is in each cell."""

    def __init__(self):
        self.forest = {(x, y) for x, y in CELLS if min(x, y, WIDTH - 1 - x, HEIGHT - 1 - y) < FOREST}
        self.cobbles = blob(MIDDLE_X - 0.5, MIDDLE_Y - 0.5, 4.2, 3.3)
        self.pond = blob(31, 27, 4.4, 2.7) | blob(28, 25, 3, 2.2) | blob(72, 54, 6.3, 3.4) | blob(16, 58, 3.4, 2.4)
        self.path = set()
        for x in range(WIDTH):
            y = MIDDLE_Y + round(2.4 * math.sin((x - MIDDLE_X) * math.tau / 44))
            self.path |= {(x + i, y - j) for i in (0, 1) for j in (0, 1)}
        for y in range(HEIGHT):
            x = MIDDLE_X + round(2.4 * math.sin((y - MIDDLE_Y) * math.tau / 32))
            self.path |= {(x - i, y + j) for i in (0, 1) for j in (0, 1)}
        self.path -= self.forest
        self.heath = {cell for cell in CELLS if rolling(*cell, 1) > -0.12}
        self.braziers = [(MIDDLE_X + x, MIDDLE_Y + y) for x in (-3, 3) for y in (-2, 2.5)]
        self.braziers += [(70, 20.5), (24, 48.5), (62, 45), (20, 32), (80, 40), (43, 14), (53, 60)]
        self.standing = {}
        self.build()
        self.scatter()

    def build(self):
        for i, (x, y) in enumerate(((-7, -4), (-4, -6), (5, -6), (7, -3), (6, 5), (-7, 3), (-5, 5))):
            self.standing[MIDDLE_X + x, MIDDLE_Y + y] = f"menhir {i % 2}"
        # A chapel with two doors and a breach, and a wall by itself.
        self.cobbles |= {(x, y) for x in range(64, 77) for y in range(16, 25)}
        walls = {(x, y) for x in range(63, 78) for y in range(15, 26) if x in (63, 77) or y in (15, 25)}
        walls -= {(x, y) for x, y in walls if x in (69, 70, 71) or (x == 63 and y in (19, 20, 21))}
        walls |= {(x, 12) for x in range(14, 24)} | {(14, y) for y in range(12, 18)} | {(x, 47) for x in range(54, 60)}
        for cell in walls:
            self.standing[cell] = f"ruin {int(noise(cell[0] // 2, cell[1] // 2) < 0.35)}"
        self.standing[66, 18] = self.standing[74, 18] = self.standing[27, 44] = "statue"
        for x in range(18, 37, 3):
            for y in range(47, 54, 3):
                if noise(x, y, 3) < 0.8 and x != 24:
                    self.standing[x, y] = f"grave {int(noise(x, y) < 0.4)}"

    def scatter(self):
        taken = self.path | self.cobbles | self.pond | {(int(x), int(y)) for x, y in self.braziers}
        for x, y in sorted(CELLS, key=lambda cell: noise(*cell, 11)):
            if (x, y) in self.forest:
                if (x + y) % 2 == 0:
                    self.standing[x, y] = "fir" if noise(x, y, 4) < 0.75 else "oak"
                continue
            around = {(x + i, y + j) for i in range(-2, 3) for j in range(-2, 3)}
            wooded = rolling(x, y, 2) > 0.45
            if noise(x, y, 12) > (0.3 if wooded else 0.014) or around & taken or around & self.standing.keys():
                continue
            if math.hypot(x - MIDDLE_X, y - MIDDLE_Y) > 10:
                kinds = ("fir", "fir", "oak", "dusk oak") if wooded else ("dead tree", "rock", "dead tree", "dusk oak")
                self.standing[x, y] = kinds[int(noise(x, y, 13) * 4)]


def patch(tiles, name, cells):
    def tile(x, y):
        inside = [(x + i, y + j) in cells or not (0 <= x + i < WIDTH and 0 <= y + j < HEIGHT) for i, j in AROUND]
        mask = tidied(sum(there << bit for bit, there in enumerate(inside)))
        varied = mask == 255 and name != "pond"
        return tiles.first[f"{name} middle {int(noise(x, y) * 5)}" if varied else f"{name} {mask}"]

    return {cell: tile(*cell) for cell in cells}


def layers(layout, tiles, first_prop):
    def detail(x, y):
        if (x, y) in layout.pond:
            return "lily" if all((x + i, y + j) in layout.pond for i, j in AROUND) and noise(x, y) < 0.2 else None
        if (x, y) in layout.cobbles or (x, y) in layout.path or noise(x, y, 21) > 0.07:
            return None
        return ("white 0", "pink 0", "pink 0", "pebbles", "pebbles", "bones")[int(noise(x, y, 22) * 6)]

    def grass(x, y):
        return f"grass {int(noise(x, y, 2) * len(GRIDS['tufts']))}" if noise(x, y, 1) < 0.5 else "grass"

    names = list(props())
    return {
        "grass": {cell: tiles.first[grass(*cell)] for cell in CELLS},
        "heath": patch(tiles, "heath", layout.heath),
        "paths": patch(tiles, "path", layout.path) | patch(tiles, "pond", layout.pond),
        "stones": patch(tiles, "cobbles", layout.cobbles) | patch(tiles, "thicket", layout.forest),
        "details": {cell: tiles.first[detail(*cell)] for cell in CELLS if detail(*cell)},
        "walls": {cell: tiles.first["wall"] for cell in layout.forest | layout.standing.keys()},
        "standing": {cell: first_prop + names.index(name) for cell, name in layout.standing.items()},
    }


def element(parent, tag, **attributes):
    return xml.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def save_all(folder):
    tiles, layout, pictures = ground_tiles(), Layout(), list(props().values())
    tiles.save(folder)
    strip = Picture(PROP * len(pictures), PROP)
    for i, picture in enumerate(pictures):
        strip.stamp(picture.standing(PROP, PROP), i * PROP)
    strip.save(folder / "props.png")

    first_prop = tiles.picture.width * tiles.picture.height // SIZE**2
    size = {"width": WIDTH, "height": HEIGHT}
    root = element(xml.Element("file"), "map", version="1.8", orientation="orthogonal", renderorder="right-down",
                   **size, tilewidth=SIZE, tileheight=SIZE, infinite=0)  # fmt: skip
    element(root, "tileset", firstgid=1, source="tiles.tsx")
    tall = element(root, "tileset", firstgid=first_prop + 1, name="props", tilewidth=PROP, tileheight=PROP,
                   tilecount=len(pictures), columns=len(pictures))  # fmt: skip
    element(tall, "tileoffset", x=(SIZE - PROP) // 2, y=0)
    element(tall, "image", source="props.png", width=strip.width, height=strip.height)
    for number, (name, cells) in enumerate(layers(layout, tiles, first_prop).items(), 1):
        layer = element(root, "layer", id=number, name=name, **size, visible=int(name != "walls"))
        if name == "standing":
            element(element(layer, "properties"), "property", name="y_sort", type="bool", value="true")
        numbers = struct.pack(f"<{len(CELLS)}I", *(cells.get(cell, -1) + 1 for cell in CELLS))
        data = element(layer, "data", encoding="base64", compression="zlib")
        data.text = base64.b64encode(zlib.compress(numbers, 9)).decode()
    things = element(root, "objectgroup", id=number + 1, name="things")
    points = [("player", (MIDDLE_X, MIDDLE_Y + 0.5))] + [("brazier", place) for place in layout.braziers]
    for number, (kind, (x, y)) in enumerate(points, 1):
        named = {"name": "witch"} if kind == "player" else {}
        element(element(things, "object", id=number, **named, type=kind, x=int(x * SIZE), y=int(y * SIZE)), "point")
    xml.indent(root, " ")
    (folder / "moor.tmx").write_bytes(xml.tostring(root, "UTF-8", xml_declaration=True) + b"\n")
