"""Sound effects, named for the events and weapons that play them, and the music."""

import music
from music import Piece
from sounds import thud
from synth import REED, ROUND, SINE, SQUARE, add, hiss, levelled, melody, save_wav, tone

CALL = "a4:2 c5 e5 a5:3 g5 | f5:2 e5 d5 c5:2 a4:2 | d5:2 f5 a5 d6:2 c6 a5 | b5:3 a5 g#5:2 e5:2 | "
ANSWER = "a4:2 c5 e5 a5:3 b5 | c6:2 b5 a5 f5:2 a5:2 | g#5:2 b5 g#5 e5 d5 c5 b4 | a4:6 r:2 | "
CLIMB = (
    "f5 f5 r f5 a5:2 c6:2 | g5 g5 r g5 b5:2 d6:2 | e6:3 d6 c6:2 g5:2 | a5:6 e5:2 | "
    "f5 f5 r f5 a5:2 d6:2 | c6 c6 r c6 a5:2 f5:2 | e5:2 g#5:2 b5:2 d6:2 | e6:4 r e5 f5 g#5 | "
)
TUNE_CHORDS = "Am F Dm E  Am F E Am "


def effects():
    """By name: the sound, and its peak. Those that come many times a second are short and quiet."""
    return {
        "wand": (tone(SINE, 1500, 0.09, 700, decay=24), 0.1),
        "thorns": (hiss(3600, 0.08, 1400, decay=30), 0.1),
        "moons": (add(tone(SINE, 440, 0.4, 880, attack=0.1, decay=5), tone(SINE, 660, 0.4, 1320, 0.1, 5)), 0.12),
        "bell": (add(tone(SINE, 220, 0.8, decay=5), tone(SINE, 527, 0.6, decay=8), level=0.5), 0.25),
        "storm": (add(hiss(3800, 0.35, 200, decay=10), thud(90), 0.02), 0.3),
        "hit": (add(tone(ROUND, 300, 0.05, 120, decay=30), hiss(1800, 0.04, 700, decay=40), level=0.6), 0.14),
        "defeat": (add(hiss(2000, 0.12, 300, decay=20), tone(SQUARE, 220, 0.08, 520, decay=25), level=0.4), 0.17),
        "hurt": (add(tone(REED, 600, 0.2, 170, decay=8, vibrato=0.2), thud()), 0.5),
        "death": (melody("reed", "e5 c5 a4 g#4 a4:4", 0.15), 0.5),
        "gem": (melody("chip", "e6 a6", 0.035), 0.08),
        "heal": (melody("harp", "a5 c#6 e6 a6", 0.05), 0.3),
        "level": (add(melody("chip", "a4 c#5 e5 a5 c#6 e6:4", 0.06), melody("bell", "a4:3 e5:2 a5", 0.06)), 0.4),
        "win": (add(melody("reed", "e5 e5 e5 a5:3 g#5 a5 c#6:7", 0.11), melody("bell", "a3:3 e4:5 a4", 0.11)), 0.5),
        "select": (tone(ROUND, 660, 0.05, decay=30), 0.2),
        "confirm": (melody("harp", "e5 a5", 0.06), 0.3),
    }


def dusk():
    piece = Piece(TUNE_CHORDS, 8, 0.38).sing("bell", CALL + ANSWER, 0.7).accompany("harp", "e3", "0.2.3.2.", 0.35)
    return piece.accompany("pad", "e2", "0", 0.25).accompany("pad", "e3", "1", 0.12)


def night():
    piece = Piece(TUNE_CHORDS * 2 + "F G C Am  Dm F E E " + TUNE_CHORDS, 8, 0.2)
    piece.sing("bell", CALL + ANSWER, 0.5).sing("reed", CALL + ANSWER, 0.5, 0, 8).sing("flute", CLIMB, 0.55, 0, 16)
    piece.sing("reed", CALL + ANSWER, 0.5, 0, 24).sing("chip", CALL + ANSWER, 0.2, -12, 24)
    piece.accompany("bass", "e2", "03030323", 0.55).accompany("harp", "a3", "0212321202123242", 0.13)
    return piece.drum("k.h.s.h.k.k.s.hh", 0.45)


def morning():
    tune = (CALL + ANSWER).replace("c5", "c#5").replace("c6", "c#6").replace("f5", "f#5").replace("g5", "g#5")
    piece = Piece("A F#m D E  A F#m E A", 8, 0.3).sing("flute", tune, 0.55).sing("bell", tune, 0.3)
    piece.accompany("harp", "e3", "02345432", 0.26).accompany("bass", "e2", "0", 0.5)
    return piece.accompany("pad", "e3", "1", 0.14)


def save_sounds(folder):
    for name, (sound, peak) in effects().items():
        save_wav(levelled(sound, peak), folder / f"{name}.wav")


def save_music(folder):
    music.save_all(folder, (dusk, night, morning))
