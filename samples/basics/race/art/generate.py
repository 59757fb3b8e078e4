"""Writes the race's models into ../assets. Run it with `blender --background --python generate.py`."""

import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parent))

import car
import circuit
import modelling

modelling.clear()
car.make_car("red.glb", 0xd8281e)
car.make_car("blue.glb", 0x1f6fe0)
car.make_wheel()
circuit.make_road()
circuit.make_verges()
circuit.make_scenery()
