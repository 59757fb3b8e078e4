"""Sound effects and the tune, from square, triangle and noise waves."""

import io
import random
import wave

from canvas import write

RATE = 22050
NOISE = [random.Random(step).uniform(-1, 1) for step in range(4096)]


def square(phase):
    return 1 if phase % 1 < 0.5 else -1


def reed(phase):
    return 1 if phase % 1 < 0.25 else -1 / 3


def triangle(phase):
    return 4 * abs(phase % 1 - 0.5) - 1


def noise(phase):
    return NOISE[int(phase) % len(NOISE)]


def hertz(name):
    """Of a note such as C4 or F#5."""
    return 440 * 2 ** (("C C# D D# E F F# G G# A A# B".split().index(name[:-1]) - 9) / 12 + int(name[-1]) - 4)


def tone(shape, seconds, start, end=None, volume=0.3, decay=1.0):
    samples, phase, count = [], 0.0, int(seconds * RATE)
    for i in range(count):
        phase += start * ((end or start) / start) ** (i / count) / RATE
        samples.append(shape(phase) * volume * min(i / 40, 1, (count - i) / 80) * (1 - i / count) ** decay)
    return samples


def melody(shape, beat, notes, volume=0.3, decay=1.0):
    """One word a beat: a note, `-` to hold the last or `.` to rest. Gives (start, samples) for each note."""
    words, parts = notes.split(), []
    for index, word in enumerate(words):
        if word not in "-.":
            beats = next(n for n in range(1, len(words) + 1) if words[index + n : index + n + 1] != ["-"])
            parts.append((index * beat, tone(shape, beats * beat, hertz(word), volume=volume, decay=decay)))
    return parts


def save(name, parts, loop_seconds=None):
    length = int(loop_seconds * RATE) if loop_seconds else max(int(at * RATE) + len(part) for at, part in parts)
    mix = [0.0] * length
    for at, part in parts:
        for index, sample in enumerate(part, int(at * RATE)):
            mix[index % length] += sample

    data, level = bytearray(), 0.0
    for sample in mix:
        level += (sample - level) * 0.6  # takes the edge off the squares
        data.append(128 + round(127 * max(-1, min(1, level))))
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 1, RATE, 0, "NONE", ""))
        file.writeframes(data)
    write(f"sounds/{name}.wav", buffer.getvalue())


LEAD = """
    E5 - G5 E5 C5 - D5 E5   A5 - G5 - E5 - . .     F5 - A5 F5 C5 - D5 F5   G5 - F5 E5 D5 - . .
    E5 - G5 E5 C5 - E5 G5   C6 - B5 A5 E5 - . A5   A5 G5 F5 E5 D5 - G5 -   C5 - - - . . C5 D5
    F5 - - A5 C6 - A5 -     B5 - G5 - D5 - G5 A5   B5 - - G5 E5 - G5 -     A5 - E5 - C5 - D5 E5
    F5 . F5 G5 A5 - F5 -    E5 . E5 F5 G5 - C6 -   A5 - F5 - D5 - E5 F5    G5 - - - B4 - D5 -"""
CHORDS = "C Am F G C Am G C F G Em Am Dm C Dm G"
CHORD_NOTES = {"C": "CEG", "Am": "ACE", "F": "FAC", "G": "GBD", "Em": "EGB", "Dm": "DFA"}


def tune():
    beat, chords = 0.2, [CHORD_NOTES[name] for name in CHORDS.split()]
    bass = " ".join(f"{root}2 . {root}3 . {fifth}2 . {root}3 {fifth}2" for root, _, fifth in chords)
    harmony = " ".join(f". {third}4 . {fifth}4 . {third}4 {root}4 {fifth}4" for root, third, fifth in chords)
    lead = melody(reed, beat, LEAD, 0.3, 0.6)
    parts = lead + [(at + beat * 1.5, [sample * 0.22 for sample in note]) for at, note in lead]
    parts += melody(triangle, beat, bass, 0.34, 0.3) + melody(square, beat, harmony, 0.07, 1.5)
    kick, snare, hat = tone(triangle, 0.09, 160, 45), tone(noise, 0.1, 5000, None, 0.14, 2), tone(noise, 0.03, 11000, None, 0.05)
    parts += [(step * beat, (kick, hat, snare, hat)[step % 4]) for step in range(len(chords) * 8)]
    save("tune", parts, len(chords) * 8 * beat)


def make():
    save("jump", [(0, tone(reed, 0.14, 260, 680))])
    save("dash", [(0, tone(noise, 0.2, 9000, 1500)), (0, tone(triangle, 0.14, 700, 200))])
    save("land", [(0, tone(triangle, 0.07, 150, 60)), (0, tone(noise, 0.04, 1500, None, 0.1))])
    save("stomp", [(0, tone(square, 0.07, 320, 90, 0.25)), (0.06, tone(reed, 0.12, 300, 900))])
    save("death", [(0, tone(square, 0.4, 620, 90, 0.22)), (0, tone(noise, 0.15, 3000, 600, 0.2))])
    save("coin", melody(square, 0.055, "G5 E6 - - -", 0.16))
    save("select", melody(reed, 0.05, "A5", 0.2))
    save("checkpoint", melody(reed, 0.07, "G4 C5 E5 G5 - C6 - - -"))
    fanfare = melody(reed, 0.11, "G4 C5 E5 G5 - E5 F5 A5 - F5 G5 B5 - D6 C6 - - - - - - -", 0.32, 0.5)
    save("win", fanfare + melody(triangle, 0.11, "C3 - - - - - F3 - - - G3 - - - C3 - - - - - - -", 0.35, 0.4))
    tune()
