// Loads a game and gives it its frames. The other half is src/web/host.cpp.

const byId = (id) => document.getElementById(id);
/** name, arguments, sizes (of the files to fetch), and files (the path and size of each one in assets.bin). */
const settings = JSON.parse(byId("game").textContent);
const canvas = byId("canvas");
const errors = [];
let game = null;
let stopped = false;

function notice(text) {
    Object.assign(byId("notice"), { textContent: text, hidden: false, onclick: () => (byId("notice").hidden = true) });
}

/** The game's recordings so far, which it writes after an error or when it is asked. */
const recordings = () => game?.FS.readdir("/tmp").filter((name) => name.endsWith(".input")) ?? [];

function downloadRecording() {
    const bytes = game.FS.readFile("/tmp/" + recordings().at(-1));
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([bytes])), download: settings.name + ".input" });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

function stop(message) {
    if (stopped) return;
    stopped = true;
    game?.SDL2?.audioContext?.suspend();
    document.exitPointerLock?.();
    byId("message").textContent = message;
    byId("progress").hidden = byId("touch").hidden = byId("tools").hidden = byId("invitation").hidden = true;
    byId("cover").hidden = byId("again").hidden = false;
    byId("recording").hidden = recordings().length === 0;
}

function end(status) {
    stop(status === 0 ? "The game has ended." : "The game has stopped.\n\n" + errors.join("\n"));
}

function crash(cause) {
    console.error(cause);
    try {
        game._septet_write_recording();
    } finally {
        stop(`The game has crashed.\n\n${[...errors, cause].join("\n")}`);
    }
}

async function download(name, onBytes) {
    try {
        const response = await fetch(`${name}?${settings.version}`);
        if (!response.ok) throw new Error(`the server answers ${response.status}`);
        const reader = response.body.getReader();
        const pieces = [];
        for (let piece; !(piece = await reader.read()).done; onBytes(piece.value.length)) pieces.push(piece.value);
        const bytes = new Uint8Array(await new Blob(pieces).arrayBuffer());
        if (bytes.length !== settings.sizes[name]) throw new Error("it is not whole");
        return bytes;
    } catch (error) {
        const hint = location.protocol === "file:" ? " The page must come from a web server, and not from a file." : "";
        throw new Error(`${name} could not be downloaded: ${error.message}.${hint}`);
    }
}

async function downloadAll() {
    const progress = byId("progress");
    progress.max = Object.values(settings.sizes).reduce((sum, size) => sum + size);
    const script = new Promise((resolve, reject) => {
        const onerror = () => reject(new Error("game.js could not be downloaded."));
        document.head.append(Object.assign(document.createElement("script"), { src: `game.js?${settings.version}`, onload: resolve, onerror }));
    });
    return Promise.all([...["game.wasm", "assets.bin"].map((name) => download(name, (count) => (progress.value += count))), script]);
}

function unpack(FS, assets) {
    FS.mkdirTree(`/game/${settings.name}.assets`);
    FS.chdir("/game");
    let at = 0;
    for (const [path, size] of settings.files) {
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, assets.subarray(at, (at += size)), { canOwn: true });
    }
}

function setFullscreen(on) {
    // A browser refuses unless the player has just pressed something.
    if (on !== Boolean(document.fullscreenElement)) (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {});
}

/** A hidden tab gets no frames, so the game stands still there. */
function frame() {
    if (stopped) return;
    try {
        errors.length = 0;
        const status = game._septet_frame();
        if (status >= 0) return end(status);
    } catch (error) {
        return crash(error);
    }
    byId("cover").hidden = true;
    requestAnimationFrame(frame);
}

function listen() {
    // The game takes every other key, so that none scrolls the page.
    const keepForBrowser = (event) => {
        const isShortcut = (event.ctrlKey || event.metaKey) && /^[rlw+=0-]$/i.test(event.key);
        if (stopped || isShortcut || event.target === byId("link") || event.key === "F5" || event.key === "F12") event.stopImmediatePropagation();
    };
    for (const kind of ["keydown", "keypress"]) addEventListener(kind, keepForBrowser, true);
    canvas.addEventListener("pointerdown", () => canvas.focus()); // as inside another site's frame
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("webglcontextlost", () => {
        game._septet_write_recording();
        stop("The browser has taken the graphics away from the game. What was saved is still there.");
    });
    document.addEventListener("visibilitychange", () => game.SDL2?.audioContext?.[document.hidden || stopped ? "suspend" : "resume"]());
    byId("fullscreen").onclick = () => (setFullscreen(!document.fullscreenElement), canvas.focus());
    byId("keep-recording").onclick = () => (game._septet_write_recording(), downloadRecording(), canvas.focus());
    byId("tools").hidden = false;
    offerTouchControls();
}

async function start() {
    if (!document.createElement("canvas").getContext("webgl2"))
        throw new Error("This game needs WebGL 2, which this browser lacks or has switched off.");
    const [wasmBinary, assets] = await downloadAll();
    let running = false;
    game = await createGame({
        canvas,
        wasmBinary,
        thisProgram: "/game/" + settings.name,
        printErr: (line) => (console.warn(line), line.startsWith("to replay it:") || errors.push(line)),
        page: { online: makeOnline(), expectTrap: () => (running = true), setFullscreen: (on) => setFullscreen(Boolean(on)), showTouchControls: (labels) => makeTouchControls(game, labels) },
    });
    unpack(game.FS, assets);
    keepSaves(game.FS, notice);
    listen();
    try {
        end(game.callMain([...settings.arguments, ...argumentsOfLink()]));
    } catch (error) {
        if (!running) return crash(error);
        canvas.focus();
        requestAnimationFrame(frame);
    }
}

byId("again").onclick = () => location.reload();
byId("recording").onclick = downloadRecording;
start().catch((error) => stop(error.message ?? String(error)));
