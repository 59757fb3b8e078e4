"""./dev test web, and ./dev test windows: run.py TARGET NAME..., where a name is a test program or a sample."""

import subprocess
import sys
import unittest

import built
from built import BIN, LAUNCHER, ROOT, SUFFIX

target, names = sys.argv[1], sys.argv[2:]
built.SAMPLES += [name for name in names if not name.startswith("test-")]
statuses = [subprocess.call([*LAUNCHER, BIN / f"{name}{SUFFIX}"]) for name in names if name not in built.SAMPLES]
statuses.append(subprocess.call(["cmake", f"-DBIN={BIN}", f"-DSUFFIX={SUFFIX}", f"-DLAUNCHER={';'.join(LAUNCHER)}",
                                 f"-DSAMPLES={';'.join(built.SAMPLES)}", "-P",
                                 ROOT / "tests/playthroughs/endings.cmake"]))
tests = unittest.defaultTestLoader.loadTestsFromNames(["test_headless", f"test_{target}"])
sys.exit(not unittest.TextTestRunner(verbosity=2).run(tests).wasSuccessful() or any(statuses))
