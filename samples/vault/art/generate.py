"""Writes the level, the models and the sounds: blender -b -P generate.py"""

import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path += [str(HERE), str(HERE.parents[1] / "art")]
sys.dont_write_bytecode = True

import level  # noqa: E402
import models  # noqa: E402
import noises  # noqa: E402

level.save(HERE.parent / "assets/vault.glb")
models.save(HERE.parent / "assets/models")
noises.save(HERE.parent / "assets/sounds")
