"""A pack for Windows, under Wine."""

import os
import struct
import subprocess
import time
from pathlib import Path

from built import PROBE, TargetTest, run

SYSTEM_LIBRARIES = {"advapi32", "gdi32", "imm32", "iphlpapi", "kernel32", "msvcrt", "ole32", "oleaut32", "opengl32",
                    "setupapi", "shell32", "user32", "version", "winmm", "ws2_32"}


class WindowsTest(TargetTest):
    def test_a_pack_needs_nothing_installed_has_an_icon_and_opens_no_console(self) -> None:
        program = self.unpack("windows", PROBE.name) / "septet-probe/septet-probe.exe"
        image = program.read_bytes()
        subsystem = struct.unpack_from("<H", image, struct.unpack_from("<I", image, 60)[0] + 92)[0]
        self.assertEqual(subsystem, 2)
        headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", program], text=True).lower()
        needed = {line.split()[-1].removesuffix(".dll") for line in headers.splitlines() if "dll name:" in line}
        self.assertEqual(needed - SYSTEM_LIBRARIES, set())
        self.assertIn("entry: id: 0x00000e", headers)
        self.assertTrue((program.parent / "licences/libsdl2.txt").exists())
        self.assertIn("shipping build", run(program.with_suffix(""), "--inspect").stderr)

    def test_a_new_project_packs_on_the_shared_build_and_wins(self) -> None:
        self.need("lantern")
        project = self.new_project()
        game = self.unpack("windows", "jam", "--project", project) / "jam/jam"
        run(game, "--headless", "--input", project / "tests/win.input", "--dump", self.folder / "end.json")
        self.assertIn('"won": true', (self.folder / "end.json").read_text())

    def test_in_a_window_real_keys_save_in_the_application_data_and_the_next_run_goes_on(self) -> None:
        def saves() -> list[Path]:
            users = Path(os.environ["WINEPREFIX"], "drive_c/users")
            return list(users.glob("*/AppData/Roaming/septet/Probe*/count*.json"))

        for old in saves():
            old.unlink()
        with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                              text=True) as server:
            try:
                assert server.stdout is not None
                display = os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}", "SDL_AUDIODRIVER": "dummy"}
                subprocess.call(["wineserver", "--wait"])  # One that has started with no display keeps none.
                for count in (0, 1):
                    with subprocess.Popen(["wine", f"{PROBE}.exe"], env=display, stdout=subprocess.PIPE,
                                          stderr=subprocess.PIPE, text=True) as game:
                        assert game.stdout is not None
                        self.assertRegex(game.stdout.readline(), f"from a file, count {count}$")
                        subprocess.check_call(["xdotool", "search", "--sync", "--name", "^Probe <b>", "windowfocus",
                                               "--sync"], env=display)
                        time.sleep(1)
                        subprocess.check_call(["xdotool", "key", "space", "sleep", "1", "key", "x"], env=display)
                        self.assertIn("thrown at", game.communicate(timeout=60)[1])
            finally:
                server.terminate()

    def test_it_finishes_a_match_with_a_game_on_linux(self) -> None:
        pong = self.need("pong")
        host, code, relay = self.host_pong()
        (self.folder / "guest.input").write_text("30 axis move 0 1\n80 axis move 0 0\n240 end\n")
        guest = run(pong, "--headless", "--join", code, "--relay", relay, "--input", self.folder / "guest.input",
                    "--dump", self.folder / "guest.json")
        self.assertEqual((guest.returncode, guest.stderr, host.wait(60)), (0, "", 0))
        self.assertEqual((self.folder / "guest.json").read_text(), (self.folder / "host.json").read_text())
