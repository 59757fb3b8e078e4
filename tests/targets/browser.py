"""Drives a headless Chromium by its debugging pipe, and serves it pages on 127.0.0.1."""

import base64
import fcntl
import functools
import http.server
import json
import os
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

KEY_CODES = {"Enter": 13, "Escape": 27, "Space": 32, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40,
             "F11": 122}
FLAGS = ["--headless", "--remote-debugging-pipe", "--use-gl=angle", "--use-angle=swiftshader",
         "--enable-unsafe-swiftshader",
         "--no-first-run", "--disable-quic", "--disable-background-networking", "--disable-component-update",
         "--disable-sync",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: Any) -> None:
        pass

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


@contextmanager
def serving(folder: Path) -> Iterator[str]:
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


class Browser:
    def __init__(self, profile: Path) -> None:
        (its_input, to_it), (from_it, its_output) = os.pipe(), os.pipe()

        def connect() -> None:
            for number, end in enumerate([fcntl.fcntl(end, fcntl.F_DUPFD, 10) for end in (its_input, its_output)], 3):
                os.dup2(end, number)

        self.process = subprocess.Popen(
            ["chromium", *FLAGS, *(["--no-sandbox"] if os.geteuid() == 0 else []), f"--user-data-dir={profile}"],
            preexec_fn=connect, close_fds=False, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        os.close(its_input)
        os.close(its_output)
        self.to_it, self.from_it, self.unread, self.count = to_it, from_it, b"", 0
        self.console: list[str] = []
        self.session: dict[str, str] = {}
        page = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = {"sessionId": self.call("Target.attachToTarget", targetId=page, flatten=True)["sessionId"]}
        for domain in ("Page", "Runtime", "Log"):
            self.call(f"{domain}.enable")
        self.resize(640, 360)

    def close(self) -> None:
        self.process.terminate()
        self.process.wait()
        os.close(self.to_it)
        os.close(self.from_it)

    def call(self, method: str, **params: Any) -> Any:
        self.count += 1
        os.write(self.to_it, json.dumps({"id": self.count, "method": method, "params": params,
                                         **self.session}).encode() + b"\0")
        while True:
            while b"\0" not in self.unread:
                self.unread += (piece := os.read(self.from_it, 1 << 20))
                assert piece, "Chromium has ended"
            text, self.unread = self.unread.split(b"\0", 1)
            message = json.loads(text)
            if message.get("id") == self.count:
                assert "error" not in message, message
                return message["result"]
            if message.get("method") == "Runtime.consoleAPICalled":
                self.console += [str(each.get("value", each.get("description"))) for each in message["params"]["args"]]
            elif message.get("method") == "Log.entryAdded":
                self.console.append(message["params"]["entry"]["text"])

    def value(self, script: str) -> Any:
        result = self.call("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in result, result
        return result["result"].get("value")

    def wait_for(self, script: str) -> Any:
        deadline = time.monotonic() + 120
        while not (found := self.value(script)):
            assert time.monotonic() < deadline, f"{script} never held; the console has {self.console}"
            time.sleep(0.05)
        return found

    def resize(self, width: int, height: int, density: int = 1) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=density,
                  mobile=False)

    def open(self, address: str, first: str = "") -> str:
        """Runs `first` before the page's scripts. Waits until the game runs, or gives why it has stopped."""
        script = self.call("Page.addScriptToEvaluateOnNewDocument", source=first)["identifier"]
        self.value("window.isOld = true")
        self.call("Page.navigate", url=address)
        self.wait_for("!window.isOld && document.readyState == 'complete' && (stopped || byId('cover').hidden)")
        self.call("Page.removeScriptToEvaluateOnNewDocument", identifier=script)
        return self.message()

    def message(self) -> str:
        return str(self.value("stopped ? byId('message').textContent : ''"))

    def play_on(self, seconds: float) -> None:
        """By the game's own time, of which a slow frame makes up a tenth of a second at most."""
        self.value(f"""(async () => {{
            const next = () => new Promise(requestAnimationFrame);
            for (let left = {seconds * 1000}, last = await next(),
                 now; left > 0; last = now) left -= Math.min((now = await next()) - last, 100);
        }})()""")

    def hold(self, key: str, seconds: float = 0.05) -> None:
        name, code = (key, KEY_CODES[key]) if key in KEY_CODES else (f"Key{key.upper()}", ord(key.upper()))
        for kind, pause in (("keyDown", seconds), ("keyUp", 0.15)):
            self.call("Input.dispatchKeyEvent", type=kind, code=name, key=key, windowsVirtualKeyCode=code)
            self.play_on(pause)

    def click(self, x: int, y: int) -> None:
        for kind in ("mouseMoved", "mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, clickCount=1,
                      button="none" if kind == "mouseMoved" else "left")
            self.play_on(0.1)

    def touch(self, element: str, x: float = 0.5, y: float = 0.5) -> None:
        """For a moment, at that share of its width and height."""
        box = self.value(f"document.querySelector({json.dumps(element)}).getBoundingClientRect().toJSON()")
        point = {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            self.call("Input.dispatchTouchEvent", type=kind, touchPoints=points)
            self.play_on(0.2)

    def recording(self) -> str:
        self.value("game._septet_write_recording()")
        return str(self.value("game.FS.readFile('/tmp/' + recordings().at(-1), {encoding: 'utf8'})"))

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
