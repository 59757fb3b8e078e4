"""The programs that `septet-target with` has built for these tests."""

import os
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ["SEPTET_BIN"])
LAUNCHER = os.environ["SEPTET_LAUNCHER"].split(";")
SUFFIX = ".exe" if LAUNCHER == ["wine"] else ".js"
PROBE = BIN / "septet-probe"
NATIVE_PONG = ROOT / "build/dev/bin/septet-pong"
SAMPLES: list[str] = []


def run(program: Path, *arguments: str | Path) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([*LAUNCHER, f"{program}{SUFFIX}", *arguments], capture_output=True, text=True)


class TargetTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="septet tést 試 ")))

    def need(self, sample: str) -> Path:
        if sample not in SAMPLES:
            self.skipTest(f"{sample} was not asked for")
        return BIN / f"septet-{sample}"

    def host_pong(self) -> "tuple[subprocess.Popen[str], str, str]":
        """Opens a room on Linux, for a match that ends in host.json. Also gives its code and its relay."""
        (self.folder / "host.input").write_text("10 axis move 0 -1\n90 axis move 0 1\n240 end\n")
        host = self.enterContext(subprocess.Popen(
            [NATIVE_PONG, "--headless", "--host", "--listen", ":0", "--input", self.folder / "host.input", "--dump",
             self.folder / "host.json"], stdout=subprocess.PIPE, text=True))
        self.addCleanup(host.kill)
        assert host.stdout
        words = next(line for line in host.stdout if "--join" in line).split()
        return host, words[words.index("--join") + 1], words[words.index("--relay") + 1]

    def new_project(self) -> Path:
        """The topdown kit, as `septet new` writes it from a checkout."""
        project, kits = self.folder / "jam", ROOT / "modules/cli/kits"
        for part in ("topdown", "common"):
            shutil.copytree(kits / part, project, dirs_exist_ok=True)
        text = (project / "CMakeLists.txt").read_text().replace("@NAME@", "jam").replace("@USES@", "topdown")
        (project / "CMakeLists.txt").write_text(text.replace("@FIND_SEPTET@", f'add_subdirectory("{ROOT}" septet)'))
        return project

    def unpack(self, target: str, *game: str | Path) -> Path:
        """Packs a game as its maker would, and unpacks it as a player would."""
        archive = subprocess.check_output([ROOT / "modules/app/septet-target", "pack", target, *game, "--out",
                                           self.folder], text=True)
        with zipfile.ZipFile(archive.strip()) as zipped:
            zipped.extractall(self.folder / "unpacked")
        return self.folder / "unpacked"
