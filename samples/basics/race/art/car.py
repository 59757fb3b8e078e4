"""A coupe whose origin is at the height of its hubs, and its wheel."""

from typing import Any

from modelling import Point, Shape, export, paint, place

# From the tail to the nose: z, half the width, and the heights of the underside and the top.
BODY = [(-2.05, 0.74, 0.08, 0.46), (-1.9, 0.88, -0.08, 0.53), (-1.3, 0.95, -0.15, 0.56), (-0.5, 0.89, -0.15, 0.52),
        (0.5, 0.88, -0.15, 0.5), (1.3, 0.93, -0.15, 0.5), (1.85, 0.84, -0.15, 0.34), (2.1, 0.64, -0.12, 0.18)]
# The same way: z, half the width at the bottom and at the top, and the height of the top.
CABIN = [(-1.6, 0.66, 0.6, 0.54), (-0.8, 0.76, 0.56, 0.9), (-0.68, 0.76, 0.56, 0.92), (0.05, 0.76, 0.56, 0.91),
         (0.85, 0.72, 0.66, 0.5)]
STRIPES = [0.26, 0.06]  # Their edges, from the middle.


def mirrored(left: list[tuple[float, float]], z: float) -> list[Point]:
    return [(-x, y, z) for x, y in left] + [(x, y, z) for x, y in reversed(left)]


def make_car(name: str, color: int) -> None:
    coat, white, glass, trim = paint(color, 0.3), paint(0xf4f1ea, 0.3), paint(0x18222e, 0.15), paint(0x1c1c20)

    body = Shape()
    rings = [mirrored([(half - 0.06, low), (half, low + 0.12), (half, top - 0.14), (half - 0.14, top - 0.02)]
                      + [(x, top + 0.02) for x in STRIPES], z) for z, half, low, top in BODY]
    body.loft(rings, lambda _, side: white if side in (4, 6) else trim if side in (0, 10, 11) else coat)
    shell = place("body", body.mesh(smooth=True))
    arch = Shape()
    arch.lathe([(-0.3, 0.43), (0.3, 0.43)], 20, lambda *_: trim, upright=False)
    for x in (-0.9, 0.9):
        for z in (-1.3, 1.3):
            cut = shell.modifiers.new("arch", "BOOLEAN")
            cut.object = place("arch", arch.mesh(), (x, 0, z))
            cut.object.hide_render = True

    def cabin_paint(ring: int, side: int) -> Any:
        if side in (0, 8):
            return coat if ring == 1 else glass
        return coat if side in (1, 7) else glass if ring in (0, 3) else white if side in (3, 5) else coat

    parts = Shape()
    parts.loft([mirrored([(low, 0.46), (high + 0.03, top - 0.03), (high - 0.04, top)] + [(x, top) for x in STRIPES], z)
                for z, low, high, top in CABIN], cabin_paint)
    parts.box((0, 0.8, -1.9), (1.7, 0.04, 0.36), trim)
    parts.box((0, 0.04, -2.02), (1.4, 0.2, 0.14), trim)
    parts.box((0, 0, 2.1), (0.8, 0.14, 0.04), trim)
    parts.box((0, -0.14, 1.98), (1.5, 0.04, 0.36), trim)
    for side in (-1, 1):
        parts.box((side * 0.5, 0.65, -1.86), (0.05, 0.28, 0.16), trim)
        parts.box((side * 0.86, 0.8, -1.9), (0.03, 0.16, 0.42), coat)
        parts.box((side * 0.87, 0.58, 0.45), (0.18, 0.09, 0.08), coat)
        parts.box((side * 0.48, 0.31, -2.05), (0.42, 0.09, 0.04), paint(0xff3020, glow=1))
        parts.box((side * 0.5, 0.16, 2.02), (0.28, 0.09, 0.16), paint(0xfff4d0, glow=1))
        parts.box((side * 0.32, 0.02, -2.1), (0.14, 0.08, 0.1), paint(0xc4c8d0, 0.3))
    place("parts", parts.mesh())
    export(name)


def make_wheel() -> None:
    rubber, alloy, gap = paint(0x232326), paint(0xc4c8d0, 0.3), paint(0x1c1c20)
    half = [(0.13, 0.06), (0.11, 0.21), (0.14, 0.24), (0.14, 0.32), (0.1, 0.36)]

    def wheel_paint(ring: int, side: int) -> Any:
        from_hub = min(ring, 2 * len(half) - 2 - ring)
        return rubber if from_hub > 1 else gap if from_hub == 0 and side >= 0 and side % 4 > 1 else alloy

    wheel = Shape()
    wheel.lathe([(-x, radius) for x, radius in half] + half[::-1], 20, wheel_paint, upright=False)
    place("wheel", wheel.mesh(smooth=True))
    export("wheel.glb")
