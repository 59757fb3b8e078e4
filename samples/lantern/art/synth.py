"""A small synthesizer. A sound is a list of mono samples between -1 and 1."""

import math
import random
import struct
import wave
from functools import cache

RATE = 22050
STEPS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}


def wavetable(*harmonics):
    table = [
        sum(level * math.sin(math.tau * (n + 1) * i / 512) for n, level in enumerate(harmonics)) for i in range(512)
    ]
    peak = max(table)
    return tuple(sample / peak for sample in table)


SINE = wavetable(1)
FLUTE = wavetable(1, 0.25, 0.18, 0.04)
ROUND = wavetable(1, 0.45, 0.25, 0.1, 0.05)
SQUARE = wavetable(1, 0, 1 / 3, 0, 1 / 5, 0, 1 / 7)
REED = wavetable(1, 0.7, 0.35, 0.1, 0.2, 0.22, 0.12)


def key_number(name):
    """`a4` is 69; `f#5` and `bb3` are a sharp and a flat."""
    return STEPS[name[0]] + name[1:].count("#") - name[1:].count("b") + 12 * (int(name[-1]) + 1)


def hertz(key):
    return 440 * 2 ** ((key - 69) / 12)


def envelope(time, seconds, attack, decay, release):
    return min(1, time / attack) * math.exp(-decay * time) * min(1, (seconds - time) / release)


def tone(table, start, seconds, end=None, attack=0.003, decay=0, release=0.02, vibrato=0):
    """Glides from `start` to `end` hertz. `decay` is a rate a second, and `vibrato` a share of the pitch."""
    samples, phase = [], 0
    for i in range(int(seconds * RATE)):
        time = i / RATE
        pitch = start * ((end or start) / start) ** (time / seconds)
        phase += pitch * (1 + vibrato * min(1, time * 3) * math.sin(time * 34)) / RATE
        samples.append(table[int(phase * 512) % 512] * envelope(time, seconds, attack, decay, release))
    return samples


def hiss(start, seconds, end=None, attack=0.002, decay=0):
    """Noise in a band that glides from `start` to `end` hertz, below about 4,000."""
    chance, samples, low, band = random.Random(1), [], 0, 0
    for i in range(int(seconds * RATE)):
        time = i / RATE
        width = 2 * math.sin(math.pi * start * ((end or start) / start) ** (time / seconds) / RATE)
        low += width * band
        band += width * (chance.uniform(-1, 1) - low - 0.7 * band)
        samples.append(band * envelope(time, seconds, attack, decay, 0.02))
    return levelled(samples, 1)


def add(track, sound, at=0, level=1):
    """Mixes a sound in, `at` so many seconds, and lengthens the track if need be."""
    first = round(at * RATE)
    track += [0] * (first + len(sound) - len(track))
    track[first : first + len(sound)] = [
        old + new * level for old, new in zip(track[first : first + len(sound)], sound)
    ]
    return track


def echoed(sound, delay, level, count=3):
    track = list(sound)
    for i in range(1, count + 1):
        add(track, sound, delay * i, level**i)
    return track


def levelled(sound, peak):
    scale = peak / max(map(abs, sound))
    return [sample * scale for sample in sound]


@cache
def note(instrument, key, seconds):
    pitch = hertz(key)
    match instrument:
        case "flute":
            return tone(FLUTE, pitch, seconds, attack=0.035, decay=0.5, release=0.07, vibrato=0.006)
        case "reed":
            return tone(REED, pitch, seconds, attack=0.01, decay=1.2, release=0.04, vibrato=0.008)
        case "chip":
            return tone(SQUARE, pitch, seconds, decay=4)
        case "harp":
            return add(tone(FLUTE, pitch, 0.9, decay=5), tone(REED, pitch, 0.2, decay=22), level=0.4)
        case "bell":
            return add(tone(SINE, pitch, 1.5, decay=3.2), tone(SINE, pitch * 4, 0.4, decay=12), level=0.2)
        case "bass":
            return tone(ROUND, pitch, seconds, attack=0.008, decay=1.3, release=0.04)
        case "pad":
            return tone(FLUTE, pitch, seconds + 0.3, attack=0.5, release=0.6, vibrato=0.003)
    raise ValueError(f"no instrument {instrument}")


def melody(instrument, notes, beat, shift=0):
    """`"c5:2 r e5"` is a note of two beats, a rest and a note of one. Bar lines, `|`, are for the eye."""
    track, time = [], 0
    for word in notes.replace("|", " ").split():
        name, _, beats = word.partition(":")
        seconds = float(beats or 1) * beat
        if name != "r":
            add(track, note(instrument, key_number(name) + shift, seconds), time)
        time += seconds
    return track


def save_wav(sound, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(sound)}h", *(round(sample * 32767) for sample in sound)))
