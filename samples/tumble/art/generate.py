#!/usr/bin/env python3
"""Makes the textures, sounds and music in ../assets. It needs Python 3.10 or later, and sox."""

import sys
from pathlib import Path

sys.dont_write_bytecode = True
HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parents[1] / "lantern" / "art"))  # for its synthesizer

import noises
import textures

textures.save_all(HERE.parent / "assets" / "textures")
noises.save_all(HERE.parent / "assets" / "sounds")
