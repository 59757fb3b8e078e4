// Runs a web build under node, with this machine's files: node launcher.js PROGRAM.js [FLAGS]
"use strict";
const fs = require("fs");
const path = require("path");

const program = path.resolve(process.argv[2]);
const printTo = (stream) => (line) => stream.write(line + "\n");

function useRealFiles({ FS, NODEFS, ENV }) {
    for (const name of fs.readdirSync("/")) {
        const folder = "/" + name;
        if (name === "dev" || name === "proc" || !fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) continue;
        FS.mkdirTree(folder);
        FS.mount(NODEFS, { root: fs.realpathSync(folder) }, folder);
    }
    FS.chdir(process.cwd());
    Object.assign(ENV, process.env);
}

require(program)({
    thisProgram: program.replace(/\.js$/, ""),
    print: printTo(process.stdout),
    printErr: printTo(process.stderr),
    preRun: [useRealFiles],
}).then((game) => {
    try {
        process.exitCode = game.callMain(process.argv.slice(3));
    } catch (error) {
        process.stderr.write(`the game crashed: ${error.stack ?? error}\n`);
        game._septet_write_recording?.();
        process.exitCode = 134;
    }
    game._fflush(0);
});
