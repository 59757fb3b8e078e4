"""Running other programs, and telling the user what goes on."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

Word = str | Path
HERE = Path(__file__).resolve().parent
SEPTET = HERE.parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "septet"


class Failure(Exception):
    """Its message is all that the user needs."""


def say(text: str) -> None:
    print(f"septet-target: {text}", file=sys.stderr, flush=True)


def run(*command: Word) -> None:
    """What it prints goes to standard error, which leaves standard output for results."""
    if subprocess.run(command, stdout=sys.stderr).returncode != 0:
        raise Failure(f"{Path(command[0]).name} has failed")


def capture(command: Sequence[Word], folder: Path | None = None) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, env=os.environ | {"LC_ALL": "C"})
