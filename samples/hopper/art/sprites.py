"""Everything that moves. All of it is drawn looking right."""

import json
import math

from canvas import ASSETS, Canvas, puffs, write

# By name: a clip's pictures and its other fields.
Clips = dict[str, tuple[list[Canvas], dict[str, object]]]


def save_sheet(name: str, clips: Clips, pivot: list[int] | None = None) -> None:
    pictures: list[Canvas] = []
    entries: list[dict[str, object]] = []
    for clip, (frames, fields) in clips.items():
        entries.append({"name": clip, "frames": list(range(len(pictures), len(pictures) + len(frames))), **fields})
        pictures += frames
    width, height = pictures[0].width, pictures[0].height
    strip = Canvas(width * len(pictures), height)
    for index, picture in enumerate(pictures):
        strip.stamp(picture, index * width, 0)
    strip.save(ASSETS / f"sprites/{name}.png")

    head: dict[str, object] = {"image": f"{name}.png", "cell": [width, height], **({"pivot": pivot} if pivot else {})}
    lines = ",\n".join(f"    {json.dumps(entry)}" for entry in entries)
    write(f"sprites/{name}.json", f'{json.dumps(head)[:-1]}, "clips": [\n{lines}\n]}}\n'.encode())


HEADS = {
    "open": "..lww..lww..  .lwwk.lwwk..  .lwwkllwwkl.  llllllllllll  "
            "glllllllllml  gpplkllllllk  .glllkkkkkk.  ..gggccccc..",
    "shut": "............  ..lll..lll..  .lkkklllkkk.  llllllllllll  "
            "glllllllllml  gpplkllllllk  .glllkkkkkk.  ..gggccccc..",
    "gape": "..lwk..lwk..  .lwwk.lwwk..  .lwwwllwwwl.  llllllllllll  "
            "gllllkkkkkkl  gppllk2222k.  .gllllkppk..  ..gggccccc..",
    "back": "..lll..lll..  .llml..lmll.  .llllllllll.  llllgllllgll  "
            "gllllllllllg  gllgllllgllg  .gllllllllg.  ..gggggggg..",
}
LEGS = {
    "stand": "...gg..gg...  ...lll.lll..",
    "reach": ".ggg....ggl.  ll.......ll.",
    "land": "llgg...gg...  .......lll..",
    "pass": "...llggg....  .....lll....",
    "jump": "..gg...gl...  .gg....l....  .l..........",
    "fall": ".lgg....ggl.  l..........l",
    "trail": "lggggg......  ..ll........",
    "left": "..lll..gg...  .......lll..",
    "right": "...gg..lll..  ..lll.......",
}
SCARVES = {
    "rest": "....  ....  ...r  ..rr  ..rR  ..R.",
    "high": "....  rr..  Rrrr  ..RR",
    "low": "....  ....  .rrr  rRRR  R...",
    "up": ".r..  .rr.  ..rr  ...R",
    "none": ".",
}


def frog(
    head: str = "open", legs: str = "stand", scarf: str = "rest", lift: int = 0, nod: int = 0, lean: int = 0,
    hands: tuple[tuple[int, int], ...] = ((8, 17),),
) -> Canvas:
    canvas = Canvas(24, 24)
    body = Canvas.of("glccccl.  glccccc.  .gglccg.")
    canvas.stamp(Canvas.of(LEGS[legs]), 6, 20 - lift)
    canvas.stamp(body.recoloured("c", "l") if head == "back" else body, 8, 17 - lift)
    canvas.stamp(Canvas.of(HEADS[head]), 6 + lean, 7 - lift + nod)
    canvas.stamp(Canvas.of("rrrrrrrrr  RRrrrrRR."), 7 + lean, 15 - lift + nod)
    canvas.stamp(Canvas.of(SCARVES[scarf]), 3 + lean, 13 - lift + nod)
    for x, y in hands:
        canvas.stamp(Canvas.of("ll  gg"), x, y - lift)
    return canvas.outlined()


def hero_clips() -> Clips:
    raised = ((4, 12), (18, 12))
    run = [
        frog(legs="reach", scarf="high", lift=2, lean=1, hands=((6, 17), (16, 16))),
        frog(legs="land", scarf="low", lift=0, lean=1),
        frog(legs="pass", scarf="low", nod=1, lean=1, hands=((11, 18),)),
        frog(legs="jump", scarf="high", lift=1, lean=1, hands=((15, 17),)),
    ]
    idle = [frog(), frog(), frog(nod=1), frog(nod=1)]
    return {
        "idle": (idle * 2 + [frog("shut")] + idle[1:], {"seconds": 0.18}),
        "run": (run, {"seconds": 0.085, "events": [{"step": 1, "name": "step"}]}),
        "jump": ([frog(legs="jump", scarf="rest", lift=1, hands=((6, 18), (16, 16)))], {}),
        "fall": ([frog("gape", "fall", scarf, hands=((5, 16), (17, 16))) for scarf in ("up", "high")], {}),
        "dash": ([frog("shut", "trail", scarf, 1, 1, 3, ((7, 17),)) for scarf in ("high", "low")], {"seconds": 0.05}),
        "climb": (
            [
                frog("back", "left", "none", hands=((5, 16), (17, 13))),
                frog("back", "right", "none", hands=((5, 13), (17, 16))),
            ],
            {"seconds": 0.15},
        ),
        "hurt": ([frog("gape", "fall", "up", hands=raised)], {}),
        "cheer": ([frog("shut", nod=1), frog("gape", "fall", "up", 4, hands=raised)], {"seconds": 0.25}),
    }


def snail(stride: int, flat: bool = False) -> Canvas:
    canvas = Canvas(20, 18)
    if not flat:
        canvas.stamp(Canvas.of("k..k  c..c  c.c.  ccc.  cccc  cpc5  ccc.  cc5."), 13 + stride, 7)
        canvas.stamp(Canvas.of("..cccccccccccc  55555555555555"), 1 + stride, 14)
    shell = """...vvvv...  .vvffvvvv.  .vfvVVVvv.  vfvVvvvVvV  vvvVvVvVvV
               vvvVvVVvvV  vvvvVvvvVV  .VvvvVVVV.  ..VVVVVV.."""
    return canvas.stamp(Canvas.of(shell), 3, 7 if flat else 6 - stride % 2).outlined()


def burr(turn: int) -> Canvas:
    """A chestnut in its husk, which cannot be jumped on."""
    canvas = Canvas(20, 20)
    for spike in range(8):
        angle = (spike + turn / 4) * math.tau / 8
        for radius, color in ((5, "R"), (6, "r"), (7, "p"), (7.8, "w")):
            canvas.dot(int(10 + radius * math.cos(angle)), int(10 + radius * math.sin(angle)), color)
    puffs(canvas, [(10, 10, 5.4)], "RRrr")
    return canvas.stamp(Canvas.of("k....k  wk..kw  wk..kw  ......  .kkkk."), 8, 8).outlined()


def bee(beat: int) -> Canvas:
    canvas = Canvas(20, 18)
    canvas.stamp(Canvas.of(["ww..ww  whh.wh  .hShhS  ..S.S.", "......  ......  wwh.ww  hhShSS"][beat]), 5, 2 + beat)
    body = """...y2yy2yy..  ..yy2yc2yyy.  .2yy2yy2ywky  n2yy2yy2ywky  .2oy2yy2yyyy  ..oo2oo2opo.  ...o2oo2oo.."""
    return canvas.stamp(Canvas.of(body), 3, 6 + beat).outlined()


def coin(turn: int) -> Canvas:
    half = max(1.0, 4 * abs(math.cos(turn * math.pi / 6)))

    def color(x: int, y: int) -> str | None:
        dx, dy = (x - 5.5) / half, (y - 5.5) / 5
        if math.hypot(dx, dy) > 1.02:
            return None
        if math.hypot(dx + 0.25, dy + 0.2) > 1:
            return "o"
        return "c" if dx < -0.4 and dy < 0.1 else "o" if x == 6 and abs(dy) < 0.4 and half > 2 else "y"

    return Canvas(12, 12).paint(color).outlined("3")


def flag(wave: int | None = None) -> Canvas:
    canvas = Canvas(32, 32)
    canvas.paint(lambda x, y: x in (15, 16) and 4 < y < 30 and "54"[x - 15])
    canvas.stamp(Canvas.of(".nnnn.  nnnnNN  NNNNNN"), 13, 29)
    if wave is None:
        canvas.stamp(Canvas.of("n..  nn.  nnN  nnN  nNN  nN.  N.."), 17, 18).stamp(Canvas.of("nn  NN"), 15, 3)
        return canvas.outlined()
    for x in range(12):
        sag, half = round(math.sin(x / 2 - wave * math.tau / 4) * min(x / 4, 1.2)), 4 - x // 3
        for y in range(-half, half):
            canvas.dot(17 + x, 10 + y + sag, "R" if y == half - 1 else "c" if x in (2, 3) and y in (-1, 0) else "r")
    return canvas.stamp(Canvas.of("cy  yo"), 15, 3).outlined()


def crown(moment: int) -> Canvas:
    gold = """c.....c.....c  y....yyy....y  yy...yyy...yo  yyy.yycyy.yyo  ycyyyyyyyyyyo  ycbyyyryyybyo  yyByyrRryyBoo
              yyyyyyRyyyyoo  ooooooooooooo"""
    canvas = Canvas(24, 24).stamp(Canvas.of(gold), 5, 8 + round(1.6 * math.sin(moment * math.tau / 8))).outlined()
    x, y = ((2, 5), (18, 2))[moment // 4]
    return canvas.stamp(Canvas.of([".  .w", ".w.  www  .w.", ".c.  c.c  .c.", "."][moment % 4]), x, y)


def raft() -> list[Canvas]:
    def color(x: int, y: int) -> str | None:
        if not (1 <= x < 47 and 1 <= y < 8) or (x in (1, 46) and y in (1, 7)):
            return None
        if x in (7, 8, 39, 40):
            return "n" if y < 5 else "N"
        return "3" if y == 4 and x % 13 < 7 else "55444433"[y - 1 if y > 1 else 0]

    frames = []
    for blades in ("wwwwwwkhhhhhh", "...hhhkwww...", ".....hkh.....", "...wwwkhhh..."):
        canvas = Canvas(48, 16).paint(color).outlined()
        for x in (1, 34):
            canvas.stamp(Canvas.of(f"......k......  ......k......  {blades}"), x, 9)
        frames.append(canvas)
    return frames


def puff(age: int) -> Canvas:
    reach, radius = (2, 5, 7, 8.5, 9.5)[age], (4, 3.8, 3, 2, 1.1)[age]
    angles = [i * math.tau / 6 + 0.4 for i in range(6)]
    circles = [(12 + reach * math.cos(a), 12 + reach * math.sin(a), radius) for a in angles]
    return puffs(Canvas(24, 24), circles, "Shww")


LETTERS = {
    "H": [[(0, 0), (0, 20)], [(13, 0), (13, 20)], [(0, 10), (13, 10)]],
    "O": [[(4, 0), (9, 0), (13, 4), (13, 16), (9, 20), (4, 20), (0, 16), (0, 4), (4, 0)]],
    "P": [[(0, 20), (0, 0), (9, 0), (13, 3), (13, 9), (9, 12), (0, 12)]],
    "E": [[(12, 0), (0, 0), (0, 20), (12, 20)], [(0, 10), (9, 10)]],
    "R": [[(0, 20), (0, 0), (9, 0), (13, 3), (13, 8), (9, 11), (0, 11)], [(7, 11), (13, 20)]],
}


def logo(moment: int) -> Canvas:
    """The title in fat strokes, with a hop running through its letters."""
    canvas = Canvas(148, 44)
    for index, letter in enumerate("HOPPER"):
        left, top = 8 + index * 24, 14 - {0: 3, 1: 5, 2: 3}.get(moment - index, 0)
        for color, drop in (("e", 2), ("m", -1), ("l", 0)):
            for stroke in LETTERS[letter]:
                for (x0, y0), (x1, y1) in zip(stroke, stroke[1:]):
                    x, y = left + x0, top + drop + y0
                    dots = [(x + (x1 - x0) * t / 12, y + (y1 - y0) * t / 12, 3.4) for t in range(13)]
                    puffs(canvas, dots, color)
    return canvas.outlined().outlined("w")


def make() -> None:
    hero = hero_clips()
    save_sheet("player", hero, [12, 22])
    second = {name: ([f.recoloured("glmrR", "oycbB") for f in frames], rest) for name, (frames, rest) in hero.items()}
    save_sheet("player2", second, [12, 22])
    crawl = [snail(stride) for stride in (0, 1, 2, 1)]
    save_sheet("snail", {"walk": (crawl, {"seconds": 0.16}), "die": ([snail(0, True)], {})}, [10, 16])
    save_sheet("burr", {"walk": ([burr(turn) for turn in range(4)], {"seconds": 0.08})}, [10, 17])
    save_sheet("bee", {"fly": ([bee(0), bee(1)], {"seconds": 0.07})}, [10, 14])
    save_sheet("coin", {"idle": ([coin(turn) for turn in range(6)], {})}, [6, 14])
    save_sheet("checkpoint", {"off": ([flag()], {}), "on": ([flag(wave) for wave in range(4)], {"seconds": 0.13})})
    save_sheet("goal", {"idle": ([crown(moment) for moment in range(8)], {"seconds": 0.12})})
    save_sheet("platform", {"idle": (raft(), {"seconds": 0.05})}, [24, 9])
    save_sheet("puff", {"puff": ([puff(age) for age in range(5)], {"seconds": 0.06})}, [12, 18])
    hop = [logo(moment) for moment in range(-1, 8)]
    save_sheet("logo", {"idle": (hop, {"seconds": 0.08, "frames": [0] * 12 + list(range(9))})})
