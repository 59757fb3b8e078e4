// The stick and the buttons for a touch screen. The other half is src/web/touch_controls.cpp.

/** Calls `move` with each event of a finger that is on the element, and `lift` when it leaves the screen. */
function followFinger(element, move, lift) {
    element.onpointerdown = (event) => {
        event.preventDefault();
        element.setPointerCapture(event.pointerId);
        move(event);
    };
    element.onpointermove = (event) => element.hasPointerCapture(event.pointerId) && move(event);
    element.onlostpointercapture = lift;
}

function makeTouchControls(game, labels) {
    const [stick, knob] = [byId("stick"), byId("knob")];
    const tilt = (x, y) => {
        knob.style.translate = `${x * 75}% ${y * 75}%`;
        game._septet_touch_stick(x, y);
    };
    followFinger(stick, (event) => {
        const box = stick.getBoundingClientRect();
        const x = (event.clientX - box.left - box.width / 2) / (box.width * 0.35);
        const y = (event.clientY - box.top - box.height / 2) / (box.height * 0.35);
        const length = Math.max(Math.hypot(x, y), 1);
        tilt(x / length, y / length);
    }, () => tilt(0, 0));

    byId("buttons").replaceChildren(...labels.map((label, index) => {
        const button = document.createElement("div");
        button.textContent = label.replaceAll("_", " ");
        const set = (down) => game._septet_touch_button(index, button.classList.toggle("down", down));
        followFinger(button, () => set(true), () => set(false));
        return button;
    }));
}

function offerTouchControls() {
    const toggle = byId("toggle-touch");
    toggle.onclick = () => byId("touch").toggleAttribute("hidden");
    addEventListener("pointerdown", (event) => {
        if (event.pointerType !== "touch" || !toggle.hidden || !byId("buttons").hasChildNodes()) return;
        toggle.hidden = byId("touch").hidden = false;
        byId("tools").classList.add("shown");
    });
}
