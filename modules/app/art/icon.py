"""Writes the icon of a game that has none of its own: seven dots in a ring."""

from math import cos, pi, sin
from pathlib import Path

from PIL import Image, ImageDraw

COLOURS = ["#ffcf5c", "#ff9a40", "#ee5f70", "#b878e8", "#5c9cff", "#4cd0c0", "#8fd860"]

image = Image.new("RGBA", (1024, 1024))
draw = ImageDraw.Draw(image)
draw.rounded_rectangle((0, 0, 1023, 1023), 220, "#221e33")
for number, colour in enumerate(COLOURS):
    x, y = 512 + 300 * sin(2 * pi * number / 7), 526 - 300 * cos(2 * pi * number / 7)
    draw.ellipse((x - 108, y - 108, x + 108, y + 108), colour)
image.save(Path(__file__).resolve().parents[1] / "targets/icon.ico", sizes=[(16, 16), (32, 32), (64, 64)])
