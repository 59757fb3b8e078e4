"""Fetches the outside libraries' sources, by the names of Debian's source packages."""

import shutil
import tempfile
from pathlib import Path

from shell import CACHE, Failure, Word, capture, run, say

FOLDER = CACHE / "sources"
COMMON = ["bullet", "flac", "fmtlib", "freetype", "fribidi", "harfbuzz", "imgui", "libogg", "libsdl2", "libsndfile",
          "libunistring", "libvorbis", "libzstd", "mpg123", "musl", "pugixml", "recastnavigation", "utf8proc", "zlib"]
PACKAGES = {"web": COMMON, "windows": [*COMMON, "libepoxy", "libwebsockets", "onetbb"]}


def private_apt(folder: Path) -> list[Word]:
    """Options with which apt knows the sources of this system's own archives. The system's lists stay as they are."""
    listed = capture(["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI) $(RELEASE) $(COMPONENT)",
                      "Created-By: Packages"]).stdout.splitlines()
    (folder / "sources.list").write_text("".join(f"deb-src {line}\n" for line in sorted(set(listed))))
    for empty in ("none", "lists/partial"):
        (folder / empty).mkdir(parents=True)
    options: list[Word] = ["-qq", f"-oDir::Etc::sourcelist={folder}/sources.list", f"-oDir::Cache={folder}",
                           f"-oDir::Etc::sourceparts={folder}/none", f"-oDir::State::lists={folder}/lists"]
    capture(["apt-get", *options, "update"])  # Another maker's archive may have no sources, which does no harm.
    return options


def fetch(package: str, apt: list[Word], scratch: Path) -> None:
    """The newest version that the mirror has whole; or else its makers' own archive, without Debian's changes."""
    releases = sorted({line.split()[2] for line in (scratch / "sources.list").read_text().splitlines()})
    attempts = [[package], *([f"{package}/{release}"] for release in releases), ["--tar-only", package]]
    for number, words in enumerate(attempts):
        folder = scratch / f"{package}-{number}"
        folder.mkdir()
        outcome = capture(["apt-get", *apt, "source", "--only-source", *words], folder)
        if outcome.returncode != 0:
            continue
        if "--tar-only" in words:
            run("tar", "--no-same-owner", "-C", folder, "-xf", min(folder.glob("*.orig.tar.*")))
        next(path for path in folder.iterdir() if path.is_dir()).rename(FOLDER / package)
        return
    raise Failure(f"the source of {package} could not be fetched:\n{outcome.stderr.strip()}")


def need_sources(target: str) -> None:
    missing = [package for package in PACKAGES[target] if not (FOLDER / package).is_dir()]
    if not missing:
        return
    if shutil.which("apt-get") is None:
        raise Failure(f"this system has no apt. Unpack the sources of these, as Debian 12 has them, into folders of "
                      f"their names in {FOLDER}: {' '.join(missing)}")
    say(f"fetching the sources of {' '.join(missing)} into {FOLDER}")
    FOLDER.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=FOLDER) as scratch:
        apt = private_apt(Path(scratch))
        for package in missing:
            fetch(package, apt, Path(scratch))


def notice_of(package: str) -> Path:
    names = ("debian/copyright", "COPYING", "LICENSE", "LICENSE.txt", "COPYRIGHT")
    return next(path for name in names if (path := FOLDER / package / name).exists())
