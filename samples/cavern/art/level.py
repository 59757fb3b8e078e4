"""Writes the Tiled map from a drawing in letters."""

from pathlib import Path
from xml.etree import ElementTree

from picture import noise
from scenery import CRYSTALS, MUSHROOMS, PLANK, STALACTITE, VINE

ROWS = """
################################################################################################
############################################.......######....###################################
###########################################.........b.b.......##################################
###########################################..........b........##################################
###########################################...o.o.o.......K...##################################
###########################################...........e..####.##################################
###########################################...##################################################
###########################################...##################....########....################
###########################################.o.#################..................###############
#############################....####..####...################....................##############
######.....################.............###...################....................#####.....####
####.........###....#####........b.b.....##.o.################....................####.......###
###...............................b.b....##...################..........W.........###.........##
##...............................b.......##...################....................###.........##
##.....................o.o...............##...#########...####.===............===.###.........##
##...........................==...............................................................##
##................##..............o.o.o.......................................................##
##.P.....N......####....................e..........D....C......T...................G.....H....##
######################.....###........##########################################################
######################^^^^^###........##########################################################
##############################^^^^^^^^##########################################################
################################################################################################
""".split()

# The camera stays inside the Warden's hall while the player does.
HALL = {"x": 62 * 16, "y": 7 * 16, "width": 20 * 16, "height": 12 * 16}
BRIDGE = {"x": 30 * 16, "y": 18 * 16}
BRIDGE_SPAN = 8 * 16
CRATE_SIDE = 14
# The left edge of each, and its place in its stack.
CRATES = [(188, 1), (204, 1), (196, 2), (1060, 1), (1250, 1), (1252, 2)]
# The cell that each stands in.
TORCHES = [(6, 17), (18, 15), (28, 17), (39, 17), (48, 17), (50, 5), (57, 17), (64, 14), (79, 14), (85, 17)]
AMBIENT = "#3c4070"

Property = str | bool
# By letter: the class, the height in cells if it is a box, and the properties.
OBJECTS: dict[str, tuple[str, int, dict[str, Property]]] = {
    "P": ("player", 0, {"wall_jump": True, "health": "5"}),
    "N": ("npc", 0, {"dialogue": "meet-the-miner"}),
    "o": ("coin", 0, {}),
    "b": ("bat", 0, {}),
    "e": ("enemy", 0, {"health": "3"}),
    "^": ("hazard", 0, {}),
    "K": ("key", 0, {}),
    "D": ("door", 3, {"key": True}),
    "C": ("checkpoint", 0, {}),
    "T": ("trigger", 3, {"flag": "awake", "once": True, "speaker": "The Warden", "text": "WHO DIGS IN MY HALL?"}),
    "W": ("warden", 0, {}),
    "G": ("door", 3, {"flag": "warden", "sprite": "gate"}),
    "H": ("goal", 0, {}),
}


def is_rock(x: int, y: int) -> bool:
    return not (0 <= y < len(ROWS) and 0 <= x < len(ROWS[y])) or ROWS[y][x] == "#"


def wall_at(x: int, y: int) -> int | None:
    if not is_rock(x, y):
        return PLANK if ROWS[y][x] == "=" else None
    sides = ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
    return sum(1 << i for i, side in enumerate(sides) if not is_rock(*side)) + 16 * (noise(x, y) > 0.5)


def growth_at(x: int, y: int) -> int | None:
    if ROWS[y][x] != "." or noise(x, y, 7) > 0.3:
        return None
    first = noise(x, y, 8) > 0.5
    if is_rock(x, y + 1):
        return CRYSTALS if first else MUSHROOMS
    return (STALACTITE if first else VINE) if is_rock(x, y - 1) else None


def glowing_at(x: int, y: int) -> int | None:
    return growth_at(x, y) if is_rock(x, y + 1) else None


def hanging_at(x: int, y: int) -> int | None:
    return None if is_rock(x, y + 1) else growth_at(x, y)


def add(parent: ElementTree.Element, tag: str, **attributes: object) -> ElementTree.Element:
    return ElementTree.SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def add_properties(parent: ElementTree.Element, properties: dict[str, Property]) -> None:
    group = add(parent, "properties")
    for name, value in properties.items():
        kind = {"type": "bool", "value": "true"} if value is True else {"value": str(value)}
        add(group, "property", name=name, **kind)


def save(path: Path) -> None:
    width, height = len(ROWS[0]), len(ROWS)
    size = {"width": width, "height": height}
    cell = {"tilewidth": 16, "tileheight": 16}
    root = add(ElementTree.Element("file"), "map", version="1.10", orientation="orthogonal", **size, **cell)
    add_properties(root, {"Lighting.ambient": AMBIENT})
    tileset = add(root, "tileset", firstgid=1, name="cave", **cell, tilecount=VINE + 1, columns=VINE + 1)
    add(tileset, "image", source="tiles.png", width=(VINE + 1) * 16, height=16)
    add_properties(add(tileset, "tile", id=PLANK), {"one_way": True})
    layers = (("hanging", hanging_at), ("glowing", glowing_at), ("walls", wall_at))
    for number, (name, tile_at) in enumerate(layers, 1):
        rows = [[tile_at(x, y) for x in range(width)] for y in range(height)]
        text = ",\n".join(",".join(str(0 if tile is None else tile + 1) for tile in row) for row in rows)
        layer = add(root, "layer", id=number, name=name, **size)
        if name == "glowing":
            add_properties(layer, {"glow": "0.9"})
        add(layer, "data", encoding="csv").text = f"\n{text}\n"

    group = add(root, "objectgroup", id=4, name="things")
    places = [(x, y) for x in range(width) for y in range(height) if ROWS[y][x] in OBJECTS]
    for number, (x, y) in enumerate(places, 1):
        kind, cells, properties = OBJECTS[ROWS[y][x]]
        box = {"x": x * 16, "y": (y + 1 - cells) * 16, "width": 16, "height": cells * 16}
        thing = add(group, "object", id=number, type=kind, **(box if cells else {"x": x * 16 + 8, "y": y * 16 + 16}))
        if properties:
            add_properties(thing, properties)
        if not cells:
            add(thing, "point")
    add(group, "object", id=len(group) + 1, type="room", **HALL)
    bridge = add(group, "object", id=len(group) + 1, type="rigid_bridge", **BRIDGE)
    add_properties(bridge, {"color": "#bf7f48"})
    add(bridge, "polyline", points=f"0,0 {BRIDGE_SPAN},0")
    for x, level in CRATES:
        box = {"x": x, "y": 18 * 16 - CRATE_SIDE * level, "width": CRATE_SIDE, "height": CRATE_SIDE}
        crate = add(group, "object", id=len(group) + 1, type="rigid_body", **box)
        add_properties(crate, {"sprite": "crate"})
    for x, y in TORCHES:
        add(add(group, "object", id=len(group) + 1, type="torch", x=x * 16 + 8, y=y * 16 + 16), "point")
    for x, y in ((x, y) for x in range(width) for y in range(height) if glowing_at(x, y) == CRYSTALS):
        light = add(group, "object", id=len(group) + 1, type="light", x=x * 16 + 8, y=y * 16 + 6)
        add_properties(light, {"color": "#52e0c4", "range": "44", "intensity": "0.45"})
        add(light, "point")
    root.attrib.update(nextlayerid="5", nextobjectid=str(len(group) + 1))
    ElementTree.indent(root, " ")
    path.write_text(ElementTree.tostring(root, "unicode", xml_declaration=True) + "\n")
