"""Sound effects, named for the cues that play them."""

from synth import REED, ROUND, SINE, SQUARE, add, echoed, hiss, levelled, melody, save_wav, tone


def thud(pitch=150):
    return add(tone(SINE, pitch, 0.16, pitch / 3, decay=16), hiss(900, 0.06, 300, decay=30), level=0.5)


def repeated(sound, count, gap):
    return echoed(sound, gap, 1, count - 1)


def effects():
    """By name: the sound, and its peak."""
    return {
        "sword": (hiss(900, 0.15, 3600, attack=0.04, decay=14), 0.4),
        "hit": (add(tone(SQUARE, 420, 0.11, 110, decay=14), hiss(2400, 0.08, 600, decay=25)), 0.55),
        "hurt": (add(tone(REED, 520, 0.26, 130, decay=6, vibrato=0.2), thud()), 0.6),
        "block": (add(tone(SINE, 1900, 0.16, decay=26), tone(SINE, 2790, 0.12, decay=34)), 0.35),
        "defeat": (add(hiss(2600, 0.3, 300, decay=9), tone(SQUARE, 300, 0.18, 900, decay=12), level=0.4), 0.5),
        "death": (melody("reed", "b4 g4 e4 d#4 e4:4", 0.14), 0.5),
        "pickup": (melody("chip", "b5 e6:3", 0.06), 0.25),
        "item": (
            add(
                melody("reed", "g4 b4 d5 g5:2 f#5 g5:2 b5:6", 0.08),
                melody("harp", "g3:3 d4:3 d4:2 g4", 0.08),
                level=0.7,
            ),
            0.5,
        ),
        "heal": (melody("harp", "g5 b5 d6 g6", 0.05), 0.35),
        "chest": (add(tone(REED, 90, 0.22, 190, attack=0.05, vibrato=0.3), thud(220), 0.2, 1.5), 0.4),
        "door": (add(repeated(hiss(260, 0.07, decay=20), 5, 0.055), thud(110), 0.28, 1.6), 0.55),
        "locked": (repeated(tone(SQUARE, 140, 0.07, decay=18), 2, 0.1), 0.35),
        "switch": (add(thud(400), tone(SQUARE, 880, 0.06, decay=30), 0.06, 0.4), 0.45),
        "solved": (melody("bell", "d5 a5 f#5 d6 b5 f#6", 0.1), 0.45),
        "push": (hiss(180, 0.28, 240, attack=0.03, decay=2), 0.4),
        "lift": (tone(ROUND, 220, 0.11, 520), 0.3),
        "throw": (hiss(2200, 0.18, 500, attack=0.02, decay=9), 0.35),
        "break": (add(echoed(hiss(3400, 0.07, 1500, decay=35), 0.05, 0.6), thud(260)), 0.5),
        "fall": (tone(SINE, 1300, 0.55, 240, decay=2, vibrato=0.03), 0.35),
        "splash": (
            add(hiss(700, 0.4, 2800, attack=0.02, decay=8), echoed(tone(SINE, 300, 0.07, 800), 0.08, 0.6), level=0.5),
            0.5,
        ),
        "shoot": (add(tone(ROUND, 760, 0.16, 240, decay=12), hiss(3000, 0.14, decay=18), level=0.4), 0.25),
        "explosion": (add(hiss(900, 0.7, 70, decay=5), tone(SINE, 110, 0.5, 35, decay=6)), 0.7),
        "hookshot": (repeated(add(tone(SQUARE, 1500, 0.03, decay=90), hiss(3500, 0.03, decay=80)), 7, 0.04), 0.25),
        "latch": (add(thud(300), tone(SINE, 2100, 0.14, decay=28), level=0.6), 0.45),
        "select": (tone(SQUARE, 880, 0.05, decay=30), 0.2),
        "confirm": (melody("chip", "g5 d6:2", 0.055), 0.22),
        "checkpoint": (
            add(melody("bell", "g4 d5 g5 b5", 0.09), hiss(400, 0.4, 1400, attack=0.1, decay=5), level=0.6),
            0.45,
        ),
        "appear": (melody("harp", "d5 e5 f#5 a5 b5 d6", 0.04), 0.35),
        "notice": (tone(SQUARE, 600, 0.07, 1000, decay=12), 0.15),
        "freeze": (
            add(echoed(tone(SINE, 2600, 0.06, 3300, decay=30), 0.05, 0.7), hiss(3800, 0.25, decay=12), level=0.5),
            0.3,
        ),
        "screech": (
            add(
                tone(REED, 1100, 0.7, 480, attack=0.06, decay=2, vibrato=0.12),
                hiss(3200, 0.7, 900, attack=0.1, decay=3),
            ),
            0.5,
        ),
        "voice": (tone(ROUND, 520, 0.035, decay=30), 0.12),
        "voice_low": (tone(ROUND, 230, 0.045, decay=25), 0.16),
        "voice_high": (tone(ROUND, 800, 0.03, decay=30), 0.1),
    }


def save_all(folder):
    for name, (sound, peak) in effects().items():
        save_wav(levelled(sound, peak), folder / f"{name}.wav")
