"""Writes a figure as binary glTF, with one skinned mesh and its clips sampled into linear keys."""

import json
import struct
from math import hypot

from solids import add, cross, quaternion, sub

KEYS_A_SECOND = 20
COMPONENTS = {"B": 5121, "h": 5122, "H": 5123, "f": 5126}
TYPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


class Buffer:
    def __init__(self):
        self.bytes = b""
        self.views = []
        self.accessors = []
        self.known = {}

    def accessor(self, code, rows, normalized=False, bounded=False, target=None):
        layout = f"<{len(rows[0])}{code}"
        data = b"".join(struct.pack(layout, *row) for row in rows)
        if (layout, data) not in self.known:
            self.known[layout, data] = len(self.accessors)
            accessor = {"bufferView": len(self.views), "componentType": COMPONENTS[code], "count": len(rows),
                        "type": TYPES[len(rows[0])]}
            if normalized:
                accessor["normalized"] = True
            if bounded:
                columns = list(zip(*struct.iter_unpack(layout, data)))
                accessor |= {"min": [min(c) for c in columns], "max": [max(c) for c in columns]}
            self.accessors.append(accessor)
            self.views.append({"buffer": 0, "byteOffset": len(self.bytes), "byteLength": len(data)}
                              | ({"target": target} if target else {}))
            self.bytes += data + b"\0" * (-len(data) % 4)
        return self.known[layout, data]


def linear(color):
    channels = [(color >> shift & 255) / 255 for shift in (16, 8, 0)]
    return [round(65535 * (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4)) for c in channels] + [65535]


def scaled(point, factor):
    return tuple(round(c * factor, 5) + 0.0 for c in point)


def primitive(figure, buffer):
    """It has no normals, which in glTF asks for flat shading, so that faces can share their corners."""
    names = list(figure.joints)
    vertices, indices = {}, []
    for color, corners in figure.faces:
        own = [vertices.setdefault((point, color, tuple(weights.items())), len(vertices)) for point, weights in corners]
        for i in range(2, len(own)):
            a, b, c = corners[0][0], corners[i - 1][0], corners[i][0]
            if hypot(*cross(sub(b, a), sub(c, a))) > 1e-9:
                indices += [(own[0],), (own[i - 1],), (own[i],)]
    joints, shares = [], []
    for _, _, weights in vertices:
        used = [(names.index(name), round(share * 255)) for name, share in weights if round(share * 255) > 0]
        used[0] = (used[0][0], 255 - sum(share for _, share in used[1:]))
        used += [(0, 0)] * (4 - len(used))
        joints.append([joint for joint, _ in used])
        shares.append([share for _, share in used])
    attributes = {
        "POSITION": buffer.accessor("f", [scaled(v[0], figure.scale) for v in vertices], bounded=True, target=34962),
        "COLOR_0": buffer.accessor("H", [linear(v[1]) for v in vertices], normalized=True, target=34962),
        "JOINTS_0": buffer.accessor("B", joints, target=34962),
        "WEIGHTS_0": buffer.accessor("B", shares, normalized=True, target=34962),
    }
    return {"attributes": attributes, "indices": buffer.accessor("H", indices, target=34963), "material": 0}


def offset(figure, name):
    parent, place = figure.joints[name]
    return sub(place, figure.joints[parent][1]) if parent else place


def animation(figure, name, buffer):
    """A pose gives degrees under a joint's name, a shift under `NAME.move` and a growth from 0 under `NAME.grow`."""
    seconds, pose_at = figure.clips[name]
    count = round(seconds * KEYS_A_SECOND)
    times = [seconds * i / count for i in range(count + 1)]
    poses = [pose_at(time) for time in times]
    clock = buffer.accessor("f", [(time,) for time in times], bounded=True)
    channels, samplers = [], []
    for key in sorted({key for pose in poses for key, value in pose.items() if any(value)}):
        joint, _, kind = key.partition(".")
        if joint not in figure.joints:
            continue
        values = [pose.get(key, (0, 0, 0)) for pose in poses]
        if kind == "move":
            places = [scaled(add(offset(figure, joint), value), figure.scale) for value in values]
            path, keys = "translation", buffer.accessor("f", places)
        elif kind == "grow":
            path, keys = "scale", buffer.accessor("f", [scaled(add((1, 1, 1), value), 1) for value in values])
        else:
            turns = [[round(c * 32767) for c in quaternion(value)] for value in values]
            path, keys = "rotation", buffer.accessor("h", turns, normalized=True)
        channels.append({"sampler": len(samplers), "target": {"node": list(figure.joints).index(joint), "path": path}})
        samplers.append({"input": clock, "output": keys})
    return {"name": name, "channels": channels, "samplers": samplers}


def glb_of(figure):
    buffer = Buffer()
    nodes, unbind = [], []
    for name, (_, place) in figure.joints.items():
        children = [i for i, (parent, _) in enumerate(figure.joints.values()) if parent == name]
        nodes.append({"name": name, "translation": scaled(offset(figure, name), figure.scale)}
                     | ({"children": children} if children else {}))
        unbind.append((1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, *scaled(place, -figure.scale), 1))
    document = {
        "asset": {"version": "2.0", "generator": "Septet's figures"},
        "scene": 0,
        "scenes": [{"nodes": [0, len(nodes)]}],
        "nodes": nodes + [{"name": "figure", "mesh": 0, "skin": 0}],
        "materials": [{"name": "paint", "pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0.9}}],
        "meshes": [{"primitives": [primitive(figure, buffer)]}],
        "skins": [{"joints": list(range(len(nodes))), "inverseBindMatrices": buffer.accessor("f", unbind)}],
    }
    if figure.clips:
        document["animations"] = [animation(figure, name, buffer) for name in figure.clips]
    document |= {"accessors": buffer.accessors, "bufferViews": buffer.views,
                 "buffers": [{"byteLength": len(buffer.bytes)}]}
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    return (struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(buffer.bytes), len(text), b"JSON") + text
            + struct.pack("<I4s", len(buffer.bytes), b"BIN\0") + buffer.bytes)
