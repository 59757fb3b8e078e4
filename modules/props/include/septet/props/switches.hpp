#pragma once

#include <septet/engine/math/geometry.hpp>
#include <septet/engine/saves/flags.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet::props {

/// Whether all of a condition's flags, which spaces or commas separate, are set; one after `!` must not be.
/// `"left right !flooded"`. An empty condition holds.
bool holds(const Flags& flags, std::string_view condition);

/// Flips when it is `Used`, or with a `Plate` is on while it is pressed. Its state is its flag, so switches with one
/// flag move together, and are saved with it.
struct Switch {
    std::string flag{};
    bool latches = false; ///< Once on, it stays on.
    float seconds = 0;    ///< If positive, it goes off by itself after so long.
    bool on = false;
    float left = 0; ///< Seconds until then.

    void visit(IVisitor& v);
};

/// Makes a `Switch` a pressure plate.
struct Plate {
    Rect area{{-8, -16}, {16, 16}}; ///< From the entity's position. In 3D it is x and z, and by default its collider.
    bool pressed = false;

    void visit(IVisitor& v);
};

/// It presses plates.
struct Weight {
    /// The point that presses, from the entity's position. In 3D it is x and z, and by default the whole collider
    /// presses.
    glm::vec2 offset{0, -4};

    void visit(IVisitor& v);
};

/// Event.
struct Switched {
    EntityId entity;
    bool on;

    void visit(IVisitor& v);
};

/// Watches a condition, and keeps a flag of its own equal to it.
struct Watcher {
    std::string when{};   ///< A condition, as for `holds`.
    std::string flag{};   ///< Empty sets none.
    bool latches = false; ///< Once met, it stays so.
    bool met = false;

    void visit(IVisitor& v);
};

/// Event: a watcher's condition began or ceased to hold.
struct WatcherChanged {
    EntityId entity;
    bool met;

    void visit(IVisitor& v);
};

/// Flips a Switch that is Used. Interact: reads Plate and Weight, writes Flags, emits Switched, and asks for the clip
/// `on` or `off`.
class SwitchSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void interact(Scene& scene) override;

private:
    std::vector<std::string_view> held_flags_; ///< Scratch.
};

/// Interact: reads Watcher, writes Flags, and emits WatcherChanged.
class WatcherSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::props
