"""The miner, the cave's creatures and its furniture. Figures look right."""

import math
from pathlib import Path

from picture import Picture, noise, save_sheet

HEAD = Picture.of("..yyyyy.. .yywyyyYw .yyyyyyYw YYYYYYYYY .bbsssss. .bssksks. ..sssss..")
BODY = Picture.of(".rrrrr. uuuuuuu uUuuuUu .UbybU.")
LEGS = {
    "stand": ".UU.UU. .UU.UU. .BBBBBB",
    "stride": "UUU.UUU BU...UB B....BB",
    "pass": "..UUU.. ..UUB.. ..BBB..",
    "tuck": ".UUUUUU .BU..BB .B.....",
    "spread": "UU...UU BU...UB .......",
}
OLD_MINER = Picture.of(
    "...ooooo.... ..oowoooo... .wYoooooo... .bbbbbbbbb.. ..sssss77... ..sksks77... .pssssss7... .777777w7..."
    " .7w7777RRR.. ..777RRRRRR. ..R7RRRRRRR. .sRRRRRRRsR. ..BBBBBBBB.. ..BBB..BBB.. .bbbb.bbbb.."
)
BAT_BODY = Picture.of("5....5 555555 5y55y5 555555 .5w5w. ..55..")
WINGS = (
    "66.... 5566.. 455566 .44555 ...445 ...... ......",
    "...... ...... 666666 555555 4.44.4 ...... ......",
    "...... ...... ....66 ..6655 .65554 6554.. 54....",
)


def miner(legs: str, bob: int = 0) -> Picture:
    picture = Picture(14, 17).stamp(Picture.of(LEGS[legs]), 3, 13).stamp(BODY, 3, 9 + bob)
    return picture.stamp(HEAD, 2, 2 + bob).outlined()


def bat(wings: str, lift: int) -> Picture:
    wing = Picture.of(wings)
    picture = Picture(20, 14).stamp(wing, 1, 2).stamp(wing.mirrored(), 13, 2)
    return picture.stamp(BAT_BODY, 7, 3 + lift).recoloured("456", "Rrp").outlined()


def beetle(step: int) -> Picture:
    picture = Picture(18, 13).oval(8, 10, 7, 8, "BbYYy").box(0, 10, 18, 3, ".").oval(14.5, 8, 2.5, 2.5, "45")
    picture.dot(15, 7, "w").fill([(5, y) for y in range(5, 10)] + [(10, y) for y in range(4, 10)], "B")
    return picture.fill([(x + (y - 10) * step, y) for x in (4, 8, 12) for y in (10, 11)], "6").outlined()


def crystal(width: int, height: int, ramp: str = "TtcC") -> Picture:
    def colour(x: int, y: int) -> str | None:
        across = (x + 0.5) / width
        if abs(across - 0.5) * width > (y + 1) * 0.55:
            return None
        return ramp[3 if 0.2 < across < 0.4 else 2 if across < 0.6 else 1 if across < 0.85 else 0]

    return Picture.painted(width, height, colour)


def warden(glow: str) -> Picture:
    """Its body, which turns."""
    picture = Picture(44, 44)
    for i in range(6):
        picture.oval(22 + 15 * math.cos(i * math.pi / 3), 22 + 15 * math.sin(i * math.pi / 3), 5.5, 5.5, "3456")
    picture.oval(22, 22, 16, 16, "34556")
    for i in range(3):
        angle = (i + 0.5) * math.tau / 3
        picture.fill([(int(22 + r * math.cos(angle)), int(22 + r * math.sin(angle))) for r in range(8, 19)], glow)
    return picture.outlined()


def eye(opening: float) -> Picture:
    picture = Picture(20, 20).oval(10, 10, 9, 9, "k").oval(10, 10, 8, 8, "RRrpw").oval(10, 10, 2, 5, "k")
    lid = Picture(20, 20).oval(10, 10, 8, 8, "3445")
    picture.paint(lambda x, y: lid.at(x, y).strip(".") if abs(y - 9.5) > 8 * opening else None)
    return picture if opening else picture.box(3, 10, 14, 1, "k")


def arm() -> Picture:
    picture = Picture(30, 14)
    for x, radius in ((22, 4.5), (14, 5), (6, 5.5)):
        picture.stamp(Picture(30, 14).oval(x + 1, 7, radius, radius, "34567").outlined())
    return picture


def claw() -> Picture:
    blade = crystal(9, 22, "Rrpw").turned()
    return Picture(30, 14).stamp(blade, 7, 3).oval(6, 7, 5, 5, "34567").outlined()


def door(raised: int, lock: bool) -> Picture:
    def bars(x: int, y: int) -> str | None:
        if y >= 48 - raised:
            return None
        return "764"[(y + raised) % 15 - 5] if 5 <= (y + raised) % 15 < 8 else "k65k."[x % 5].strip(".")

    picture = Picture.painted(16, 48, bars).box(0, 0, 16, 3, lambda x, y: "45k"[y])
    plate = Picture(12, 12).box(1, 1, 10, 10, "Y").box(1, 1, 9, 9, "y").oval(6, 5, 2, 2, "k").box(5, 6, 2, 3, "k")
    return picture.stamp(plate.outlined(), 2, 28) if lock and not raised else picture


def lamp(flame: str) -> Picture:
    picture = Picture(16, 30).box(3, 3, 2, 27, lambda x, y: "ob"[x]).box(3, 2, 9, 2, lambda x, y: "ob"[y])
    return picture.stamp(Picture.of("..5.. .555. 5yyy5 5ywy5 5ywy5 .555.").recoloured("yw", flame), 8, 4).outlined()


def torch(frame: int) -> Picture:
    picture = Picture(12, 32).box(5, 12, 2, 20, lambda x, y: "bB"[x]).box(3, 11, 6, 2, "5").box(4, 13, 4, 1, "4")
    for ramp, width, height in (("r", 3.2, 10), ("Y", 2.6, 8), ("y", 1.9, 6), ("w", 1.1, 3)):
        for row in range(height):
            half = width * (1 - (row / height) ** 1.6)
            middle = 6 + 1.6 * row / 10 * (noise(row // 3, frame, 3) * 2 - 1)
            picture.fill([(x, 10 - row) for x in range(12) if abs(x + 0.5 - middle) < half], ramp)
    return picture


def crate() -> Picture:
    picture = Picture(14, 14).box(1, 1, 12, 12, "o").box(3, 3, 8, 8, lambda x, y: "bbB"[x % 3])
    picture.fill([(3 + i + wide, 10 - i) for i in range(8) for wide in (0, 1)], "o")
    return picture.fill([(x, y) for x in (2, 11) for y in (2, 11)], "B").outlined()


def heartstone(frame: int) -> Picture:
    picture = Picture(40, 44).stamp(crystal(8, 18), 4, 23).stamp(crystal(9, 23), 27, 18).stamp(crystal(14, 38), 13, 3)
    picture.oval(20, 45, 19, 6, "3456").outlined()
    for i in range(3):
        x, y = 4 + int(noise(i, frame) * 32), 3 + int(noise(frame, i, 1) * 28)
        picture.fill([(x, y), (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)], "w")
    return picture


def save_all(folder: Path) -> None:
    def still(name: str, picture: Picture, pivot: tuple[int, int] | None = None) -> None:
        save_sheet(folder / name, {"idle": ([picture], 1)}, pivot)

    runs = [miner("stride"), miner("pass", -1), miner("stand"), miner("pass", -1)]
    hero = {
        "idle": ([miner("stand"), miner("stand", 1)], 0.5),
        "run": (runs, 0.09),
        "jump": ([miner("tuck", -1)], 1),
        "fall": ([miner("spread")], 1),
        "die": ([miner("spread").recoloured("suU", "766")], 1),
    }
    save_sheet(folder / "player", hero, (7, 16))
    still("gun", Picture(14, 8).stamp(Picture.of(".77777c7c7C. s66666t6t6c. sb.5........"), 1, 2).outlined(), (2, 3))
    sparks = [Picture(10, 10).oval(5, 5, size, size, "t").oval(5, 5, size - 1, size - 1, "cCw") for size in (3, 4)]
    save_sheet(folder / "spark", {"idle": (sparks, 0.04)}, (5, 5))
    old = Picture(14, 17).stamp(OLD_MINER, 1, 1)
    breath = old.copy().box(0, 0, 14, 9, ".").stamp(old.cut(0, 0, 14, 9), 0, 1)
    save_sheet(folder / "npc", {"idle": ([old.outlined(), breath.outlined()], 0.8)}, (7, 16))
    flaps = [bat(WINGS[i], 1 - i // 2) for i in (0, 1, 2, 1)]
    save_sheet(folder / "bat", {"idle": (flaps, 0.08), "die": ([flaps[2].turned(2).recoloured("Rrpy", "456k")], 1)})
    flat = beetle(0).resized(18, 6).standing(18, 13)
    save_sheet(folder / "enemy", {"run": ([beetle(1), beetle(-1)], 0.16), "die": ([flat], 1)}, (9, 12))
    save_sheet(folder / "warden", {"idle": ([warden("R"), warden("r")], 0.3)}, (22, 22))
    save_sheet(folder / "eye", {"shut": ([eye(0)], 1), "open": ([eye(1)] * 12 + [eye(0.4)], 0.14)}, (10, 10))
    save_sheet(folder / "torch", {"idle": ([torch(frame) for frame in range(4)], 0.11)})
    still("crate", crate())
    still("arm", arm(), (6, 7))
    still("claw", claw(), (6, 7))
    for name, lock in (("door", True), ("gate", False)):
        save_sheet(folder / name, {"closed": ([door(0, lock)], 1), "open": ([door(40, lock)], 1)})
    spikes = Picture(16, 10).stamp(crystal(5, 7, "Rrpw"), 1, 3).stamp(crystal(5, 9, "Rrpw"), 6, 1)
    still("hazard", spikes.stamp(crystal(4, 6, "Rrpw"), 11, 4).outlined())
    save_sheet(folder / "checkpoint", {"off": ([lamp("23")], 1), "on": ([lamp("yw"), lamp("Yy")], 0.2)})
    glints = [heartstone(frame) for frame in range(4)]
    save_sheet(folder / "goal", {"off": (glints, 0.25), "on": (glints, 0.08)})
