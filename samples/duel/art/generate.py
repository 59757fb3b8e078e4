#!/usr/bin/env python3
"""Makes the sounds, music and portraits in ../assets.

generate.py sounds
generate.py music                  needs sox
generate.py portraits SEPTET       needs ImageMagick; SEPTET is the built `septet` command
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ASSETS = HERE.parent / "assets"
sys.dont_write_bytecode = True
sys.path.append(str(HERE.parent.parent / "lantern" / "art"))  # for its synthesizer

from music import Piece
from synth import REED, ROUND, SINE, SQUARE, add, echoed, hiss, levelled, melody, save_wav, tone


def knock(pitch):
    return add(tone(SINE, pitch, 0.18, pitch / 3, decay=14), hiss(1400, 0.07, 400, decay=28), level=0.7)


def ring(*pitches):
    track = []
    for i, pitch in enumerate(pitches):
        add(track, tone(SINE, pitch, 0.5, decay=8 + 3 * i), level=0.8**i)
    return track


def sounds():
    effects = {
        "select": (tone(ROUND, 740, 0.05, decay=35), 0.16),
        "confirm": (melody("harp", "a5 e6", 0.05), 0.22),
        "cancel": (melody("chip", "e4 a3", 0.05), 0.16),
        "turn": (melody("bell", "e5 a5", 0.08), 0.18),
        "step": (hiss(420, 0.07, 200, decay=30), 0.16),
        "swing": (hiss(600, 0.18, 3200, attack=0.07, decay=9), 0.35),
        "whirl": (echoed(hiss(500, 0.16, 3000, attack=0.07, decay=7), 0.1, 0.8, 2), 0.4),
        "bow": (add(tone(REED, 190, 0.2, 150, decay=20), hiss(3600, 0.25, 1500, 0.05, 9), 0.03, 0.5), 0.35),
        "spit": (add(tone(SINE, 180, 0.16, 720, vibrato=0.4), hiss(900, 0.12, decay=16), level=0.4), 0.35),
        "miss": (hiss(2600, 0.22, 500, attack=0.05, decay=8), 0.25),
        "hit": (add(knock(190), tone(SQUARE, 330, 0.08, 90, decay=22), level=0.5), 0.5),
        "critical": (add(echoed(knock(150), 0.07, 0.6), ring(1320, 1980), level=0.5), 0.65),
        "clang": (add(ring(520, 1310, 2170, 3050), knock(260), level=0.6), 0.4),
        "charge": (add(tone(SINE, 260, 0.55, 1050, 0.3, vibrato=0.05), hiss(600, 0.55, 3500, 0.4), level=0.4), 0.22),
        "curse": (add(tone(REED, 150, 0.7, 75, 0.2, vibrato=0.06), tone(REED, 212, 0.7, 104, 0.2, vibrato=0.04)), 0.35),
        "fire": (add(hiss(1300, 0.9, 90, attack=0.02, decay=4), tone(SINE, 95, 0.6, 32, decay=5)), 0.65),
        "frost": (add(echoed(ring(2350, 3130), 0.06, 0.7), hiss(3900, 0.4, 2500, decay=8), level=0.8), 0.35),
        "heal": (melody("bell", "a4 c#5 e5 a5 c#6", 0.06), 0.35),
        "fall": (add(tone(ROUND, 300, 0.4, 80, decay=4), knock(110), 0.4, 1.4), 0.45),
        "vanish": (echoed(hiss(500, 0.3, 3500, attack=0.05, decay=9), 0.09, 0.5), 0.28),
    }
    for name, (sound, peak) in effects.items():
        save_wav(levelled(sound, peak), ASSETS / "sounds" / f"{name}.wav")


# In bars of eight beats.
CALL = "a4:3 e5 e5:2 d5 c5 | d5:3 b4 g4:4 | a4:2 c5:2 f5:3 e5 | e5:6 r:2 | "
FIRST = CALL + "a5:3 g5 e5:2 c5:2 | d5:2 g5:2 b4:3 c5 | d5:2 f5:2 e5 d5 c5 d5 | b4:4 g#4:2 e4:2 | "
SECOND = (
    "f5:3 g5 a5:2 f5:2 | g5:3 f5 d5:2 b4:2 | e5:2 g5:2 c6:3 b5 | a5:6 e5:2 | "
    "f5:2 a5:2 d6:2 a5:2 | c6:2 b5 a5 e5:4 | f5:2 e5 d5 c5:2 d5:2 | e5:4 g#5:2 b5:2 | "
)
FIRST_CHORDS = "Am G F C Am G Dm E "
SECOND_CHORDS = "F G C Am Dm Am F E "


def music():
    title = Piece(FIRST_CHORDS, 8, 0.4).sing("flute", FIRST, 0.5).accompany("harp", "e3", "02345432", 0.3)
    title.accompany("pad", "e2", "0", 0.25).accompany("pad", "e3", "1", 0.12)

    battle = Piece(FIRST_CHORDS + SECOND_CHORDS + FIRST_CHORDS, 8, 0.235)
    battle.sing("reed", FIRST, 0.5).sing("flute", SECOND, 0.55, 0, 8).sing("bell", FIRST, 0.5, 12, 16)
    battle.accompany("harp", "e3", "03230323", 0.26).accompany("bass", "e2", "0-00-02-", 0.55)
    battle.accompany("pad", "c4", "1", 0.08).drum("k..hs.h.k.khs.hh", 0.4)

    fanfare = "e5 e5 e5 a5:3 e5:2 a5 | b5:2 g5:2 d6:3 b5 | c#6:8"
    victory = Piece("A G A", 8, 0.17).sing("reed", fanfare, 0.6).sing("bell", fanfare, 0.3)
    victory.accompany("harp", "e3", "01234567", 0.35).accompany("bass", "e2", "0", 0.6)

    defeat = Piece("Dm E Am", 4, 0.42).sing("flute", "f5:2 e5 d5 | b4:2 g#4:2 | a4:4", 0.5)
    defeat.accompany("pad", "e2", "0", 0.35).accompany("harp", "e3", "210-", 0.3)

    (ASSETS / "music").mkdir(exist_ok=True)
    tracks = dict(title=title.loop(), battle=battle.loop(), victory=victory.track, defeat=defeat.track)
    for name, track in tracks.items():
        raw = ASSETS / "music" / f"{name}.wav"
        save_wav(levelled(track, 0.42), raw)
        subprocess.run(["sox", "-R", raw, "-C", "0", "--comment", "", raw.with_suffix(".ogg")], check=True)
        raw.unlink()


# By name: the model, the height of its face, and the side of the picture in metres.
FACES = {
    "knight": ("knight", 1.28, 0.8),
    "archer": ("archer", 1.22, 0.8),
    "mage": ("mage", 1.27, 0.9),
    "goblin": ("goblin", 0.9, 0.7),
    "slime": ("slime", 0.42, 1.05),
    "skeleton": ("skeleton", 1.2, 0.72),
    "king": ("skeleton", 1.32, 0.85),
}
SIDE = 72  # pixels
CROWN = "polygon 17,27 14,8 26,17 36,4 46,17 58,8 55,27"


def portraits(septet):
    for name, (model, y, metres) in FACES.items():
        scale = SIDE / metres
        with tempfile.TemporaryDirectory() as folder:
            sheet = Path(folder) / "sheet.json"
            options = f"--directions 1 --clip idle --fps 1 --tilt 4 --turn 18 --soft-edges --scale {scale}".split()
            subprocess.run([septet, "bake", ASSETS / "models" / f"{model}.glb", "--out", sheet, *options], check=True)
            layout = json.loads(sheet.read_text())
            left, top = round(layout["pivot"][0] - SIDE / 2), round(layout["pivot"][1] - y * scale - SIDE / 2)
            crop = ["-crop", "{}x{}+0+0".format(*layout["cell"]), "+repage", "-background", "none"]
            crop += ["-extent", f"{SIDE}x{SIDE}{left:+}{top:+}", "-strip"]
            crown = ["-fill", "#ffc83c", "-draw", CROWN] if name == "king" else []
            picture = ASSETS / "portraits" / f"{name}.png"
            subprocess.run(["convert", sheet.with_suffix(".png"), *crop, *crown, picture], check=True)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["sounds"]:
            sounds()
        case ["music"]:
            music()
        case ["portraits", command]:
            portraits(command)
        case _:
            sys.exit(__doc__)
