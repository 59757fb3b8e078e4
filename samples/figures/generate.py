#!/usr/bin/env python3
"""Makes the .glb figures beside this file, and renews the samples' copies of them. It needs nothing but Python."""

import sys
from pathlib import Path

sys.dont_write_bytecode = True

import heroes
import monsters
import scenery
from glb import glb_of

HERE = Path(__file__).resolve().parent
FIGURES = (heroes.adventurer, heroes.knight, heroes.mage, heroes.archer, monsters.goblin, monsters.skeleton,
           monsters.slime, scenery.tree, scenery.boulder)

if __name__ == "__main__":
    for make in FIGURES:
        name, data = f"{make.__name__}.glb", glb_of(make())
        for file in (HERE / name, *HERE.parent.glob(f"*/assets/**/{name}")):
            file.write_bytes(data)
