"""The music. Each piece loops without a seam: what rings past its end is folded on to its start."""

import subprocess

from synth import RATE, SINE, add, echoed, hiss, key_number, levelled, melody, note, save_wav, tone

# The lantern's tune, in bars of six beats.
OPENING = "d5:2 g5:2 a5 b5 | a5:3 f#5 d5:2 | e5:2 g5:2 b5:2 | f#5:4 d5:2 | e5:2 g5:2 c6:2 | "
QUESTION = OPENING + "b5:3 a5 g5:2 | a5:2 e5:2 g5:2 | f#5:4 r:2 | "
ANSWER = OPENING + "b5:2 d6:2 b5:2 | a5:3 g5 f#5:2 | g5:6 | "
BRIDGE = (
    "b4:2 e5:2 f#5 g5 | f#5:3 e5 d5:2 | c5:2 e5:2 g5:2 | d5:4 b4:2 | "
    "c5:2 e5:2 a5:2 | g5:3 f#5 e5:2 | e5:2 f#5:2 g5:2 | a5:4 r:2 | "
)
TUNE_CHORDS = "G D Em Bm C G Am D  G D Em Bm C G D G "
BRIDGE_CHORDS = "Em Bm C G Am Em C D "


class Piece:
    def __init__(self, chords, beats_a_bar, beat):
        """`chords` has one a bar, such as `Bb` or `F#m`; `beat` is in seconds."""
        self.chords, self.beat, self.bar = chords.split(), beat, beats_a_bar * beat
        self.track = []

    def sing(self, instrument, notes, level, shift=0, from_bar=0):
        add(
            self.track,
            echoed(melody(instrument, notes, self.beat, shift), self.beat * 1.5, 0.28),
            from_bar * self.bar,
            level,
        )
        return self

    def accompany(self, instrument, lowest, pattern, level):
        """The pattern shares out each bar: a digit counts up the chord's notes, `-` holds one and `.` rests."""
        step = self.bar / len(pattern)
        for bar, chord in enumerate(self.chords):
            root = key_number(lowest) + (key_number(chord.rstrip("m").lower() + "0") - key_number(lowest)) % 12
            for i, symbol in enumerate(pattern):
                if symbol.isdigit():
                    key = root + (0, 3 if chord.endswith("m") else 4, 7)[int(symbol) % 3] + int(symbol) // 3 * 12
                    steps = len(pattern[i:]) - len(pattern[i + 1 :].lstrip("-"))
                    add(self.track, note(instrument, key, steps * step), bar * self.bar + i * step, level)
        return self

    def drum(self, pattern, level):
        kit = {
            "k": tone(SINE, 140, 0.14, 40, decay=14),
            "s": add(hiss(2200, 0.13, decay=22), tone(SINE, 210, 0.08, 150, decay=25), level=0.5),
            "h": levelled(hiss(4000, 0.04, decay=70), 0.35),
        }
        for i, symbol in enumerate(pattern * len(self.chords)):
            if symbol in kit:
                add(self.track, kit[symbol], i * self.bar / len(pattern), level)
        return self

    def loop(self):
        length = round(len(self.chords) * self.bar * RATE)
        return add(add([0] * length, self.track[:length]), self.track[length:])


def title():
    tune = (QUESTION + ANSWER).replace("b5", "bb5").replace("e5", "eb5").replace("f#5:4 d5", "f5:4 d5")
    piece = Piece("Gm D Eb Bb Cm Gm Cm D  Gm D Eb Bb Cm Gm D Gm", 6, 0.34).sing("bell", tune, 0.8)
    return (
        piece.accompany("harp", "e3", "0.2.4.", 0.4).accompany("pad", "e2", "0", 0.25).accompany("pad", "e3", "1", 0.12)
    )


def village():
    piece = Piece(TUNE_CHORDS + BRIDGE_CHORDS + "G D Em Bm C G D G", 6, 0.26)
    piece.sing("flute", QUESTION + ANSWER, 0.6).sing("reed", BRIDGE, 0.55, 0, 16).sing("flute", ANSWER, 0.55, 0, 24)
    piece.sing("bell", ANSWER, 0.25, -12, 24).accompany("harp", "e3", "023432", 0.3)
    return piece.accompany("bass", "e2", "0---2-", 0.5).drum("..h.hh", 0.15)


def crypt():
    tune = (
        "a4:3 d5 f5:2 e5:2 | d5:6 r:2 | bb4:3 d5 g5:2 f5:2 | e5:4 c#5:2 r:2 | "
        "a4:3 d5 f5:2 a5:2 | bb5:4 a5 g5 f5:2 | g5:2 eb5:2 bb4:2 d5:2 | c#5:6 r:2 | "
    )
    reply = (
        "d5:2 f5:2 bb5:3 a5 | a5:4 f5:2 c5:2 | d5:2 g5:2 bb5:2 g5:2 | f5:3 e5 d5:4 | "
        "eb5:2 g5:2 bb5:2 g5:2 | f5:2 d5:2 a4:4 | bb4:2 d5:2 g5:2 f5:2 | e5:6 r:2"
    )
    piece = (
        Piece("Dm Dm Gm A Dm Bb Eb A  Bb F Gm Dm Eb Dm Gm A", 8, 0.36)
        .sing("bell", tune, 0.7)
        .sing("flute", reply, 0.42, 0, 8)
    )
    piece.accompany("harp", "c3", "02324232", 0.3).accompany("bass", "c2", "0--0--..", 0.55)
    return piece.accompany("pad", "c4", "2", 0.08).drum("k..k..h.", 0.3)


def boss():
    call = "e5:2 r e5 g5 f#5 e5 b4 | e5:2 g5:2 b5:3 a5 | a5:2 r a5 c6 b5 a5 f5 | "
    tune = (
        call + "b5:4 g5:2 e5:2 | c5:2 e5:2 g5:2 c6:2 | b5 a5 g5 a5 e5:4 | f#5:2 b5:2 a5 g5 f#5 e5 | d#5:4 b4:2 d#5:2 | "
        + call + "b5:4 e6:4 | c6:3 b5 a5:2 e5:2 | f5:3 a5 c6:2 a5:2 | b5:2 f#5:2 d#5:2 f#5:2 | b5 r b5 r b4 c5 d5 d#5"
    )  # fmt: skip
    piece = (
        Piece("Em Em F Em C Am B B  Em Em F Em Am F B B", 8, 0.19).sing("reed", tune, 0.6).sing("chip", tune, 0.2, -12)
    )
    piece.accompany("bass", "c2", "00300323", 0.6).accompany("chip", "c4", "0123012301232121", 0.13)
    return piece.drum("k.h.s.hkk.h.s.hs", 0.55)


def ending():
    piece = Piece(TUNE_CHORDS, 6, 0.3).sing("flute", QUESTION + ANSWER, 0.55).sing("bell", QUESTION + ANSWER, 0.35)
    piece.accompany("harp", "e3", "023456543232", 0.24).accompany("bass", "e2", "0", 0.5)
    return piece.accompany("pad", "e3", "1", 0.14).accompany("pad", "e3", "2", 0.14)


def save_all(folder, pieces=(title, village, crypt, boss, ending)):
    for compose in pieces:
        raw = folder / f"{compose.__name__}.wav"
        save_wav(levelled(compose().loop(), 0.5), raw)
        subprocess.run(["sox", "-R", raw, "-C", "0", "--comment", "", raw.with_suffix(".ogg")], check=True)
        raw.unlink()
