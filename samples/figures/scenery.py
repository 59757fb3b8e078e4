"""Things to stand among."""

from math import pi, sin

from body import LEATHER, WHITE
from solids import Figure, ball, blend, spun


def tree():
    figure = Figure()
    figure.joint("root", None, (0, 0, 0))
    figure.joint("crown", "root", (0, 0.5, 0))
    figure.put("root", LEATHER, spun([(0, 0.22), (0.12, 0.15), (0.7, 0.13)], 6), (0, 0, 0))
    for level, (y, radius, color) in enumerate(((0.55, 0.85, 0x2E7D4F), (1.15, 0.66, 0x3A9456), (1.7, 0.46, 0x52AB5E))):
        figure.put(blend("root", "crown", 0.5, 2.5), color, spun([(0, radius * 0.85), (0.12, radius), (0.95, 0)], 7),
                   (0, y, 0), (0, 25 * level, 0))
    figure.clips = {"idle": (2.0, lambda time: {"crown": (0, 0, 2.5 * sin(pi * time))})}
    return figure


def boulder():
    figure = Figure()
    figure.joint("root", None, (0, 0, 0))
    figure.put("root", 0x9A9CAD, spun([(0, 0.36), (0.22, 0.42), (0.48, 0.3, -0.04), (0.56, 0.14, -0.04)], 6), (0, 0, 0),
               (0, 15, 0))
    figure.put("root", 0x85879B, spun([(0, 0.19), (0.12, 0.21), (0.25, 0.11)], 5), (0.42, 0, 0.22))
    figure.put("root", WHITE, spun([(0, 0.045), (0.15, 0.035)], 5), (-0.42, 0, 0.35))
    figure.put("root", 0xE8503F, ball(0.12, 0.07, sides=6, rows=3), (-0.42, 0.18, 0.35))
    return figure
