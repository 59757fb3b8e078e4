"""A figure made of faceted solids that hang on joints. Metres and degrees; y is up, +z the front, +x its left."""

from math import cos, pi, radians, sin


def add(a, b):
    return tuple(x + y for x, y in zip(a, b))


def sub(a, b):
    return tuple(x - y for x, y in zip(a, b))


def cross(a, b):
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def quaternion(angles):
    """A roll about z, then a pitch about x, then a turn about y, as (x, y, z, w)."""
    (sx, cx), (sy, cy), (sz, cz) = ((sin(radians(a) / 2), cos(radians(a) / 2)) for a in angles)
    return (cy * sx * cz + sy * cx * sz, sy * cx * cz - cy * sx * sz, cy * cx * sz - sy * sx * cz,
            cy * cx * cz + sy * sx * sz)


def turned(point, angles):
    *axis, w = quaternion(angles)
    twice = tuple(2 * c for c in cross(axis, point))
    return add(add(point, tuple(w * c for c in twice)), cross(axis, twice))


def spun(profile, sides=8, depth=1.0):
    """Rings of (height, radius) or (height, radius, shift along z), from the bottom up, with a flat side in front."""
    reach = 1 / cos(pi / sides)
    angles = [2 * pi * (i + 0.5) / sides for i in range(sides)]
    return [[(r * reach * sin(a), y, r * reach * depth * cos(a) + sum(shift)) for a in angles]
            for y, r, *shift in profile]


def ball(rx, ry=None, rz=None, sides=8, rows=4):
    angles = [pi * (row + 0.4) / (rows + 0.8) for row in range(rows + 1)]
    return spun([(-(ry or rx) * cos(a), rx * sin(a)) for a in angles], sides, (rz or rx) / rx)


def box(width, height, depth):
    return spun([(-height / 2, width / 2), (height / 2, width / 2)], 4, depth / width)


def block(width, height, depth, bevel):
    """A box with its edges cut off."""

    def ring(y, inset):
        x, z, cut = width / 2 - inset, depth / 2 - inset, bevel - inset * 0.4
        corners = [(x - cut, z), (x, z - cut), (x, cut - z), (x - cut, -z)]
        return [(a, y, b) for a, b in corners + [(-a, -b) for a, b in corners]]

    top = height / 2
    return [ring(-top, bevel), ring(bevel - top, 0), ring(top - bevel, 0), ring(top, bevel)]


def spike(radius, height, sides=4, depth=1.0):
    return spun([(0, radius), (height, 0)], sides, depth)


class Figure:
    def __init__(self, scale=1.0):
        self.scale = scale
        self.joints = {}  # name: (parent, place)
        self.faces = []  # (colour, [(point, weights)])
        self.clips = {}  # name: (seconds, function from seconds to a pose)

    def joint(self, name, parent, place):
        self.joints[name] = (parent, place)

    def put(self, joint, color, rings, at, turn=(0, 0, 0), both=False):
        """Closes rings into a solid. `joint` may be a function from a point to weights by joint, and `color` a list,
        with one for each band. With `both`, a mirrored copy goes on the right side."""
        rings = [[add(turned(point, turn), at) for point in ring] for ring in rings]
        colors = color if isinstance(color, list) else [color] * (len(rings) - 1)
        faces = [(colors[0], rings[0][::-1]), (colors[-1], rings[-1])]
        for shade, low, high in zip(colors, rings, rings[1:]):
            faces += [(shade, [low[i - 1], low[i], high[i], high[i - 1]]) for i in range(len(low))]
        for shade, points in faces:
            points = list(dict.fromkeys(points))
            if len(points) < 3:
                continue
            corners = [(point, joint(point) if callable(joint) else {joint: 1}) for point in points]
            self.faces.append((shade, corners))
            if both:
                self.faces.append((shade, [((-x, y, z), {right_of(name): share for name, share in weights.items()})
                                           for (x, y, z), weights in reversed(corners)]))


def right_of(name):
    return name[:-2] + "_r" if name.endswith("_l") else name


def blend(low, high, start, end):
    """Weights that pass from the joint `low` to `high` between two heights."""

    def weights(point):
        share = min(max((point[1] - start) / (end - start), 0), 1)
        return {low: 1 - share, high: share}

    return weights
