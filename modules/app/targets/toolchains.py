"""Installs what a target is built and run with, by package name, and puts it on the PATH."""

import os
import shutil
from pathlib import Path

from shell import CACHE, Failure, capture, run, say

COMMON = ["cmake", "ninja-build", "dpkg-dev", "libglm-dev", "nlohmann-json3-dev", "libcli11-dev", "libstb-dev",
          "libfast-float-dev", "libunistring-dev"]
COMPILERS: dict[str, list[str]] = {"web": [], "windows": ["clang-19", "lld-19", "g++-mingw-w64-x86-64-posix"]}
EMSCRIPTEN = "emscripten=4.0.9"


def need_packages(packages: list[str], programs: list[str]) -> None:
    """With no apt, it is enough that the programs are there."""
    if shutil.which("apt-get") is None or shutil.which("dpkg-query") is None:
        if not all(map(shutil.which, programs)):
            raise Failure(f"this system has no apt. Install its equivalents of: {' '.join(packages)}")
        return
    status = capture(["dpkg-query", "-W", "-f", "${Package} ${db:Status-Status}\n", *packages]).stdout.splitlines()
    missing = [name for name in packages if f"{name} installed" not in status]
    if not missing:
        return
    say(f"installing the missing packages {' '.join(missing)}")
    apt = [*([] if os.geteuid() == 0 else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    run(*apt, "update")
    run(*apt, "install", "-y", "--no-install-recommends", *missing)


def need_emscripten() -> None:
    folder = CACHE / EMSCRIPTEN.replace("=", "-")
    if not (folder / "installed").exists():
        if shutil.which("micromamba") is None:
            if shutil.which("em-config") is not None and shutil.which("node") is not None:
                return
            raise Failure("the web needs Emscripten 4 and node. Put those on the PATH, or install micromamba, with "
                          "which this command installs them from conda-forge")
        say(f"installing {EMSCRIPTEN} from conda-forge into {folder}")
        shutil.rmtree(folder, ignore_errors=True)
        run("micromamba", "create", "-y", "-q", "-p", folder, "-c", "conda-forge", EMSCRIPTEN)
        (folder / "installed").touch()
    os.environ["PATH"] = f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"


def need_compiler(target: str) -> None:
    need_packages(COMMON + COMPILERS[target],
                  ["cmake", "ninja", *(["x86_64-w64-mingw32-windres", "clang++"] if target == "windows" else [])])
    if target == "web":
        need_emscripten()


def need_wine() -> None:
    need_packages(["wine", "wine64"], ["wine"])
    prefix = Path(os.environ.setdefault("WINEPREFIX", str(CACHE / "wine")))
    os.environ.setdefault("WINEDEBUG", "-all")
    os.environ.setdefault("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=")  # no offers to download, no menus
    if not (prefix / "system.reg").exists():
        say(f"making a Wine prefix in {prefix}")
        prefix.parent.mkdir(parents=True, exist_ok=True)
        capture(["wineboot", "--init"])
        capture(["wineserver", "--wait"])
