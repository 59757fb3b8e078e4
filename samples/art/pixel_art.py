"""The canvas that the samples' art scripts draw on, over a Pillow image."""

import math
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import ClassVar, Literal, Self

from PIL import Image

Point = tuple[int, int]
Rgba = tuple[int, int, int, int]
# A letter of the canvas's palette, or 0xRRGGBB. None, False and "" leave a pixel as it is.
Colour = str | int | Literal[False] | None
Painter = Callable[[int, int], Colour]

CLEAR = "."
BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def threshold(x: int, y: int) -> float:
    """From 0 to 1, for ordered dithering."""
    return (BAYER[y % 4][x % 4] + 0.5) / 16


def rgba(code: str) -> Rgba:
    """From rrggbb or rrggbbaa."""
    red, green, blue, alpha = bytes.fromhex(code.ljust(8, "f"))
    return red, green, blue, alpha


class Canvas:
    """Methods that draw change it and give it back; the others give a new one. Nothing outside it is drawn.

    A game names its colours by a subclass, `class Picture(Canvas, palette={"k": "1a1426"})`. No two may be equal.
    """

    colours: ClassVar[dict[str, Rgba]] = {CLEAR: (0, 0, 0, 0)}
    letters: ClassVar[dict[Rgba, str]] = {(0, 0, 0, 0): CLEAR}
    shadows: ClassVar[str] = ""  # The letters that an outline takes for background.

    def __init_subclass__(cls, palette: Mapping[str, str] | None = None) -> None:
        cls.colours = cls.colours | {letter: rgba(code) for letter, code in (palette or {}).items()}
        cls.letters = {colour: letter for letter, colour in cls.colours.items()}

    def __init__(self, width: int, height: int, colour: str = CLEAR) -> None:
        self.width, self.height = width, height
        self.image = Image.new("RGBA", (width, height), self.colours[colour])

    @property
    def rows(self) -> list[str]:
        """Of letters, as `of` takes them."""
        return ["".join(self.at(x, y) for x in range(self.width)) for y in range(self.height)]

    @classmethod
    def painted(cls, width: int, height: int, colour_at: Painter) -> Self:
        return cls(width, height).paint(colour_at)

    @classmethod
    def of(cls, text: str) -> Self:
        """From rows of letters with spaces between them."""
        rows = text.split()
        return cls.painted(max(map(len, rows)), len(rows), lambda x, y: rows[y][x : x + 1])

    @classmethod
    def of_image(cls, image: Image.Image) -> Self:
        canvas = cls(*image.size)
        canvas.image = image
        return canvas

    def has(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def at(self, x: int, y: int) -> str:
        """A pixel's letter."""
        return self.letters[self.image.getpixel((x, y))] if self.has(x, y) else CLEAR

    def dot(self, x: int, y: int, colour: Colour) -> Self:
        if colour is not None and colour is not False and colour != "" and self.has(x, y):
            self.image.putpixel((x, y), self.colours[colour] if isinstance(colour, str) else rgba(f"{colour:06x}"))
        return self

    def fill(self, points: Iterable[Point], colour: Colour) -> Self:
        for x, y in points:
            self.dot(x, y, colour)
        return self

    def box(self, left: int, top: int, width: int, height: int, colour: Colour | Painter) -> Self:
        """A painter is given the place within the box."""
        for y in range(height):
            for x in range(width):
                self.dot(left + x, top + y, colour(x, y) if callable(colour) else colour)
        return self

    def paint(self, colour_at: Painter) -> Self:
        return self.box(0, 0, self.width, self.height, colour_at)

    def oval(self, middle_x: float, middle_y: float, radius_x: float, radius_y: float, ramp: str) -> Self:
        """With several letters it is a ball, lit from the upper left; the ramp goes from dark to light."""
        for y in range(math.floor(middle_y - radius_y), math.ceil(middle_y + radius_y)):
            for x in range(math.floor(middle_x - radius_x), math.ceil(middle_x + radius_x)):
                across, down = (x + 0.5 - middle_x) / radius_x, (y + 0.5 - middle_y) / radius_y
                if math.hypot(across, down) <= 1:
                    light = max(0, 1 - math.hypot(across + 0.3, down + 0.45) / 1.5)
                    self.dot(x, y, ramp[min(len(ramp) - 1, int(light * len(ramp)))])
        return self

    def stamp(self, other: "Canvas", left: int = 0, top: int = 0) -> Self:
        """Each pixel that is not clear replaces the one under it, so that all stay in the palette."""
        self.image.paste(other.image, (left, top), other.image.getchannel("A").point([0] + [255] * 255))
        return self

    def cut(self, left: int, top: int, width: int, height: int) -> Self:
        return self.of_image(self.image.crop((left, top, left + width, top + height)))

    def copy(self) -> Self:
        return self.moved(0, 0)

    def moved(self, right: int, down: int) -> Self:
        return self.cut(-right, -down, self.width, self.height)

    def standing(self, width: int, height: int) -> Self:
        """On the middle of the bottom edge of a larger canvas."""
        return self.cut((self.width - width) // 2, self.height - height, width, height)

    def mirrored(self) -> Self:
        return self.of_image(self.image.transpose(Image.Transpose.FLIP_LEFT_RIGHT))

    def doubled(self) -> Self:
        """This as the left half, and its mirror image as the right."""
        return self.cut(0, 0, self.width * 2, self.height).stamp(self.mirrored(), self.width)

    def turned(self, quarters: int = 1) -> Self:
        """Clockwise."""
        return self.of_image(self.image.rotate(-90 * quarters, expand=True))

    def resized(self, width: int, height: int) -> Self:
        # Pillow's nearest pixel is either of two where a centre falls between them.
        return self.painted(
            width,
            height,
            lambda x, y: self.at(int((x + 0.5) * self.width / width), int((y + 0.5) * self.height / height)),
        )

    def recoloured(self, old: str, new: str) -> Self:
        swaps = dict(zip(old, new))
        return self.copy().paint(lambda x, y: swaps.get(self.at(x, y)))

    def outlined(self, colour: str = "k") -> Self:
        background = CLEAR + self.shadows

        def is_edge(x: int, y: int) -> bool:
            around = (self.at(x - 1, y), self.at(x + 1, y), self.at(x, y - 1), self.at(x, y + 1))
            return self.at(x, y) in background and any(letter not in background for letter in around)

        return self.copy().paint(lambda x, y: colour if is_edge(x, y) else None)

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self.image.save(path, optimize=True)
