"""The Warden's hum: low notes that beat against each other. Each has whole waves in the second, so it loops."""

import math
from pathlib import Path

from waves import write

LEVELS = {55: 0.16, 110: 0.14, 112: 0.1, 165: 0.08, 221: 0.05, 330: 0.02}


def save(path: Path) -> None:
    write(path, 1, lambda t: sum(level * math.sin(hertz * math.tau * t) for hertz, level in LEVELS.items()), 8000)
