"""Lays a built game out as its players get it, and zips that."""

import hashlib
import html
import json
import shutil
import string
import zipfile
from collections.abc import Sequence
from pathlib import Path

import sources
from building import Game
from shell import HERE, run

# Compiled into every program, from this machine's packages.
HEADER_PACKAGES = ["libglm-dev", "nlohmann-json3-dev", "libcli11-dev", "libstb-dev"]
RUNTIME_PACKAGES = {"web": ["libfast-float-dev"], "windows": ["mingw-w64-common", "gcc-mingw-w64-base"]}


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def copy_assets(game: Game, to: Path) -> None:
    to.mkdir(parents=True)
    if game.assets.is_dir():
        run(HERE.parent / "septet-pack", "--assets", game.assets, to, game.name)


def copy_notices(game: Game, target: str, to: Path) -> None:
    to.mkdir()
    linked = [path.stem.removeprefix("liboutside_") for path in game.libraries if path.stem.startswith("liboutside_")]
    for package in {"musl", *linked}:
        shutil.copy(sources.notice_of(package), to / f"{package}.txt")
    for package in HEADER_PACKAGES + RUNTIME_PACKAGES[target]:
        if (notice := Path("/usr/share/doc", package, "copyright")).exists():
            shutil.copy(notice, to / f"{package}.txt")
    if target == "web" and (emcc := shutil.which("emcc")):
        shutil.copy(Path(emcc).resolve().with_name("LICENSE"), to / "emscripten.txt")
    if (texts := Path("/usr/share/common-licenses")).is_dir():  # which Debian's notices refer to
        shutil.copytree(texts, to / texts.name)


def lay_out_page(game: Game, folder: Path, arguments: Sequence[str] = ()) -> None:
    """The page gives the game those arguments, with the files that they name."""
    assets = folder / "unpacked"
    copy_assets(game, assets)
    files = {f"/game/{game.name}.assets/{path.relative_to(assets)}": path for path in files_in(assets)}
    given = list(arguments)
    for number, word in enumerate(given):
        if number > 0 and given[number - 1] in ("--input", "--against") and Path(word).is_file():
            given[number] = f"/game/given/{Path(word).name}"
            files[given[number]] = Path(word)
    with open(folder / "assets.bin", "wb") as joined:
        for path in files.values():
            joined.write(path.read_bytes())
    shutil.copy(game.program, folder / "game.js")
    shutil.copy(game.program.with_suffix(".wasm"), folder / "game.wasm")
    shutil.copy(assets / "icon.ico" if (assets / "icon.ico").exists() else HERE / "icon.ico", folder)

    fetched = [folder / "game.wasm", folder / "assets.bin"]
    settings = {"name": game.name, "arguments": given, "sizes": {path.name: path.stat().st_size for path in fetched},
                "files": [[name, path.stat().st_size] for name, path in files.items()],
                # So that a browser's cache mixes no two versions of a game.
                "version": hashlib.sha256(b"".join(path.read_bytes() for path in fetched)).hexdigest()[:12]}
    parts = ("storage.js", "touch.js", "online.js", "page.js")
    scripts = "\n".join((HERE / "web" / name).read_text() for name in parts)
    page = string.Template((HERE / "web/index.html").read_text()).substitute(
        title=html.escape(game.name.removeprefix("septet-")), game=json.dumps(settings).replace("<", "\\u003c"),
        scripts=f'"use strict";\n{scripts}')
    (folder / "index.html").write_text(page, encoding="utf-8")
    shutil.rmtree(assets)


def lay_out_program(game: Game, folder: Path) -> Path:
    """Gives the program."""
    copy_assets(game, folder / f"{game.name}.assets")
    return Path(shutil.copy(game.program, folder / f"{game.name}.exe"))


def pack(game: Game, target: str, scratch: Path, out: Path) -> Path:
    """A page is at the top of its zip, where hosts look for it. A program is in a folder of its name."""
    folder = scratch if target == "web" else scratch / game.name
    if target == "web":
        lay_out_page(game, folder)
    else:
        lay_out_program(game, folder)
    copy_notices(game, target, folder / "licences")

    out.mkdir(parents=True, exist_ok=True)
    archive = out.resolve() / f"{game.name}-{target}.zip"
    partial = archive.with_name(f".{archive.name}")
    with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
        for path in files_in(scratch):
            zipped.write(path, path.relative_to(scratch))
    return partial.replace(archive)


def lay_out_site(games: Sequence[Game], folder: Path) -> None:
    """A page for each game, and one that plays any of them in a frame."""
    links = []
    for game in games:
        name = game.name.removeprefix("septet-")
        shutil.rmtree(folder / name, ignore_errors=True)
        lay_out_page(game, folder / name)
        copy_notices(game, "web", folder / name / "licences")
        links.append(f'<a href="{html.escape(name)}/index.html" target="game">{html.escape(name)}</a>')
    page = string.Template((HERE / "web/site.html").read_text())
    first = html.escape(games[0].name.removeprefix("septet-"))
    (folder / "index.html").write_text(page.substitute(links="\n".join(links), first=first))
    shutil.copy(HERE / "icon.ico", folder)
