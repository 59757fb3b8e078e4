#!/usr/bin/env python3
"""Makes the map, pictures and sounds in ../assets, with Lantern's palette, brushes and synthesizer.

generate.py [map] [sprites] [pictures] [sounds] [music]     with no argument, all; music needs sox
"""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path.append(str(HERE.parent.parent / "lantern" / "art"))

import horde
import moor
import score
import views

ASSETS = HERE.parent / "assets"
PARTS = {
    "map": lambda: moor.save_all(ASSETS / "maps"),
    "sprites": lambda: horde.save_all(ASSETS / "sprites"),
    "pictures": lambda: views.save_all(ASSETS / "pictures"),
    "sounds": lambda: score.save_sounds(ASSETS / "sounds"),
    "music": lambda: score.save_music(ASSETS / "music"),
}

if __name__ == "__main__":
    if not set(sys.argv[1:]) <= set(PARTS):
        sys.exit(__doc__)
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
