#!/usr/bin/env python3
"""Writes the pictures and the sounds of the game."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "art"))

import pictures  # noqa: E402
import sounds  # noqa: E402

if __name__ == "__main__":
    game = Path(__file__).resolve().parent.parent / "game"
    pictures.save(game / "pictures")
    sounds.save(game / "sounds")
