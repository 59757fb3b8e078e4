#!/usr/bin/env python3
"""Writes the pictures and the sounds of the game."""

from pathlib import Path

import pictures
import sounds

if __name__ == "__main__":
    game = Path(__file__).resolve().parent.parent / "game"
    pictures.save(game / "pictures")
    sounds.save(game / "sounds")
