"""The tileset: one picture, and a Tiled file with its properties, animations and terrain brushes."""

import xml.etree.ElementTree as xml
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Literal

import scenery
import terrain
from picture import Picture
from scenery import GRIDS, standing
from terrain import MASKS, SIZE

COLUMNS = 26  # A terrain takes two rows: 47 shapes and 5 more for its middle.


class Tileset:
    """Maps refer to tiles by number, so new ones go after the old."""

    def __init__(self) -> None:
        self.picture = Picture(COLUMNS * SIZE, 0)
        self.tiles: dict[int, xml.Element] = {}  # The XML of those that have any.
        self.brushes = xml.Element("wangsets")
        self.first: dict[str, int] = {}  # By name: the number of the top left tile.
        self.column = self.row = 0

    def new_row(self) -> None:
        self.column, self.row = 0, self.picture.height // SIZE

    def element(self, number: int) -> xml.Element:
        return self.tiles.setdefault(number, xml.Element("tile", id=str(number)))

    def add(self, name: str, picture: Picture, properties: Mapping[str, str | Literal[True]] | None = None) -> int:
        """A picture of one tile or several. Gives the number of the first."""
        if self.column + picture.width // SIZE > COLUMNS:
            self.new_row()
        missing = self.row * SIZE + picture.height - self.picture.height
        if missing > 0:
            self.picture = self.picture.cut(0, 0, self.picture.width, self.picture.height + missing)
        self.picture.stamp(picture, self.column * SIZE, self.row * SIZE)
        number = self.first[name] = self.row * COLUMNS + self.column
        self.column += picture.width // SIZE
        if properties:
            listed = xml.SubElement(self.element(number), "properties")
            for key, value in properties.items():
                kind = {"type": "bool", "value": "true"} if value is True else {"value": value}
                xml.SubElement(listed, "property", {"name": key, **kind})
        return number

    def animate(self, number: int, frames: Sequence[int], milliseconds: int) -> None:
        animation = xml.SubElement(self.element(number), "animation")
        for frame in frames:
            xml.SubElement(animation, "frame", tileid=str(frame), duration=str(milliseconds))

    def add_animated(self, name: str, pictures: Sequence[Picture], milliseconds: int) -> None:
        frames = [self.add(f"{name} {i}", picture) for i, picture in enumerate(pictures)]
        self.animate(frames[0], frames, milliseconds)

    def add_terrain(self, painter: Callable[..., str | None], surface: str | None = None) -> None:
        name, properties = painter.__name__, {"surface": surface} if surface else None
        self.new_row()
        brush = xml.SubElement(self.brushes, "wangset", name=name, type="mixed", tile="-1")
        xml.SubElement(brush, "wangcolor", name=name, color="#ffd75e", tile="-1", probability="1")
        for mask in MASKS:
            number = self.add(f"{name} {mask}", terrain.tile(painter, mask), properties)
            xml.SubElement(brush, "wangtile", tileid=str(number), wangid=",".join(str(mask >> i & 1) for i in range(8)))
        middles = [self.add(f"{name} middle {i}", terrain.tile(painter, 255, i), properties) for i in range(5)]
        if surface == "water":
            self.animate(self.first[f"{name} 255"], middles[:4], 280)

    def save(self, folder: Path) -> None:
        self.picture.save(folder / "tiles.png")
        count = COLUMNS * self.picture.height // SIZE
        root = xml.Element("tileset", version="1.8", name="tiles", tilewidth=str(SIZE), tileheight=str(SIZE))
        root.attrib.update(tilecount=str(count), columns=str(COLUMNS))
        xml.SubElement(
            root, "image", source="tiles.png", width=str(self.picture.width), height=str(self.picture.height)
        )
        root.extend([self.tiles[number] for number in sorted(self.tiles)] + [self.brushes])
        xml.indent(root, " ")
        (folder / "tiles.tsx").write_bytes(xml.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def shade(top: int, left: int) -> Picture:
    """What a wall casts on the floor below it, to its right, or only past its corner."""

    def colour(x: int, y: int) -> str:
        gap = min(y if top else SIZE, x * 1.5 if left else SIZE) if top or left else max(x * 1.5, y)
        return "=" if gap < 3 else "-" if gap < 6 else "."

    return Picture.painted(SIZE, SIZE, colour)


def tileset() -> Tileset:
    tiles = Tileset()
    for painter in (terrain.path, terrain.cobbles, terrain.thicket, terrain.wall_top, terrain.carpet):
        tiles.add_terrain(painter)
    for painter, surface in (
        (terrain.pond, "water"),
        (terrain.pool, "water"),
        (terrain.pit, "pit"),
        (terrain.ice, "ice"),
    ):
        tiles.add_terrain(painter, surface)

    tiles.add("grass", Picture(SIZE, SIZE, "e"))
    for i, tuft in enumerate(GRIDS["tufts"]):
        tiles.add(f"grass {i}", Picture(SIZE, SIZE, "e").stamp(tuft))
    for name, petals in (("white", "w"), ("pink", "i"), ("blue", "c")):
        tiles.add_animated(
            f"{name} flowers", [g.recoloured("w", petals).standing(SIZE, SIZE) for g in GRIDS["flowers"]], 600
        )
    for name in ("pebbles", "bones", "web", "lily"):
        tiles.add(name, GRIDS[name][0].cut(0, 0, SIZE, SIZE))
    for name, picture in (("planks", scenery.planks()), ("soil", scenery.soil()), ("stairs", scenery.stairs())):
        tiles.add(name, picture)
    for left, right in ((0, 1), (1, 1), (1, 0)):
        tiles.add(f"fence {left}{right}", scenery.fence(left, right))
    for name in ("graves", "rock", "barrel", "crop"):
        for i, grid in enumerate(GRIDS[name]):
            tiles.add(f"{name} {i}", standing(grid))
    for i in range(8):
        tiles.add(f"floor {i}", terrain.flagstone(i))
    for i in range(3):
        tiles.add(f"face {i}", terrain.wall_face(i))
    tiles.add("banner", terrain.wall_face(0).stamp(GRIDS["banner"][0].cut(0, -1, SIZE, SIZE).outlined()))
    sconce = terrain.wall_face(1).stamp(GRIDS["sconce"][0].cut(0, -9, SIZE, SIZE).outlined())
    tiles.add_animated("torch", [sconce.copy().stamp(flame, 4, 1) for flame in scenery.THINGS["flame"]], 120)
    for top, left in ((1, 0), (0, 1), (1, 1), (0, 0)):
        tiles.add(f"shade {top}{left}", shade(top, left))

    tiles.new_row()
    tiles.add("red house", scenery.house("mrR"))
    tiles.add("blue house", scenery.house("NbB"))
    tiles.add("crypt", scenery.crypt())
    for name, ramp in (("tree", "GgeE"), ("dark tree", "GGge"), ("autumn tree", "mrRo")):
        tiles.add(name, scenery.tree(ramp))
    tiles.add("statue", standing(GRIDS["statue"][0], height=32))
    return tiles
