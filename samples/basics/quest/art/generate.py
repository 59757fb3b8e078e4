#!/usr/bin/env python3
"""Writes the quest's tiles, map and title picture into ../assets."""

import math
import random
import sys
from collections.abc import Callable
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "art"))

from pixel_art import Canvas, threshold

ASSETS = Path(__file__).resolve().parent.parent / "assets"
SIDE = 16
WIDTH, HEIGHT = 32, 15
ROAD, POND, GRASS, REEDS, WALL = 0, 16, 32, 40, 41  # The first tile of each kind.
TREE, HOUSE = 49, 50  # Their global ids.
PALETTE = {
    "k": "171326", "1": "1f4440", "2": "2f6648", "3": "3f8250", "4": "57a058", "5": "7cbc62", "6": "b0dc7c",
    "d": "96744c", "e": "c8a46c", "f": "dcc08a", "u": "2c5c9c", "v": "3f80c4", "w": "a8dcf4", "b": "6e4230",
    "r": "c8484c", "R": "8c3048", "p": "ffb0c0", "y": "ffe9a8", "s": "17132648",
}

# A class, a name, a position and properties.
Properties = dict[str, str | int]
OBJECTS: list[tuple[str, str, int, int, Properties]] = [
    ("player", "", 56, 124, {"sprite": "rpg/knight"}),
    ("sign", "", 72, 96, {"text": "A goblin chief holds the road.\nBuy a blade, and wear it from the pause menu."}),
    ("encounter", "slimes", 152, 124, {"foes": "slime slime"}),
    ("shop", "shop", 248, 92, {"stock": "steel_sword:1 potion shield:1 mail:2", "title": "Odds and Ends"}),
    ("checkpoint", "", 312, 96, {}),
    ("enemy", "", 376, 72, {"sprite": "rpg/goblin", "sight": 40, "Encounter.foes": "goblin slime"}),
    ("encounter", "chief", 456, 124, {"foes": "goblin goblin:4 goblin", "flag": "won", "flee_chance": 0}),
    ("chest", "", 376, 208, {"item": "heart_container"}),
]
REED_BED = (18, 10, 8, 3)  # Cells: left, top, width and height.


class Picture(Canvas, palette=PALETTE):
    shadows = "s"


def noise(*seed: int) -> float:
    return random.Random(str(seed)).random()


def is_road(x: int, y: int) -> bool:
    return (2 <= x <= 30 and 7 <= y <= 8) or (14 <= x <= 17 and y == 6)


def is_pond(x: int, y: int) -> bool:
    return math.hypot((x - 8) / 4.4, (y - 11.6) / 1.8) < 1


def is_wood(x: int, y: int) -> bool:
    return not (1 <= x < WIDTH - 1 and 3 <= y < HEIGHT - 1) or (x >= 27 and not 6 <= y <= 9)


def is_reed(x: int, y: int) -> bool:
    left, top, width, height = REED_BED
    return 0 <= x - left < width and 0 <= y - top < height and (x, y) != (23, 12)


def edge_tile(corners: int, colour_at: Callable[[float, int, int], str]) -> Picture:
    """`corners` has a bit for each corner that is inside. The colour is chosen by how far inside a pixel is."""

    def paint(x: int, y: int) -> str:
        right, down = (x + 0.5) / SIDE, (y + 0.5) / SIDE
        shares = ((1 - right) * (1 - down), right * (1 - down), (1 - right) * down, right * down)
        inside = sum(share for bit, share in enumerate(shares) if corners >> bit & 1)
        return colour_at(inside + 0.04 * (math.sin(x * math.tau / SIDE) + math.sin(y * math.tau / 8)), x, y)

    return Picture.painted(SIDE, SIDE, paint)


def road_colour(inside: float, x: int, y: int) -> str:
    if inside < 0.5:
        return "3" if inside > 0.4 else ""
    return "d" if inside < 0.58 or noise(x, y) < 0.015 else "f" if noise(x // 2, y) < 0.06 else "e"


def pond_colour(inside: float, x: int, y: int) -> str:
    if inside < 0.5:
        return "d" if inside > 0.4 else "3" if inside > 0.3 else ""
    return "w" if inside < 0.56 or noise(x // 3, y, 1) < 0.03 else "u" if inside - 0.7 > threshold(x, y) * 0.2 else "v"


def grass(variant: int) -> Picture:
    tile = Picture(SIDE, SIDE, "4")
    for tuft in range(variant % 3):
        x, y = (2 + int(noise(variant, tuft, axis) * 11) for axis in (0, 1))
        tile.stamp(Picture.of("5.5 .5." if tuft else "3.3 .3."), x, y)
    if variant >= 6:
        petals = "p" if variant == 6 else "y"
        for x, y in ((3, 3), (10, 8)):
            tile.stamp(Picture.of(".p. pfp .p. .3.").recoloured("p", petals), x, y)
    return tile


def reeds() -> Picture:
    tile = Picture(SIDE, SIDE)
    for x, y in ((0, 0), (8, 1), (1, 8), (8, 9)):
        tile.stamp(Picture.of("...5... 5..5..5 35.3.53 .35353. .23332. 2222222"), x, y)
    return tile


def tree() -> Picture:
    picture = Picture(32, 40).oval(16, 36.5, 11, 3.5, "s").box(13, 26, 6, 11, lambda x, _: "d" if x < 2 else "b")
    for x, y, radius in ((16, 10, 9), (8.5, 18, 7.5), (23.5, 18, 7.5), (16, 21, 8.5)):
        picture.oval(x, y, radius, radius, "12345")
    return picture.outlined("1")


def house() -> Picture:
    picture = Picture(64, 48).box(5, 24, 54, 23, lambda x, y: "b" if x % 18 < 2 or x > 51 or y > 20 else "f")
    picture.box(26, 31, 12, 16, lambda x, y: "y" if (x, y) == (9, 8) else "b" if x % 4 == 0 or y == 0 else "d")
    for left in (10, 45):
        picture.box(left, 31, 9, 8, lambda x, y: "b" if x % 4 == 0 or y in (0, 7) else "w")
    for y in range(2, 27):
        inset = max(1, 9 - y // 3)
        for x in range(inset, 64 - inset):
            picture.dot(x, y, "R" if y % 5 == 1 or (x + y // 5 * 4) % 8 == 0 else "r")
    return picture.outlined()


def corners_of(inside: Callable[[int, int], bool], x: int, y: int) -> int:
    return sum(inside(x + bit % 2, y + bit // 2) << bit for bit in range(4))


def is_wall(x: int, y: int) -> bool:
    return is_wood(x, y) or (14 <= x <= 17 and y <= 4) or corners_of(is_pond, x, y).bit_count() >= 2


def feature_at(x: int, y: int) -> int | None:
    for first, inside in ((ROAD, is_road), (POND, is_pond)):
        if corners := corners_of(inside, x, y):
            return first + corners
    return REEDS if is_reed(x, y) else None


LAYERS: dict[str, Callable[[int, int], int | None]] = {
    "grass": lambda x, y: GRASS + int(noise(x, y, 2) * 6.9 + (noise(x, y, 3) < 0.3)),
    "features": feature_at,
    "walls": lambda x, y: WALL if is_wall(x, y) else None,
}


def scenery() -> list[tuple[int, int, int]]:
    """A global id and the bottom left corner of each, from back to front."""
    things = [(HOUSE, 14 * SIDE, 5 * SIDE)]
    for y in range(HEIGHT + 1):
        for x in range(WIDTH):
            if is_wood(x, y) and (x + y) % 2 == 0 and y != HEIGHT - 1:
                things.append((TREE, x * SIDE - 10 + int(noise(x, y, 4) * 5), (y + 1) * SIDE))
    return sorted(things, key=lambda thing: thing[2])


def object_text(number: int, kind: str, name: str, place: str, properties: Properties) -> str:
    lines = [f'  <object id="{number}" name="{name}" type="{kind}" {place}>', "   <properties>"]
    for key, value in properties.items():
        typed = ' type="int"' if isinstance(value, int) else ""
        lines.append(f'    <property name="{key}"{typed} value="{value}"/>'.replace("\n", "&#10;"))
    return "\n".join(lines + ["   </properties>"] + ["   <point/>"] * ("width" not in place) + ["  </object>"])


def map_text(sizes: dict[int, tuple[int, int]]) -> str:
    things = scenery()
    cell = f'tilewidth="{SIDE}" tileheight="{SIDE}"'
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{WIDTH}" height="{HEIGHT}" '
        f'{cell} infinite="0" nextlayerid="5" nextobjectid="{100 + len(things)}">',
        f' <tileset firstgid="1" name="ground" {cell} tilecount="48" columns="16">',
        '  <image source="ground.png" width="256" height="48"/>',
        f'  <tile id="{WALL}"><properties><property name="solid" type="bool" value="true"/></properties></tile>',
        " </tileset>",
        f' <tileset firstgid="{TREE}" name="scenery" tilewidth="64" tileheight="48" tilecount="2" columns="0">',
    ]
    for gid, name in ((TREE, "tree"), (HOUSE, "house")):
        image = f'<image source="{name}.png" width="{sizes[gid][0]}" height="{sizes[gid][1]}"/>'
        lines.append(f'  <tile id="{gid - TREE}">{image}</tile>')
    lines.append(" </tileset>")
    for number, (name, tile_at) in enumerate(LAYERS.items(), 1):
        rows = ([tile_at(x, y) for x in range(WIDTH)] for y in range(HEIGHT))
        data = ",\n".join(",".join("0" if tile is None else str(tile + 1) for tile in row) for row in rows)
        lines += [f' <layer id="{number}" name="{name}" width="{WIDTH}" height="{HEIGHT}">']
        lines += ['  <data encoding="csv">', data, "  </data>", " </layer>"]
    lines.append(' <objectgroup id="4" name="objects">')
    for number, (kind, name, x, y, properties) in enumerate(OBJECTS, 1):
        lines.append(object_text(number, kind, name, f'x="{x}" y="{y}"', properties))
    bed = " ".join(f'{key}="{cells * SIDE}"' for key, cells in zip(("x", "y", "width", "height"), REED_BED))
    lines.append(object_text(50, "encounter_area", "reeds", bed, {"foes": "slime | slime slime | goblin"}))
    for number, (gid, x, y) in enumerate(things, 100):
        width, height = sizes[gid]
        lines.append(f'  <object id="{number}" gid="{gid}" x="{x}" y="{y}" width="{width}" height="{height}"/>')
    return "\n".join(lines + [" </objectgroup>", "</map>", ""])


def title(tiles: list[Picture], things: dict[int, Picture]) -> Picture:
    """A part of the map, at dusk."""
    whole = Picture(WIDTH * SIDE, HEIGHT * SIDE)
    for tile_at in LAYERS.values():
        for y in range(HEIGHT):
            for x in range(WIDTH):
                if (tile := tile_at(x, y)) is not None:
                    whole.stamp(tiles[tile], x * SIDE, y * SIDE)
    for gid, x, y in scenery():
        whole.image.alpha_composite(things[gid].image, (x, y - things[gid].height))
    whole.image.alpha_composite(Picture(whole.width, whole.height).paint(lambda x, y: "s").image)
    return whole.cut(0, 0, 320, 180)


def main() -> None:
    tiles = [edge_tile(corners, colour) for colour in (road_colour, pond_colour) for corners in range(16)]
    tiles += [grass(variant) for variant in range(8)] + [reeds(), Picture(SIDE, SIDE)]
    ground = Picture(16 * SIDE, 3 * SIDE)
    for number, tile in enumerate(tiles):
        ground.stamp(tile, number % 16 * SIDE, number // 16 * SIDE)
    things = {TREE: tree(), HOUSE: house()}
    for name, picture in (("ground", ground), ("tree", things[TREE]), ("house", things[HOUSE])):
        picture.save(ASSETS / f"{name}.png")
    title(tiles, things).save(ASSETS / "title.png")
    (ASSETS / "vale.tmx").write_text(map_text({gid: thing.image.size for gid, thing in things.items()}))


if __name__ == "__main__":
    main()
