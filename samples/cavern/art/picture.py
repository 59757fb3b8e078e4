"""Cavern's palette, and how its sheets are written."""

import json
from pathlib import Path

from pixel_art import Canvas, threshold

PALETTE = {
    "k": "0d0a18", "0": "151127", "1": "1c1733", "2": "252043", "3": "322b57",
    "4": "463c70", "5": "62558f", "6": "8a7db3", "7": "bdb3d9", "w": "fff8e8",
    "d": "2c273c", "e": "494259", "f": "574f66",
    "T": "175a63", "t": "23988c", "c": "52e0c4", "C": "c2fff0",
    "B": "4a2c2e", "b": "7d4a35", "o": "bf7f48", "Y": "d98a26", "y": "ffcd3c",
    "R": "8f2348", "r": "e8455a", "p": "ff9aa8", "s": "f7c59b", "U": "2f4a94", "u": "5a9be8",
}  # fmt: skip


class Picture(Canvas, palette=PALETTE):
    pass


def noise(x: int, y: int, seed: int = 0) -> float:
    """From 0 to 1, and the same on every run."""
    mixed = (x * 374761393 + y * 668265263 + seed * 2246822519) & 0xFFFFFFFF
    mixed = ((mixed ^ mixed >> 13) * 1274126177) & 0xFFFFFFFF
    return (mixed ^ mixed >> 16) / 0xFFFFFFFF


def shade(ramp: str, level: float, x: int, y: int) -> str:
    """The letter of the ramp at a level from 0 to 1, dithered."""
    return ramp[max(0, min(len(ramp) - 1, int(level * (len(ramp) - 1) + threshold(x, y))))]


def strip(frames: list[Picture]) -> Picture:
    sheet = Picture(frames[0].width * len(frames), frames[0].height)
    for i, frame in enumerate(frames):
        sheet.stamp(frame, i * frame.width)
    return sheet


def save_sheet(
    path: Path, clips: dict[str, tuple[list[Picture], float]], pivot: tuple[int, int] | None = None
) -> None:
    """Each clip is its frames and the seconds of each."""
    frames: list[Picture] = []
    entries = []
    for name, (pictures, seconds) in clips.items():
        entries.append({"name": name, "frames": [len(frames) + i for i in range(len(pictures))], "seconds": seconds})
        frames += pictures
    strip(frames).save(path.with_suffix(".png"))
    width, height = frames[0].width, frames[0].height
    head = {"image": path.name + ".png", "cell": [width, height], "pivot": pivot or (width // 2, height)}
    lines = ",\n".join("    " + json.dumps(entry) for entry in entries)
    path.with_suffix(".json").write_text(f'{json.dumps(head)[:-1]}, "clips": [\n{lines}\n]}}\n')
