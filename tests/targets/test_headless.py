"""What holds under both node and Wine."""

import json

from built import PROBE, TargetTest, run


class HeadlessTest(TargetTest):
    def test_real_paths_in_any_script_are_read_written_and_replaced(self) -> None:
        play, dump = self.folder / "игра.input", self.folder / "новая папка/結果.json"
        play.write_text("3 press up\n20 end\n")
        for frames in (5, 9):
            outcome = run(PROBE, "--headless", "--input", play, "--frames", str(frames), "--dump", dump)
            self.assertEqual((outcome.returncode, outcome.stderr), (0, ""))
            self.assertEqual(json.loads(dump.read_text())["frame"], frames)
        self.assertEqual(list(dump.parent.iterdir()), [dump])

    def test_it_prints_and_gives_its_status(self) -> None:
        self.assertIn("--check-determinism", run(PROBE, "--help").stdout)
        outcome = run(PROBE, "--headless", "--input", self.folder / "нет.input")
        self.assertEqual(outcome.returncode, 1)
        self.assertIn("нет.input: no such file", outcome.stderr)

    def test_a_crash_leaves_a_recording(self) -> None:
        play, record = self.folder / "play.input", self.folder / "crash.input"
        play.write_text("7 press tool\n20 end\n")
        outcome = run(PROBE, "--headless", "--input", play, "--record", record)
        self.assertGreater(outcome.returncode, 128)
        self.assertIn("the game crashed", outcome.stderr)
        self.assertTrue(record.read_bytes().endswith(b"7 press tool\n8 end\n"))
