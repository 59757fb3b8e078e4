// Keeps the save folder in localStorage. That is synchronous, so a game hears at once if a save has failed.

const saveRoot = "/libsdl/septet/";

/** Fills the game's folder from the browser. A write ends in a rename, which from now on goes to the browser first. */
function keepSaves(FS, tell) {
    const blocked = "This browser does not let the game store anything, so it cannot save.";
    const full = "The browser's storage is full, so the game could not save. Earlier saves are as they were.";
    const [accessDenied, noSpace] = [2, 51];
    const change = (action) => {
        try {
            action(localStorage);
        } catch (error) {
            const isFull = error.name === "QuotaExceededError";
            tell(isFull ? full : blocked);
            throw new FS.ErrnoError(isFull ? noSpace : accessDenied);
        }
    };

    try {
        for (const path of Object.keys(localStorage).filter((key) => key.startsWith(saveRoot))) {
            FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            FS.writeFile(path, Uint8Array.from(localStorage.getItem(path), (letter) => letter.charCodeAt(0)));
        }
    } catch {
        tell(blocked);
    }

    const { rename, unlink } = FS;
    const isKept = (path) => path.startsWith(saveRoot) && !path.endsWith(".septet-tmp");
    FS.rename = (from, to) => {
        if (isKept(to)) change((store) => store.setItem(to, Array.from(FS.readFile(from), (byte) => String.fromCharCode(byte)).join("")));
        if (isKept(from) && from !== to) change((store) => store.removeItem(from));
        rename(from, to);
    };
    FS.unlink = (path) => {
        if (isKept(path)) change((store) => store.removeItem(path));
        unlink(path);
    };
}
