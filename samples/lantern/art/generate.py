#!/usr/bin/env python3
"""Makes the pictures and sounds in ../assets. Maps are edited in Tiled and are not touched.

generate.py [tiles] [sprites] [pictures] [sounds] [music]     with no argument, all; music needs sox
"""

import sys
from pathlib import Path

sys.dont_write_bytecode = True

import music
import pictures
import sounds
import sprites
import tiles

ASSETS = Path(__file__).resolve().parent.parent / "assets"
PARTS = {
    "tiles": lambda: tiles.tileset().save(ASSETS / "maps"),
    "sprites": lambda: sprites.save_all(ASSETS / "sprites"),
    "pictures": lambda: pictures.save_all(ASSETS),
    "sounds": lambda: sounds.save_all(ASSETS / "sounds"),
    "music": lambda: music.save_all(ASSETS / "music"),
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(__doc__)
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
