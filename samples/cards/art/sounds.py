"""Clicks, blows and surf."""

import math
from pathlib import Path

from waves import Voice, hiss, ring, write


def save(folder: Path) -> None:
    low, high = hiss(0.12), hiss(0.5)
    voices: dict[str, tuple[float, Voice]] = {
        "tick": (0.06, lambda t: 0.15 * ring(t, 900, 80)),
        "card": (0.15, lambda t: 0.3 * high() * math.sin(math.pi * t / 0.15) ** 2),
        "hit": (0.35, lambda t: 0.5 * ring(t, 120 - 140 * t, 14) + 0.9 * low() * math.exp(-t * 16)),
        "guard": (0.4, lambda t: 0.25 * ring(t, 392, 14) + 0.15 * ring(t, 587, 12)),
        "coin": (0.5, lambda t: 0.2 * ring(t, 1319, 14) + 0.2 * ring(t - 0.07, 1760, 12)),
        "surf": (5, lambda t: 0.3 * low() * (0.25 + math.sin(math.pi * t / 5) ** 4)),
    }
    for name, (seconds, voice) in voices.items():
        write(folder / f"{name}.wav", seconds, voice)
