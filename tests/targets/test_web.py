"""A pack for the web, in Chromium."""

import shutil

from browser import Browser, serving
from built import PROBE, TargetTest, run

# Chromium has no way to plug one in.
PAD = """window.pads = [];
    window.pad = {id: 'Pad', index: 0, connected: true, mapping: 'standard', timestamp: 1, axes: [0, 0, 0, 0],
                  buttons: Array(17).fill({pressed: false, value: 0})};
    navigator.getGamepads = () => pads"""


class PageTest(TargetTest):
    def start(self, *game: str) -> None:
        self.site = self.unpack("web", *game)
        self.address = self.enterContext(serving(self.site))
        self.browser = Browser(self.folder / "profile")
        self.addCleanup(self.browser.close)

    def count_after_reload(self, first: str = "") -> str:
        self.assertEqual(self.browser.open(self.address, first), "")
        self.browser.play_on(0.2)
        greeting = [line for line in self.browser.console if "variable of main" in line][-1]
        self.assertRegex(greeting, "^a variable of main, too long to be kept within itself, from a file, count")
        return greeting.split()[-1]

    def notice(self) -> str:
        return str(self.browser.value("byId('notice').textContent"))

    def test_saves_outlast_a_reload_and_storage_that_is_full_or_blocked(self) -> None:
        self.start(PROBE.name)
        self.assertEqual(self.count_after_reload(), "0")
        self.assertEqual(self.browser.value("document.title"), 'Probe <b>"é"</b>')
        for _ in range(9):
            self.browser.hold("Space")
        self.assertEqual(self.count_after_reload(), "9")

        # A save may be no longer than the last one. With no backup to replace, it is sure to need more room.
        self.browser.value("localStorage.removeItem(Object.keys(localStorage).find(key => key.includes('backup')))")
        self.browser.value("for (let n = 1 << 22; n > 0; n >>= 1) "
                           "try { localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(n) } catch {}")
        self.browser.hold("Space")
        self.assertIn("storage is full", self.notice())
        self.assertEqual(self.count_after_reload(), "9")

        block = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"
        self.assertEqual(self.count_after_reload(block), "0")
        self.browser.hold("Space")
        self.assertIn("cannot save", self.notice())
        self.assertEqual(self.count_after_reload(), "9")

    def test_each_failure_is_told_of_on_the_page(self) -> None:
        self.start(PROBE.name)
        no_webgl = "HTMLCanvasElement.prototype.getContext = () => null"
        self.assertIn("needs WebGL 2", self.browser.open(self.address, no_webgl))
        for key, words in (("x", "thrown at <i>frame</i>"), ("c", "has crashed")):
            self.browser.open(self.address)
            self.browser.recording()  # An earlier one must not stand in for that of the failure.
            self.browser.hold(key)
            self.assertIn(words, self.browser.message())
            self.browser.call("Page.setDownloadBehavior", behavior="allow", downloadPath=str(self.folder / key))
            self.browser.value("byId('recording').click()")
            recording = self.folder / key / "septet-probe.input"
            while not recording.exists():
                self.browser.play_on(0.1)
            replayed = run(PROBE, "--headless", "--input", recording, "--record", self.folder / "again.input")
            self.assertIn(self.browser.message().split("\n")[-1] if key == "x" else "crashed", replayed.stderr)

        self.browser.open(self.address)
        self.browser.value("canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()")
        self.browser.wait_for("stopped")
        self.assertIn("taken the graphics away", self.browser.message())

        wasm = self.site / "game.wasm"
        wasm.write_bytes(wasm.read_bytes()[:1000])
        self.assertIn("game.wasm could not be downloaded: it is not whole", self.browser.open(self.address))
        wasm.unlink()
        self.assertIn("the server answers 404", self.browser.open(self.address))

    def test_the_picture_has_the_screens_own_pixels_and_a_finger_works_the_actions(self) -> None:
        self.start(PROBE.name)
        self.browser.resize(500, 300, density=2)
        self.browser.open(self.address)
        self.assertEqual(self.browser.value("[canvas.width, canvas.height]"), [1000, 600])
        self.browser.resize(600, 320, density=2)
        self.browser.wait_for("canvas.width == 1200 && canvas.height == 640")

        self.browser.call("Emulation.setTouchEmulationEnabled", enabled=True)
        self.browser.touch("#canvas")
        self.assertEqual(self.browser.value("[...byId('buttons').children].map((button) => button.textContent)"),
                         ["jump", "attack", "tool", "pause", "cancel"])
        self.browser.touch("#buttons div")
        self.browser.touch("#stick", x=0.95)
        for line in ("pointer 160 90", "press click", "press jump", "axis move 1"):
            self.assertIn(line, self.browser.recording())

    def test_a_page_and_a_game_on_linux_finish_a_match_alike(self) -> None:
        self.start(self.need("pong").name)
        self.browser.resize(320, 180)
        host, code, relay = self.host_pong()
        self.assertEqual(self.browser.open(f"{self.address}?join={code}&relay={relay}"), "")
        for key in "wsw":
            self.browser.hold(key, 0.3)
        self.assertEqual(host.wait(120), 0)  # A difference in checksums would have stopped it.
        self.browser.wait_for("stopped")
        (self.folder / "page.input").write_text(self.browser.recording())
        self.assertIn("p2 ", self.browser.recording())
        run(self.need("pong"), "--headless", "--input", self.folder / "page.input", "--dump", self.folder / "page.json")
        self.assertEqual((self.folder / "page.json").read_text(), (self.folder / "host.json").read_text())

    def test_cavern_is_played_saved_and_continued(self) -> None:
        self.start(self.need("cavern").name)
        self.browser.resize(320, 180)
        for keys in (["Enter", "d", "Escape", "ArrowDown", "Enter"], ["Enter", "d"]):
            self.assertEqual(self.browser.open(self.address), "")
            for key in keys:
                self.browser.play_on(1)
                self.browser.hold(key)
        (self.folder / "continued.input").write_text(self.browser.recording())
        run(self.need("cavern"), "--headless", "--input", self.folder / "continued.input", "--dump",
            self.folder / "end.json")
        self.assertIn('save "cavern', self.browser.recording())
        self.assertIn('"prefab": "player"', (self.folder / "end.json").read_text())

    def test_vault_gets_sound_the_pointer_the_whole_screen_and_a_pad(self) -> None:
        self.start(self.need("vault").name)
        self.browser.resize(320, 180)
        self.assertEqual(self.browser.open(self.address, PAD), "")
        self.browser.value("game.SDL2.audio.scriptProcessorNode.addEventListener('audioprocess', (event) => "
                           "window.heard ||= event.outputBuffer.getChannelData(0).some(Boolean))")
        self.browser.value("pads.push(pad); "
                           "dispatchEvent(Object.assign(new Event('gamepadconnected'), {gamepad: pad}))")
        for down in ("true", "false"):
            self.browser.play_on(0.5)
            self.browser.value(f"pad.buttons[0] = {{pressed: {down}, value: +{down}}}; ++pad.timestamp")
        self.browser.play_on(1)
        self.assertIn("press confirm", self.browser.recording())

        self.browser.click(160, 40)
        self.browser.wait_for("window.heard && document.pointerLockElement == canvas")
        self.browser.hold("F11")
        self.browser.wait_for("document.fullscreenElement != null")

    def test_a_new_project_packs_on_the_shared_build(self) -> None:
        self.need("lantern")
        self.start("jam", "--project", str(self.new_project()))
        self.assertEqual(self.browser.open(self.address), "")

    def test_a_lisp_game_packs_with_any_file_names(self) -> None:
        cards = self.folder / "cards"
        shutil.copytree(self.need("cards").with_suffix(".assets"), cards)
        awkward = "<script>'é\"#?.txt"
        (cards / awkward).write_text("</script>")
        (cards / ".secret").write_text("hidden")
        self.start("cards", "--folder", str(cards))
        self.assertEqual(self.browser.open(self.address), "")
        packed = self.browser.value("game.FS.readdir('/game/cards.assets')")
        self.assertIn(awkward, packed)
        self.assertNotIn(".secret", packed)
