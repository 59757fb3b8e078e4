#!/usr/bin/env python3
"""Writes the novel's pictures and sounds into ../assets."""

import math
import struct
import sys
import wave
from pathlib import Path

sys.dont_write_bytecode = True

import people
import places

ASSETS = Path(__file__).resolve().parent.parent / "assets"
RATE = 22050


def write_notes(name, pitches, seconds):
    """Plucked notes, one after another."""
    samples = []
    for pitch in pitches:
        for i in range(int(RATE * seconds)):
            turn = 2 * math.pi * pitch * i / RATE
            level = min(i / 60, 1) * (1 - i / (RATE * seconds)) ** 2
            samples.append(round(6000 * level * (math.sin(turn) + 0.3 * math.sin(3 * turn))))
    with wave.open(str(ASSETS / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


def main():
    pictures = {
        "dusk": places.shore(night=False),
        "night": places.shore(night=True, lit=True),
        "lamp_dark": places.lamp_room(lit=False),
        "lamp_lit": places.lamp_room(lit=True),
        "odo_face": people.portrait(people.odo("calm")),
    }
    for mood in ("calm", "worried", "glad"):
        pictures[f"wren_{mood}"] = people.wren(mood)
        pictures[f"odo_{mood}"] = people.odo(mood)
    for name, picture in pictures.items():
        picture.save(ASSETS / f"{name}.png")
    write_notes("wren", [587], 0.05)
    write_notes("odo", [196], 0.06)
    write_notes("move", [784], 0.04)
    write_notes("confirm", [659, 988], 0.07)


if __name__ == "__main__":
    main()
