#pragma once

#include <septet/engine/math/geometry.hpp>
#include <septet/engine/saves/flags.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::props {

/// Whether a condition holds. A condition lists flags, with spaces or commas between: `"left right !flooded"`. Each
/// flag must be set, except that a flag after `!` must not be. An empty condition holds.
bool holds(const Flags& flags, std::string_view condition);

/// A lever or button, which flips when it is used. With a `Plate` it is instead on while the plate is pressed.
struct Switch {
    /// The flag in `Flags` that holds the switch's state. Switches with the same flag move together, and their state is
    /// saved with the flag.
    std::string flag{};
    bool latches = false; ///< Once on, the switch stays on.
    /// If above 0, the switch goes off by itself this long after it was used, or after its plate was released.
    float seconds = 0;
    bool on = false; ///< Set by the system: whether the switch is on. With a `flag`, it follows the flag.
    float left = 0;  ///< Set by the system: the seconds until the switch goes off.

    void visit(IVisitor& v);
};

/// Makes the entity's `Switch` a pressure plate, which any `Weight` presses.
struct Plate {
    /// The box to stand in, from the entity's position. In 3D it is x and z, and the default stands for the collider.
    Rect area{{-8, -16}, {16, 16}};
    bool pressed = false; ///< Set by the system: whether a weight is on the plate.

    void visit(IVisitor& v);
};

/// Lets the entity press each `Plate` that it stands on.
struct Weight {
    /// The point that presses, from the entity's position. In 3D it is x and z, and by default the whole collider
    /// presses.
    glm::vec2 offset{0, -4};

    void visit(IVisitor& v);
};

/// Event: a `Switch` was turned on or off by a use, a plate or its timer. A switch that only follows a change of its
/// flag emits nothing.
struct Switched {
    EntityId entity;
    bool on;

    void visit(IVisitor& v);
};

/// Watches a condition on flags, and keeps a flag of its own set while the condition holds.
struct Watcher {
    std::string when{};   ///< The condition, such as `left right !flooded`. See `holds`.
    std::string flag{};   ///< The flag to set and clear. It may be empty.
    bool latches = false; ///< Once the condition has held, the watcher stays met.
    bool met = false;     ///< Set by the system: whether the condition is met.

    void visit(IVisitor& v);
};

/// Event: the condition of a `Watcher` has begun or ceased to hold.
struct WatcherChanged {
    EntityId entity;
    bool met;

    void visit(IVisitor& v);
};

/// Flips a Switch that is Used, presses plates, and runs the timers of switches.
/// Interact: reads Plate and Weight, writes Flags, emits Switched, and asks for the clip `on` or `off`.
class SwitchSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;

private:
    std::vector<std::string_view> held_flags_; ///< Scratch.
};

/// Tests the conditions of watchers.
/// Interact: reads Watcher, writes Flags, and emits WatcherChanged.
class WatcherSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::props
