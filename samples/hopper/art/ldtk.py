"""Writes a level as an LDtk 1.5 project, with the auto-layer rules that keep its tiles right when it is edited."""

import itertools
import json
import random
import uuid

from canvas import PALETTE, write
from tiles import COLUMNS, EARTH, GROUND, SIZE, SLOPES, VALUE_NAMES

# Each kind of entity: its size, its colour in the editor, and its fields.
KINDS = {
    "Player": (16, 16, "l", {}),
    "Coin": (16, 16, "y", {}),
    "Snail": (16, 16, "v", {"path": "Array<Point>"}),
    "Burr": (16, 16, "r", {"path": "Array<Point>"}),
    "Bee": (16, 16, "o", {"path": "Array<Point>"}),
    "Platform": (48, 16, "5", {"path": "Array<Point>"}),
    "Checkpoint": (16, 32, "p", {"name": "String"}),
    "Goal": (16, 32, "c", {}),
    "Hint": (16, 16, "w", {"text": "String", "action": "String"}),
}


def color(letter):
    return f"#{PALETTE[letter]:06X}"


def every(value, names):
    return dict.fromkeys(names.split(), value)


class Project:
    def __init__(self, level, tileset):
        self.level, self.tileset = level, tileset
        self.chance = random.Random(1)
        self.uids = itertools.count(1)
        self.level_uid, self.tileset_uid = next(self.uids), next(self.uids)
        self.kinds = {name: self.entity_def(name, *kind) for name, kind in KINDS.items()}
        self.layer_defs, self.layers = [], []

    def iid(self):
        return str(uuid.UUID(int=self.chance.getrandbits(128), version=4))

    def field_def(self, name, kind):
        points = kind == "Array<Point>"
        return {
            **{"identifier": name, "__type": kind, "uid": next(self.uids), "isArray": points},
            "type": "F_Point" if points else "F_String",
            "editorDisplayMode": "PointPath" if points else "ValueOnly",
            **{"editorDisplayScale": 1, "editorDisplayPos": "Above", "editorLinkStyle": "ArrowsLine"},
            **{"allowedRefs": "OnlySame", "allowedRefTags": []},
            **every(True, "canBeNull editorShowInWorld editorCutLongValues allowOutOfLevelRef"),
            **every(False, "editorAlwaysShow useForSmartColor exportToToc searchable symmetricalRef autoChainRef"),
            **every(None, "doc arrayMinLength arrayMaxLength editorDisplayColor editorTextSuffix editorTextPrefix min"),
            **every(None, "max regex acceptFileTypes defaultOverride textLanguageMode allowedRefsEntityUid tilesetUid"),
        }

    def entity_def(self, name, width, height, letter, fields):
        return {
            **{"identifier": name, "uid": next(self.uids), "width": width, "height": height, "color": color(letter)},
            **{"renderMode": "Ellipse" if name == "Coin" else "Rectangle", "tileRenderMode": "FitInside"},
            **{"maxCount": 0, "limitScope": "PerLevel", "limitBehavior": "MoveLastOne", "pivotX": 0.5, "pivotY": 1},
            **{"tileOpacity": 1, "fillOpacity": 0.6, "lineOpacity": 1, "showName": name != "Coin"},
            **every([], "tags nineSliceBorders"),
            **every(False, "exportToToc allowOutOfBounds resizableX resizableY keepAspectRatio hollow"),
            **every(None, "doc minWidth maxWidth minHeight maxHeight tilesetId tileRect uiTileRect"),
            "fieldDefs": [self.field_def(*field) for field in fields.items()],
        }

    def rule_def(self, rule):
        return {
            **{"uid": next(self.uids), "size": 3, "tileRectsIds": [[tile] for tile in rule.tiles]},
            "pattern": [rule.pattern.get((x, y), 0) for y in (-1, 0, 1) for x in (-1, 0, 1)],
            **{"checker": "None", "tileMode": "Single", "outOfBoundsValue": GROUND},
            **{"perlinSeed": 1, "perlinScale": 0.2, "perlinOctaves": 2},
            **every(True, "active breakOnMatch"),
            **every(False, "flipX flipY invalidated perlinActive"),
            **every(1, "alpha chance xModulo yModulo"),
            **every(0, "xOffset yOffset tileXOffset tileYOffset pivotX pivotY"),
            **every(0, "tileRandomXMin tileRandomXMax tileRandomYMin tileRandomYMax"),
        }

    def add_layer(self, name, kind, definition=None, **contents):
        """Layers are added from the front to the back."""
        uid, tileset = next(self.uids), None if kind == "Entities" else self.tileset_uid
        self.layer_defs.append({
            **{"__type": kind, "identifier": name, "type": kind, "uid": uid, "gridSize": SIZE},
            **{"tilesetDefUid": tileset, "displayOpacity": 1, "inactiveOpacity": 1},
            **every(0, "guideGridWid guideGridHei pxOffsetX pxOffsetY parallaxFactorX parallaxFactorY"),
            **every(0, "tilePivotX tilePivotY"),
            **every(True, "hideFieldsWhenInactive canSelectWhenInactive renderInWorldView parallaxScaling"),
            **every(False, "hideInList useAsyncRender"),
            **every([], "requiredTags excludedTags uiFilterTags intGridValues intGridValuesGroups autoRuleGroups"),
            **every(None, "doc uiColor autoTilesKilledByOtherLayerUid autoSourceLayerDefUid biomeFieldUid"),
            **(definition or {}),
        })  # fmt: skip
        self.layers.append({
            **{"__identifier": name, "__type": kind, "__cWid": self.level.width, "__cHei": self.level.height},
            **{"__gridSize": SIZE, "__opacity": 1, "__tilesetDefUid": tileset},
            **{"__tilesetRelPath": tileset and "tiles.png", "iid": self.iid(), "levelId": self.level_uid},
            **{"layerDefUid": uid, "visible": True, "seed": uid, "overrideTilesetUid": None},
            **every(0, "__pxTotalOffsetX __pxTotalOffsetY pxOffsetX pxOffsetY"),
            **every([], "optionalRules intGridCsv autoLayerTiles gridTiles entityInstances"),
            **contents,
        })  # fmt: skip

    def tile(self, tile, x, y, *rule):
        source = [tile % COLUMNS * SIZE, tile // COLUMNS * SIZE]
        return {"px": [x * SIZE, y * SIZE], "src": source, "f": 0, "t": tile, "d": [*rule, y * self.level.width + x], "a": 1}

    def entity(self, name, x, y, values):
        kind, fields = self.kinds[name], []
        for field in kind["fieldDefs"]:
            value = values[field["identifier"]]
            typed = [f"{cx},{cy}" for cx, cy in value] if field["isArray"] else [value]
            fields.append({
                **{"__identifier": field["identifier"], "__type": field["__type"], "__tile": None},
                "__value": [{"cx": cx, "cy": cy} for cx, cy in value] if field["isArray"] else value,
                **{"defUid": field["uid"], "realEditorValues": [{"id": "V_String", "params": [t]} for t in typed]},
            })  # fmt: skip
        px = [x * SIZE + SIZE // 2, (y + 1) * SIZE]
        return {
            **{"__identifier": name, "__grid": [x, y], "__pivot": [0.5, 1], "__tags": [], "__tile": None},
            **{"__smartColor": kind["color"], "iid": self.iid(), "width": kind["width"], "height": kind["height"]},
            **{"defUid": kind["uid"], "px": px, "fieldInstances": fields, "__worldX": px[0], "__worldY": px[1]},
        }

    def add_grid(self, name, cells, value_names, rules):
        def holds(x, y, wanted):
            value = cells.get((x, y), 0) if 0 <= x < self.level.width and 0 <= y < self.level.height else GROUND
            found = value == GROUND or value in SLOPES if abs(wanted) == EARTH else value == abs(wanted)
            return found == (wanted > 0)

        defs, tiles = [self.rule_def(rule) for rule in rules], []
        for x, y in sorted(cells):
            for rule, definition in zip(rules, defs):
                if all(holds(x + dx, y + dy, wanted) for (dx, dy), wanted in rule.pattern.items()):
                    tiles.append(self.tile(self.chance.choice(rule.tiles), x, y, definition["uid"]))
                    break

        values = [
            {"value": value, "identifier": identifier, "color": color("35yrgelmdt"[value - 1]), "tile": None}
            | {"groupUid": int(value == GROUND or value in SLOPES)}
            for value, identifier in enumerate(value_names, 1)
        ]
        group = {
            **{"uid": next(self.uids), "name": name, "color": None, "icon": None, "active": True, "isOptional": False},
            **{"rules": defs, "usesWizard": False, "requiredBiomeValues": [], "biomeRequirementMode": 0},
        }
        earth = {"uid": 1, "identifier": "earth", "color": None}
        self.add_layer(
            name,
            "IntGrid",
            {"intGridValues": values, "intGridValuesGroups": [earth], "autoRuleGroups": [group]},
            intGridCsv=[cells.get((x, y), 0) for y in range(self.level.height) for x in range(self.level.width)],
            autoLayerTiles=tiles,
        )

    def add_scenery(self, name, tall):
        tiles = [
            self.tile(tile, x + dx, y + dy)
            for plant, x, y in self.level.scenery
            if (len(self.tileset.scenery[plant]) > 1) == tall
            for (dx, dy), tile in self.tileset.scenery[plant].items()
        ]
        self.add_layer(name, "Tiles", gridTiles=tiles)

    def tileset_def(self):
        rows = -(-len(self.tileset.pictures) // COLUMNS)
        stamps = [sorted(block.values()) for block in self.tileset.scenery.values() if len(block) > 1]
        return {
            **{"__cWid": COLUMNS, "__cHei": rows, "identifier": "Tiles", "uid": self.tileset_uid},
            **{"relPath": "tiles.png", "pxWid": COLUMNS * SIZE, "pxHei": rows * SIZE, "tileGridSize": SIZE},
            **{"spacing": 0, "padding": 0, "savedSelections": [{"ids": ids, "mode": "Stamp"} for ids in stamps]},
            **every([], "tags enumTags customData"),
            **every(None, "embedAtlas tagsSourceEnumUid cachedPixelData"),
        }

    def document(self):
        self.add_layer("Entities", "Entities", entityInstances=[self.entity(*thing) for thing in self.level.things])
        self.add_grid("Walls", self.level.walls, VALUE_NAMES, self.tileset.walls)
        self.add_scenery("Flowers", tall=False)
        self.add_scenery("Trees", tall=True)
        self.add_grid("Cliffs", self.level.cliffs, ["cliff"], self.tileset.cliffs)
        level = {
            **{"identifier": "Cloud_hills", "iid": self.iid(), "uid": self.level_uid, "useAutoIdentifier": False},
            **{"pxWid": self.level.width * SIZE, "pxHei": self.level.height * SIZE, "bgPivotX": 0.5, "bgPivotY": 0.5},
            **{"__bgColor": color("s"), "__smartColor": color("S"), "fieldInstances": [], "__neighbours": []},
            **every(0, "worldX worldY worldDepth"),
            **every(None, "bgColor bgRelPath bgPos __bgPos externalRelPath"),
            "layerInstances": self.layers,
        }
        return {
            "__header__": {"fileType": "LDtk Project JSON", "app": "LDtk", "appVersion": "1.5.3"},
            **{"iid": self.iid(), "dummyWorldIid": self.iid(), "jsonVersion": "1.5.3", "appBuildId": 473702},
            **{"nextUid": next(self.uids), "identifierStyle": "Free", "worldLayout": "Free", "backupLimit": 10},
            **{"defaultPivotX": 0.5, "defaultPivotY": 1, "bgColor": color("k"), "defaultLevelBgColor": color("s")},
            **{"imageExportMode": "None", "exportLevelBg": True, "levelNamePattern": "Level_%idx"},
            **every(320, "worldGridWidth worldGridHeight defaultLevelWidth defaultLevelHeight"),
            **every(SIZE, "defaultGridSize defaultEntityWidth defaultEntityHeight"),
            **every(False, "minifyJson externalLevels exportTiled simplifiedExport backupOnSave"),
            **every(None, "pngFilePattern backupRelPath tutorialDesc"),
            **every([], "toc customCommands flags worlds"),
            "defs": {
                **{"layers": self.layer_defs, "entities": list(self.kinds.values()), "tilesets": [self.tileset_def()]},
                **every([], "enums externalEnums levelFields"),
            },
            "levels": [level],
        }


def to_text(value, indent=""):
    """JSON with each tile, rule and entity on one line."""
    text, inner = json.dumps(value), indent + "\t"
    if len(text) > 900 and isinstance(value, dict):
        members = (f'{inner}"{key}": {to_text(item, inner)}' for key, item in value.items())
        return "{\n" + ",\n".join(members) + f"\n{indent}}}"
    if len(text) > 900 and isinstance(value[0], dict):
        return "[\n" + ",\n".join(inner + to_text(item, inner) for item in value) + f"\n{indent}]"
    return text


def make(level, tileset):
    write("hopper.ldtk", (to_text(Project(level, tileset).document()) + "\n").encode())
