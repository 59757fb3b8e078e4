"""Short sounds from sines and noise, for the samples' art scripts."""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

Voice = Callable[[float], float]


def ring(t: float, hertz: float, decay: float) -> float:
    """A tone that is struck at 0 seconds."""
    return math.sin(math.tau * hertz * t) * math.exp(-t * decay) * min(t * 500, 1) if t >= 0 else 0


def hiss(smoothing: float) -> Callable[[], float]:
    """Gives one sample of noise after the other. The less smoothing, from 0 to 1, the deeper it is."""
    chance = random.Random(4)
    level = 0.0

    def sample() -> float:
        nonlocal level
        level += (chance.uniform(-1, 1) - level) * smoothing
        return level

    return sample


def write(path: Path, seconds: float, voice: Voice, rate: int = 11025) -> None:
    """`voice` gives the level, from -1 to 1, at each time."""
    count = round(seconds * rate)
    path.parent.mkdir(exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, count, "NONE", ""))
        file.writeframes(b"".join(struct.pack("<h", round(voice(i / rate) * 32767)) for i in range(count)))
