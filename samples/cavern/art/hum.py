"""The Warden's hum: low notes that beat against each other. Each has whole waves in the second, so it loops."""

import math
import struct
import wave
from pathlib import Path

RATE = 8000
LEVELS = {55: 0.16, 110: 0.14, 112: 0.1, 165: 0.08, 221: 0.05, 330: 0.02}


def save(path: Path) -> None:
    turns = (math.tau * i / RATE for i in range(RATE))
    samples = (sum(level * math.sin(hertz * turn) for hertz, level in LEVELS.items()) for turn in turns)
    path.parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, RATE, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", round(sample * 32767)) for sample in samples))
