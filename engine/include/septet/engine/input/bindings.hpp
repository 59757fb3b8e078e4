#pragma once

#include <septet/engine/input/controls.hpp>

#include <map>
#include <string>
#include <vector>

namespace septet {

class IVisitor;

/// The keys and buttons of one action. The action is held while any of them is down.
struct ActionBinding {
    std::vector<Key> keys{};
    std::vector<PadButton> pad{};
    std::vector<MouseButton> mouse{};

    bool operator==(const ActionBinding& other) const;
    void visit(IVisitor& v);
};

/// The analog control that an axis follows. `triggers` gives the left trigger as x and the right as y. `mouse_motion`
/// and `wheel` give the movement since the last step.
enum class Analog : std::uint8_t { none, left_stick, right_stick, triggers, mouse_motion, wheel };

/// The controls of one axis. It follows its analog control, or its four actions while that control is at rest.
struct AxisBinding {
    Analog analog = Analog::none;
    float dead_zone = 0.2F; ///< The part of a stick's or trigger's travel that counts as rest.
    std::string left{};
    std::string right{};
    std::string up{};
    std::string down{};

    bool operator==(const AxisBinding& other) const;
    void visit(IVisitor& v);
};

/// Which keys the default actions get.
enum class Keyboard : std::uint8_t { none, whole, left_half, right_half };

/// One player's actions and axes by name. The pad is the one with the player's number.
struct Bindings {
    std::map<std::string, ActionBinding, std::less<>> actions{};
    std::map<std::string, AxisBinding, std::less<>> axes{};

    /// `left`, `right`, `up`, `down`, `jump`, `attack`, `tool`, `interact`, `pause`, `confirm`, `cancel`, `click`;
    /// and the axes `move` and `aim`.
    static Bindings defaults(Keyboard keyboard = Keyboard::whole);

    bool operator==(const Bindings& other) const;
    void visit(IVisitor& v);
};

} // namespace septet
