"""Builds Septet for a target, once for all of a user's games, and builds games on that."""

import fcntl
import hashlib
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import sources
from shell import CACHE, HERE, SEPTET, Failure, capture, run
from toolchains import need_compiler

SUFFIXES = {"web": ".js", "windows": ".exe"}
BUILD_TYPE = "Debug" if os.environ.get("PRESET") == "debug" else "Release"


@dataclass
class Game:
    name: str
    program: Path
    assets: Path  # It may be absent.
    libraries: list[Path]  # All that it may have linked.


@contextmanager
def locked() -> Iterator[None]:
    """Two games that are built at once take turns with the cache."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with open(CACHE / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def configure(source: Path, build: Path, target: str, options: list[str]) -> None:
    """Unless that has been done with the same options. Ninja notices every other change."""
    options = [f"-DCMAKE_TOOLCHAIN_FILE={HERE / target}.cmake", f"-DCMAKE_BUILD_TYPE={BUILD_TYPE}",
               "-DCMAKE_C_FLAGS_DEBUG=", "-DCMAKE_CXX_FLAGS_DEBUG=",
               # -Os makes a page a tenth smaller, but a crowded game nearly twice as slow.
               "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG", "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG", *options]
    stamp = build / "options"
    if not stamp.exists() or stamp.read_text() != repr(options):
        run("cmake", "-S", source, "-B", build, "-G", "Ninja", "--log-level=WARNING", "--no-warn-unused-cli", *options)
        stamp.write_text(repr(options))


def ninja(build: Path, *targets: str | Path) -> None:
    run("ninja", "-C", build, "-j", os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count()), *targets)


def libraries_of(build: Path, program: str) -> list[Path]:
    inputs = capture(["ninja", "-C", build, "-t", "query", program]).stdout
    return [build / path for path in re.findall(r"^\s+\| (.*\.a)$", inputs, re.M)]


def shared_build(target: str, shipping: bool) -> Path:
    """Septet's own build for the target, configured. Only what is asked for is ever built in it."""
    need_compiler(target)
    sources.need_sources(target)
    build = CACHE / f"{target}-{hashlib.sha256(bytes(SEPTET / BUILD_TYPE)).hexdigest()[:8]}"
    is_checkout = (SEPTET / "samples").is_dir()
    configure(SEPTET, build, target,
              [f"-DSEPTET_SOURCES={sources.FOLDER}", "-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=40",
               f"-DSEPTET_SAMPLES={is_checkout}", f"-DSEPTET_TESTS={is_checkout}", f"-DSEPTET_SHIPPING={shipping}",
               f"-DSEPTET_STRICT={os.environ.get('SEPTET_STRICT', '')}"])
    return build


def build_own(target: str, names: list[str], shipping: bool) -> list[Game]:
    """Programs of Septet itself: samples, tests, or the player of games in Lisp."""
    with locked():
        build = shared_build(target, shipping)
        ninja(build, *names)
    return [Game(name, build / f"bin/{name}{SUFFIXES[target]}", build / f"bin/{name}.assets",
                 libraries_of(build, f"bin/{name}{SUFFIXES[target]}")) for name in names]


def build_folder(target: str, folder: Path, name: str) -> Game:
    """A game in Lisp is the player with the folder as its assets."""
    player = build_own(target, ["septet-player"], False)[0]
    return Game(name, player.program, folder, player.libraries)


def build_project(target: str, project: Path, name: str, shipping: bool) -> Game:
    build = project / "build" / f"{target}-{BUILD_TYPE.lower()}{'-pack' if shipping else ''}"
    with locked():
        shared = shared_build(target, False)
        ninja(shared, "build.ninja")
        configure(project, build, target, [f"-DSeptet_DIR={shared}", f"-DSEPTET_SHIPPING={shipping}"])
        ninja(build, "build.ninja")
        outputs = capture(["ninja", "-C", build, "-t", "query", name]).stdout
        program = re.search(rf"^\s+(?:input: phony\s+)?(\S.*{re.escape(name + SUFFIXES[target])})$", outputs, re.M)
        if program is None:
            raise Failure(f"{project}: it has no game {name}")
        libraries = libraries_of(build, program[1])
        ninja(shared, *(path.relative_to(shared) for path in libraries if path.is_relative_to(shared)))
        ninja(build, name)
    return Game(name, build / program[1], (build / program[1]).with_name(f"{name}.assets"), libraries)
