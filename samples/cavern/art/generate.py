#!/usr/bin/env python3
"""Makes the map, the pictures and the hum in ../assets."""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.dont_write_bytecode = True
sys.path.append(str(HERE.parent.parent / "art"))

import hum
import level
import scenery
import sprites

if __name__ == "__main__":
    assets = HERE.parent / "assets"
    sprites.save_all(assets / "sprites")
    scenery.save_all(assets)
    hum.save(assets / "sounds" / "hum.wav")
    level.save(assets / "cavern.tmx")
