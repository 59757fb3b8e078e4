"""The sounds and the tune."""

import subprocess

from music import Piece
from synth import REED, ROUND, SINE, SQUARE, add, echoed, hiss, levelled, melody, save_wav, tone


def effects():
    """By name: the sound, and its peak."""
    return {
        "jump": (tone(ROUND, 260, 0.14, 620, decay=8), 0.28),
        "land": (add(tone(SINE, 120, 0.1, 60, decay=24), hiss(700, 0.07, 300, decay=35), level=0.6), 0.35),
        "lift": (tone(ROUND, 330, 0.09, 560, decay=6), 0.3),
        "throw": (hiss(600, 0.22, 2600, attack=0.04, decay=10), 0.35),
        "knock": (add(tone(SINE, 240, 0.09, 170, decay=42), hiss(1300, 0.04, 700, decay=60), level=0.7), 0.55),
        "bounce": (tone(SINE, 130, 0.16, 240, decay=20), 0.55),
        "gem": (melody("harp", "a5 e6 a6", 0.05), 0.3),
        "gong": (add(tone(SINE, 196, 1.6, decay=2.6), tone(SINE, 541, 1.1, decay=4), level=0.6), 0.6),
        "winch": (echoed(add(tone(REED, 75, 0.07, decay=25), hiss(1700, 0.03, decay=70)), 0.11, 0.97, 15), 0.3),
        "splash": (add(hiss(500, 0.5, 2400, attack=0.03, decay=7), tone(SINE, 420, 0.12, 140, decay=14)), 0.5),
        "select": (tone(SQUARE, 700, 0.05, decay=32), 0.18),
        "fanfare": (
            add(
                melody("reed", "c5 f5 a5 c6:2 a5 c6:2 d6:2 e6:2 f6:8", 0.1),
                melody("harp", "f3:3 c4:3 a3:2 bb3:2 c4:2 f4", 0.1),
                level=0.8,
            ),
            0.55,
        ),
    }


def tune():
    call = "a5 r c6 a5 f5:2 g5 a5 | bb5:2 a5 g5 d5:4 | g5 r bb5 g5 e5:2 f5 g5 | "
    verse = call + "a5:2 g5 f5 c5:4 | " + call + "f5:6 r:2"
    chorus = (
        "d5:2 f5:2 a5:3 g5 | f5:2 d5:2 bb4:4 | c5:2 f5:2 a5:2 c6:2 | g5:6 r:2 | "
        "d6:3 c6 a5:2 f5:2 | bb5:3 a5 g5:2 f5:2 | g5:2 a5:2 bb5:2 d5:2 | e5:2 g5:2 c5:2 r:2"
    )
    piece = Piece("F Bb C F F Bb C F  Dm Bb F C Dm Bb Gm C", 8, 0.24)
    piece.sing("harp", verse, 0.7).sing("flute", chorus, 0.42, 0, 8)
    piece.accompany("bass", "c2", "0..2.0.2", 0.5).accompany("chip", "c4", ".1.2.1.3", 0.09)
    return piece.drum("k.h.s.h.", 0.25).loop()


def save_all(folder):
    for name, (sound, peak) in effects().items():
        save_wav(levelled(sound, peak), folder / f"{name}.wav")
    raw = folder / "tune.wav"
    save_wav(levelled(tune(), 0.5), raw)
    subprocess.run(["sox", "-R", raw, "-C", "0", "--comment", "", raw.with_suffix(".ogg")], check=True)
    raw.unlink()
