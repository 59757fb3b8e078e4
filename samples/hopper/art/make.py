#!/usr/bin/env python3
"""Writes everything in ../assets anew, also over changes that were made to hopper.ldtk in the editor."""

import sys

sys.dont_write_bytecode = True

import backdrops
import ldtk
import level
import sounds
import sprites
import tiles

sprites.make()
backdrops.make()
sounds.make()
ldtk.make(level.course(), tiles.make())
