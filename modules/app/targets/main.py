"""Builds, runs and packs games for the web and for Windows. A game's dev script and `septet pack` call it."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import building
import packing
import running
from shell import Failure, say


def parse(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="septet-target", description=__doc__,
                                     epilog="What follows -- goes to the game, or for `with` is the command.")
    parser.add_argument("action", choices=["run", "pack", "site", "with"],
                        help="`site` lays several games out under one page; `with` builds Septet's own programs, and "
                             "runs a command that finds them by SEPTET_BIN and starts them by SEPTET_LAUNCHER")
    parser.add_argument("target", choices=["web", "windows"])
    parser.add_argument("names", nargs="+", metavar="NAME", help="the game; by default one of Septet's own programs")
    parser.add_argument("--project", type=Path, metavar="DIR", help="the CMake project that has the game")
    parser.add_argument("--folder", type=Path, metavar="DIR", help="the folder of a game in Lisp")
    parser.add_argument("--out", type=Path, default=Path("build"), metavar="DIR", help="where a pack or a site goes")
    return parser.parse_args(words)


def build(asked: argparse.Namespace) -> list[building.Game]:
    shipping = asked.action in ("pack", "site")
    if asked.folder is not None:
        return [building.build_folder(asked.target, asked.folder.resolve(), asked.names[0])]
    if asked.project is not None:
        return [building.build_project(asked.target, asked.project.resolve(), asked.names[0], shipping)]
    return building.build_own(asked.target, asked.names, shipping)


def main(words: list[str]) -> int:
    own = words.index("--") if "--" in words else len(words)
    asked, rest = parse(words[:own]), words[own + 1:]
    games = build(asked)
    if asked.action == "with":
        os.environ["SEPTET_BIN"] = str(games[0].program.parent)
        os.environ["SEPTET_LAUNCHER"] = ";".join(map(str, running.launcher(asked.target)))
        os.execvp(rest[0], rest)
    if asked.action == "site":
        packing.lay_out_site(games, asked.out)
        print(asked.out.resolve())
        return 0
    with tempfile.TemporaryDirectory(prefix="septet-") as scratch:
        if asked.action == "run":
            return running.run_game(games[0], asked.target, rest, Path(scratch))
        print(packing.pack(games[0], asked.target, Path(scratch), asked.out))
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (Failure, OSError) as failure:
        say(str(failure))
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
