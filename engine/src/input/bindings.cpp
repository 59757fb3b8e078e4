#include <septet/engine/input/bindings.hpp>

#include <septet/engine/data/visitor.hpp>

namespace septet {

Bindings Bindings::defaults(Keyboard keyboard) {
    using Keys = std::vector<Key>;
    Bindings bindings;
    const auto add = [&](const char* name, std::vector<PadButton> pad, Keys whole, Keys left_half, Keys right_half) {
        const std::array<Keys, 4> keys{Keys{}, std::move(whole), std::move(left_half), std::move(right_half)};
        bindings.actions[name] = {.keys = keys.at(static_cast<std::size_t>(keyboard)), .pad = std::move(pad)};
    };
    using P = PadButton;
    using K = Key;
    add("left", {P::dpad_left, P::left_stick_left}, {K::left, K::a}, {K::a}, {K::left});
    add("right", {P::dpad_right, P::left_stick_right}, {K::right, K::d}, {K::d}, {K::right});
    add("up", {P::dpad_up, P::left_stick_up}, {K::up, K::w}, {K::w}, {K::up});
    add("down", {P::dpad_down, P::left_stick_down}, {K::down, K::s}, {K::s}, {K::down});
    add("jump", {P::south}, {K::space, K::z}, {K::space}, {K::slash, K::keypad0});
    add("attack", {P::west}, {K::x, K::j}, {K::f}, {K::period, K::keypad1});
    add("tool", {P::north, P::right_shoulder}, {K::c, K::k}, {K::left_shift, K::g}, {K::right_shift, K::keypad2});
    add("interact", {P::south}, {K::e, K::z, K::space}, {K::e}, {K::comma, K::keypad3});
    add("pause", {P::start}, {K::escape, K::p}, {K::escape}, {K::p});
    add("confirm", {P::south}, {K::enter, K::space, K::z, K::e}, {K::space, K::e}, {K::enter});
    add("cancel", {P::east}, {K::escape, K::backspace}, {K::escape}, {K::backspace});
    ActionBinding& click = bindings.actions["click"];
    if (keyboard == Keyboard::whole || keyboard == Keyboard::left_half) click.mouse = {MouseButton::left};

    bindings.axes["move"] = {
        .analog = Analog::left_stick, .left = "left", .right = "right", .up = "up", .down = "down"};
    bindings.axes["aim"] = {.analog = Analog::right_stick};
    return bindings;
}

void ActionBinding::visit(IVisitor& v) {
    v.field("keys", keys);
    v.field("pad", pad);
    v.field("mouse", mouse);
}

void AxisBinding::visit(IVisitor& v) {
    v.field("analog", analog);
    v.field("dead_zone", dead_zone, {.min = 0, .max = 0.95});
    v.field("left", left);
    v.field("right", right);
    v.field("up", up);
    v.field("down", down);
}

void Bindings::visit(IVisitor& v) {
    v.field("actions", actions);
    v.field("axes", axes);
}

bool ActionBinding::operator==(const ActionBinding& other) const = default;
bool AxisBinding::operator==(const AxisBinding& other) const = default;
bool Bindings::operator==(const Bindings& other) const = default;

} // namespace septet
