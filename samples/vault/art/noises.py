"""The fires and the turret. Both loop."""

import math
import random
from pathlib import Path

from waves import hiss, ring, write


def save(folder: Path) -> None:
    roar, chance = hiss(0.05), random.Random(2)
    cracks = [(chance.uniform(0, 2.9), chance.uniform(900, 3000), chance.uniform(0.05, 0.3)) for _ in range(24)]
    write(folder / "fire.wav", 3, lambda t: 0.8 * roar() + sum(n * ring(t - at, hertz, 260) for at, hertz, n in cracks))
    write(folder / "hum.wav", 1, lambda t: sum(0.12 * math.sin(math.tau * hertz * t) for hertz in (98, 101, 196, 297)))
