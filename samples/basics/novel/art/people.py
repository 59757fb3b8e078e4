"""Wren and Odo, from the waist up."""

from shapes import Painting, Shape, box, moved, oval, path, polygon, rim

INK = 0x1C1630
WHITE = 0xFFF8EC
MOUTH = 0x7A2C42
BRASS = (0xA86A2C, 0xE0A840, 0xFFE694)


def wren(mood: str) -> Painting:
    skin = (0xC07C5C, 0xE6A87C, 0xF6C69C)
    hair = (0x4A2234, 0x74343C, 0xA8543E)
    coat = (0xC88830, 0xF0BC3C, 0xFFE278)
    scarf = (0x246078, 0x3890A0, 0x68C4BC)
    leather = (0x4C2C30, 0x7C4A38, 0xA46C48)
    art = Painting(84, 144)
    art.solid(oval(42, 54, 24, 11), coat, INK, 6)
    art.solid(oval(42, 27, 21, 21) | oval(42, 39, 22, 11), hair, INK, 5)
    art.solid(polygon((28, 57), (56, 57), (62, 70), (60, 98), (66, 144), (18, 144), (24, 98), (22, 70)), coat, INK, 7)
    art.fill(path((45, 66), (46, 143)), coat[0])
    for y in (76, 91, 106, 121):
        art.solid(box(43, y, 6, 2), leather, depth=1)
    art.solid(polygon((54, 58), (59, 60), (29, 116), (23, 114)), leather, INK, 2)
    art.solid(oval(23, 67, 7, 8) | polygon((16, 66), (28, 66), (23, 96), (22, 116), (11, 116), (10, 94)), coat, INK, 4)
    art.solid(oval(17, 121, 5, 6), skin, INK, 2)
    art.solid(box(22, 114, 23, 20), leather, INK)
    art.solid(box(21, 112, 25, 9), leather, INK)
    art.solid(box(31, 118, 5, 5), BRASS, INK, 1)

    art.solid(oval(61, 67, 7, 8) | polygon((56, 66), (68, 65), (74, 92), (62, 96)), coat, INK, 3)
    art.solid(oval(68, 94, 7, 7) | polygon((57, 81), (72, 88), (66, 101), (52, 89)), coat, INK, 3)
    art.solid(box(43, 70, 18, 12), (0xD0C4B4, 0xF4ECD8, WHITE), INK, 1)
    art.fill(path((43, 70), (51, 76), (52, 76), (60, 70)), 0xB0A094)
    art.fill(oval(52, 77, 2, 2), 0xD03C4C)
    art.solid(oval(56, 85, 5, 4.5), skin, INK, 2)

    art.solid(polygon((30, 58), (39, 60), (38, 82), (29, 80)), scarf, INK, 2)
    art.solid(oval(42, 55, 15, 7), scarf, INK, 4)
    art.fill(path((32, 56), (40, 59), (49, 58)), scarf[0])
    face = oval(43, 32, 16, 15) | oval(44, 38, 13, 13)
    art.solid(face, skin, hair[0])
    fringe = oval(42, 26, 20, 19) & polygon(
        (20, 4), (64, 4), (64, 42), (58, 36), (55, 24), (52, 19), (47, 26),
        (46, 22), (37, 28), (38, 24), (31, 29), (28, 42), (20, 42))
    art.fill(moved(fringe, 0, 2) & face, skin[0])
    art.fill(fringe, hair[1])
    art.fill(fringe - moved(fringe, 3, -2), hair[0])
    for strand in (((33, 15), (38, 12), (43, 11)), ((47, 11), (52, 12), (56, 16)), ((44, 14), (41, 18))):
        art.fill(path(*strand), hair[2])
    art.fill(box(55, 21, 5, 2), scarf[2])

    for x, outward in ((35, -1), (49, 1)):
        art.fill(box(x + outward, 40, 5, 2), 0xE88878)
        if mood == "glad":
            art.fill(path((x - 1, 36), (x + 1, 34), (x + 3, 34), (x + 5, 36)), INK)
            continue
        art.fill(box(x, 33, 5, 5), WHITE)
        art.fill(box(x + 2, 33, 3, 5), 0x2C4C5C)
        art.fill(box(x, 32, 5, 1) | {(x + 2 + 3 * outward, 33)} | box(x + 3, 34, 2, 2), INK)
        art.fill({(x + 3, 33)}, WHITE)
        tilt = 1 if mood == "worried" else 0
        art.fill(path((x + 2 - 2 * outward, 29 - tilt), (x + 2 + 2 * outward, 29 + tilt)), hair[0])
    art.fill(box(45, 39, 2, 1), skin[0])
    if mood == "glad":
        art.fill(oval(45, 43, 4, 4) & box(40, 43, 10, 5), MOUTH)
        art.fill(box(42, 43, 6, 1), WHITE)
    else:
        corner = 45 if mood == "worried" else 43
        art.fill(box(43, 44, 4, 1) | {(42, corner), (47, corner)}, MOUTH)
    return art


def odo(mood: str) -> Painting:
    skin = (0xB87868, 0xE0A488, 0xF4C4A4)
    beard = (0x9C9CB8, 0xD8D8E0, WHITE)
    wool = (0x7C2C40, 0xB0444C, 0xDC7060)
    navy = (0x242848, 0x38446C, 0x586C9C)
    art = Painting(100, 156)
    body = oval(50, 82, 34, 24) | oval(50, 118, 33, 40) | box(22, 130, 56, 26)
    art.solid(body, wool, INK, 9)
    knit = {(x, y) for x, y in body if y - abs(x % 8 - 4) in (88, 91, 108, 111)}
    art.fill(knit, 0xE8D0B4)
    for side in (-1, 1):
        def across(*corners: tuple[int, int]) -> Shape:
            return polygon(*((50 + side * x, y) for x, y in corners))

        art.solid(across((12, 57), (30, 64), (35, 90), (35, 156), (19, 156), (19, 100)), navy, INK, 4)
        art.solid(across((12, 55), (23, 59), (27, 76), (22, 78), (25, 84), (19, 98)), navy, INK, 2)
        sleeve = across((29, 72), (42, 74), (47, 108), (40, 138), (28, 134), (32, 106))
        art.solid(oval(50 + side * 34, 76, 8, 11) | sleeve, navy, INK, 4)
        for y in (104, 118, 132):
            art.solid(oval(50 + side * 23, y, 2, 2), BRASS, depth=1)
        art.solid(oval(50 + side * 19, 38, 4, 6), skin, INK, 2)
    art.solid(oval(49, 36, 18, 19), skin, INK)
    whiskers = oval(48, 53, 19, 16) | oval(47, 64, 11, 11) | oval(32, 42, 3, 10) | oval(66, 42, 3, 10)
    whiskers -= oval(48, 35, 15, 10)
    art.fill({(x, y) for x, y in rim(whiskers) if y > 46}, INK)
    art.solid(whiskers, beard, depth=4)
    for strand in (((38, 56), (40, 64)), ((47, 61), (47, 70)), ((56, 56), (54, 65)), ((62, 50), (61, 56))):
        art.fill(path(*strand), beard[0])
    art.fill(oval(47, 52, 5, 5) if mood == "glad" else box(43, 53, 8, 1), MOUTH)
    art.solid(oval(41, 49, 7, 3) | oval(53, 49, 7, 3), (beard[1], WHITE, WHITE), beard[0], 1)
    art.solid(oval(47, 42, 4, 4.5), (0xB86060, 0xE08C7C, skin[2]), depth=2)
    for x, outward in ((39, -1), (55, 1)):
        if mood == "glad":
            art.fill(path((x - 3, 37), (x - 1, 35), (x, 35), (x + 2, 37)), INK)
        else:
            art.fill(box(x - 2, 35, 3, 3), INK)
            art.fill({(x, 35)}, WHITE)
            art.fill(box(x - 2, 39, 4, 1), skin[0])
        inner, outer = (30, 31) if mood == "glad" else (30, 33) if mood == "worried" else (33, 31)
        brow = path((x - 4 * outward, inner), (x + 4 * outward, outer))
        art.fill(brow | moved(brow, 0, -1), WHITE)
    art.solid(oval(50, 15, 23, 9) | box(31, 15, 38, 9), navy, INK, 5)
    art.solid(oval(47, 24, 19, 4), (INK, navy[0], navy[1]), INK, 2)
    art.fill(box(32, 20, 36, 1), BRASS[1])
    art.solid(oval(47, 14, 3, 3.5), BRASS, depth=1)
    return art


def portrait(person: Painting) -> Painting:
    """A face in a frame, 40 pixels square."""
    art = Painting(40, 40)
    art.bands(box(0, 0, 40, 40), 0, 40, (0x3C3468, 0x5C4478, 0x8C5480))
    art.stamp(person, -29, -18)
    art.fill(box(0, 0, 40, 40) - box(1, 1, 38, 38), 0x0E0C18)
    return art
