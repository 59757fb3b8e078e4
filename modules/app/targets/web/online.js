// Online play: the link's parameters, and WebSockets for net's src/web/network.cpp.

/** The flags that the page's link asks for: ?join=CODE&relay=ADDRESS, or ?host. It can give no others. */
function argumentsOfLink() {
    const asked = new URLSearchParams(location.search);
    const switches = ["host", "spectate"].filter((name) => asked.has(name)).map((name) => "--" + name);
    // The page offers it once the match is over.
    const record = asked.has("host") || asked.get("join") ? ["--record=/tmp/match.input"] : [];
    return [...switches, ...record, ...["join", "relay", "players", "delay"].filter((name) => asked.get(name)).map((name) => `--${name}=${asked.get(name)}`)];
}

function makeOnline() {
    const connections = new Map();
    let made = 0;
    return {
        connect(url, protocol) {
            const connection = { received: [], unsent: [], closed: false };
            try {
                const socket = (connection.socket = Object.assign(new WebSocket(url, protocol), { binaryType: "arraybuffer" }));
                socket.onopen = () => connection.unsent.splice(0).forEach((bytes) => socket.send(bytes));
                socket.onmessage = (event) => connection.received.push(new Uint8Array(typeof event.data === "string" ? 0 : event.data));
                socket.onclose = () => (connection.closed = true);
            } catch {
                connection.closed = true;
            }
            connections.set(++made, connection);
            return made;
        },
        send(id, bytes) {
            const { socket, unsent } = connections.get(id);
            socket?.readyState === WebSocket.OPEN ? socket.send(bytes) : unsent.push(bytes);
        },
        nextLength: (id) => connections.get(id).received[0]?.length ?? -1,
        take: (id) => connections.get(id).received.shift(),
        hasUnsent: (id) => connections.get(id).unsent.length > 0 || connections.get(id).socket?.bufferedAmount > 65536,
        isClosed: (id) => connections.get(id).closed,
        close(id) {
            connections.get(id).socket?.close();
            connections.delete(id);
        },
        /** Shows the host the link for its guests. */
        invite(code, relay) {
            const link = new URL(location.pathname, location.href);
            link.search = new URLSearchParams({ join: code, relay });
            const field = byId("link");
            field.value = link.href;
            byId("invitation").hidden = false;
            byId("copy-link").onclick = () => {
                field.select();
                navigator.clipboard?.writeText(link.href).then(() => (byId("invitation").hidden = true), () => {});
                canvas.focus();
            };
            byId("hide-link").onclick = () => ((byId("invitation").hidden = true), canvas.focus());
        },
    };
}
