#pragma once

#include <septet/engine/math/color.hpp>
#include <septet/engine/scene/system.hpp>

#include <optional>

namespace septet {
class IVisitor;
}

namespace septet::level3d {

/// Slides and tints a prop that has no animation clips, to show that its `Door` or `Chest` is open, its `Switch` is on
/// or its `SavePoint` is lit. It overwrites the `offset` and `color` of the entity's `Visual`.
struct OpenLook {
    glm::vec3 slide{};    ///< How far the visual slides when open, in metres along the entity's local axes.
    Color tint{};         ///< Multiplies the visual's colour when open.
    float seconds = 0.5F; ///< The time that opening or closing takes.

    glm::vec3 offset{};           ///< Written by the system in the first step: the visual's `offset` when closed.
    Color color{};                ///< Written by the system in the first step: the visual's `color` when closed.
    std::optional<float> share{}; ///< Written by the system: how far the prop has opened. Unset until the first step.

    void visit(IVisitor& v);
};

/// Spins the entity about the vertical axis, as for a pickup.
struct Hover {
    float turn_speed = 2; ///< Radians a second.

    void visit(IVisitor& v);
};

/// Animates props and hits. On Damaged it flashes the target's Visual, or the screen for a first-person player.
/// Animate: slides and tints by OpenLook, spins by Hover, and fades a Dying entity that has no clips.
/// Render: draws the screen flash.
class LookSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void animate(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::level3d
