"""Clicks, blows and surf, from sines and noise."""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

RATE = 11025


def ring(t: float, hertz: float, decay: float) -> float:
    return math.sin(math.tau * hertz * t) * math.exp(-t * decay) * min(t * 500, 1) if t >= 0 else 0


def hiss(smoothing: float) -> Callable[[], float]:
    chance = random.Random(4)
    level = 0.0

    def sample() -> float:
        nonlocal level
        level += (chance.uniform(-1, 1) - level) * smoothing
        return level

    return sample


def save(folder: Path) -> None:
    low, high = hiss(0.12), hiss(0.5)
    voices: dict[str, tuple[float, Callable[[float], float]]] = {
        "tick": (0.06, lambda t: 0.15 * ring(t, 900, 80)),
        "card": (0.15, lambda t: 0.3 * high() * math.sin(math.pi * t / 0.15) ** 2),
        "hit": (0.35, lambda t: 0.5 * ring(t, 120 - 140 * t, 14) + 0.9 * low() * math.exp(-t * 16)),
        "guard": (0.4, lambda t: 0.25 * ring(t, 392, 14) + 0.15 * ring(t, 587, 12)),
        "coin": (0.5, lambda t: 0.2 * ring(t, 1319, 14) + 0.2 * ring(t - 0.07, 1760, 12)),
        "surf": (5, lambda t: 0.3 * low() * (0.25 + math.sin(math.pi * t / 5) ** 4)),
    }
    folder.mkdir(exist_ok=True)
    for name, (seconds, voice) in voices.items():
        count = round(seconds * RATE)
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, count, "NONE", ""))
            file.writeframes(b"".join(struct.pack("<h", round(voice(i / RATE) * 32767)) for i in range(count)))
