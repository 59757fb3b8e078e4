"""Starts a built game: in a browser, under node, or under Wine."""

import functools
import http.server
import shutil
import signal
import subprocess
import webbrowser
from pathlib import Path

from building import Game
from packing import lay_out_page, lay_out_program
from shell import HERE, Word, say
from toolchains import need_wine

# With any of these a game opens no window.
WINDOWLESS = {"--headless", "--list-systems", "--check-determinism", "--check-rollback", "--checksums", "--help", "-h"}


def launcher(target: str) -> list[Word]:
    """What goes before a program of that target, to run it here."""
    if target == "web":
        return [shutil.which("node") or "node", HERE / "web/launcher.js"]
    need_wine()
    return ["wine"]


def serve(folder: Path) -> int:
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    try:
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 8707), handler)  # A browser keeps saves by port.
    except OSError:
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
    with server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(address, flush=True)
        say("serving it there until Ctrl+C")
        webbrowser.open(address)
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            pass
    return 0


def run_game(game: Game, target: str, arguments: list[str], scratch: Path) -> int:
    if target == "web" and not WINDOWLESS & {word.split("=")[0] for word in arguments}:
        lay_out_page(game, scratch, arguments)
        return serve(scratch)
    program = game.program
    if game.assets != program.with_suffix(".assets") and target == "windows":
        program = lay_out_program(game, scratch)
    elif game.assets != program.with_suffix(".assets"):
        program = Path(shutil.copy(program, scratch / f"{game.name}.js"))
        shutil.copy(game.program.with_suffix(".wasm"), scratch)
        program.with_suffix(".assets").symlink_to(game.assets)
    with subprocess.Popen([*launcher(target), program, *arguments]) as process:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game to answer.
        return process.wait()
