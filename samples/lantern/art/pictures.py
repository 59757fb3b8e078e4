"""Portraits, and the pictures behind the title and the ending."""

import math

import scenery
from picture import Picture, dither, noise, read_grids
from sprites import PEOPLE, THINGS

WIDTH, HEIGHT = 320, 180


def portraits():
    for name, (half,) in read_grids("portraits").items():
        face = half.doubled().standing(34, 34).outlined()
        yield name, Picture.painted(34, 34, lambda x, y: dither("Kdp", y / 40, x, y)).stamp(face)


def logo(letters):
    word = Picture(sum(letter.width * 3 + 2 for letter in letters) + 6, 36)
    left = 4
    for letter in letters:
        word.stamp(letter.resized(letter.width * 3, 27), left, 3)
        left += letter.width * 3 + 2

    def smoothed(x, y):
        """Fills the inner corners of the enlarged pixels."""
        return "w" if sum(word.at(x + i, y + j) == "w" for i in (-1, 0, 1) for j in (-1, 0, 1)) >= 5 else word.at(x, y)

    shape = Picture.painted(word.width, word.height, smoothed)
    gold = shape.copy().paint(
        lambda x, y: None
        if shape.at(x, y) == "."
        else "w"
        if shape.at(x, y - 1) == "."
        else dither("YyyoR", (y - 3) / 29, x, y)
    )
    return shape.recoloured("w", "m").moved(0, 2).stamp(gold).outlined()


def ridge(picture, height_at, colour, rim):
    picture.paint(lambda x, y: rim if y == int(height_at(x)) else colour if y > height_at(x) else None)


def pine(picture, middle, bottom, height, colour):
    picture.box(
        middle - height,
        bottom - height,
        height * 2,
        height + 6,
        lambda x, y: colour if abs(x - height) <= y * 0.22 + y % 5 * 0.5 - 0.4 else None,
    )


def cottage(picture, left, top, lit):
    picture.box(left, top + 7, 16, 14, "K").box(left + 11, top - 1, 2, 6, "K")
    picture.box(left - 2, top, 20, 8, lambda x, y: None if abs(x - 9.5) > y + 3 else "r" if lit and y % 2 else "m")
    for offset in (3, 10):
        picture.box(left + offset, top + 10, 3, 3, "y" if lit or noise(left, offset) < 0.5 else "N")


def valley(lit):
    """The village from the hill: at nightfall with its lantern out, or with it lit."""
    sky = "NNbpPRoy" if lit else "kKNNpPRo"
    picture = Picture.painted(WIDTH, HEIGHT, lambda x, y: dither(sky, (y / 128) ** 1.5, x, y))
    for i in range(90):
        x, y = int(noise(i, 1) * WIDTH), int(noise(i, 2) ** 1.4 * 85)
        picture.dot(x, y, "wlS"[i % 3])
        if i % 15 == 0:
            picture.dot(x - 1, y, "s").dot(x + 1, y, "s").dot(x, y - 1, "s").dot(x, y + 1, "s")
    picture.stamp(Picture(30, 30).oval(15, 15, 12, 12, "TYYw").oval(20, 11, 10, 10, "."), 276, 10)
    for left, top, length in ((-10, 88, 90), (30, 95, 70), (210, 84, 80), (250, 92, 90), (130, 103, 60)):
        picture.oval(left + length / 2, top + 1, length / 2, 2.5, "R" if top > 90 else "P").oval(
            left + length / 2, top, length / 2, 2.5, "p"
        )
    ridge(picture, lambda x: 106 + abs((x + 20) % 90 - 45) * 0.36 + math.sin(x * 0.21) * 1.5, "p", "P")
    ridge(picture, lambda x: 127 + math.sin(x * 0.03 + 1) * 5, "d", "s")
    for i in range(70):
        x = int(noise(i, 7) * WIDTH)
        pine(picture, x, int(132 + math.sin(x * 0.03 + 1) * 5), 8 + i % 7, "d")
    ridge(picture, lambda x: 141 + math.sin(x * 0.021 - 0.6) * 7, "G", "g")
    for left, top in ((196, 127), (216, 131), (276, 126), (296, 131)):
        cottage(picture, left, top, lit)
    if lit:
        picture.paint(lambda x, y: halo(picture, x - 256, y - 109, x, y))
    beacon = scenery.great_lantern(0) if lit else scenery.great_lantern().recoloured("lSsRryot", "sdKrmtUU")
    picture.stamp(beacon, 232, 82)
    ridge(picture, lambda x: 170 + math.sin(x * 0.04) * 3, "K", "K")
    for i in range(26):
        pine(picture, 120 + i * 8, 176, 10 + int(noise(i, 9) * 12), "K")

    def hill(x):
        return 138 + (max(0, x - 55) / 13) ** 2 - noise(x, 4) * 2.2

    ridge(picture, hill, "k", "G")
    pine(picture, 8, 140, 78, "k")
    wren = Picture(16, 18).stamp(PEOPLE["hero right"][3], 0, 12).stamp(PEOPLE["hero head"][2])
    held = Picture(28, 22).stamp(wren, 1, 3).stamp(THINGS["lamp"][0], 11, 12).outlined()
    picture.stamp(held.resized(56, 44), 42, 97)
    if lit:
        picture.stamp(PEOPLE["cat"][0].mirrored().cut(0, -1, 16, 11).outlined().resized(32, 22), 18, 119)
    for i in range(22):
        picture.dot(int(noise(i, 11) * WIDTH), 118 + int(noise(i, 12) * 55), "yEo"[i % 3])
    return picture


def halo(picture, across, down, x, y):
    """Lamplight: rays that move each colour one or two steps warmer."""
    warmer = dict(zip("NbpPRodsGgKm", "pPPRoysTgeum"))
    strength = (1 - math.hypot(across, down) / 85) * (1.25 + 0.5 * math.sin(math.atan2(down, across) * 12))
    colour = picture.at(x, y)
    for _ in range(int(dither("0123", strength * 0.8, x, y))):
        colour = warmer.get(colour, colour)
    return colour


def save_all(folder):
    for name, picture in portraits():
        picture.save(folder / "portraits" / f"{name}.png")
    name = logo(read_grids("title")["name"])
    valley(False).stamp(name, (WIDTH - name.width) // 2, 22).save(folder / "pictures" / "title.png")
    valley(True).save(folder / "pictures" / "ending.png")
