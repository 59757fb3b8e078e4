#pragma once

#include <septet/engine/math/color.hpp>
#include <septet/engine/scene/system.hpp>

#include <optional>

namespace septet {
class IVisitor;
}

namespace septet::level3d {

/// How a thing with no clips shows that its `Door` or `Chest` is open, its `Switch` on or its `SavePoint` lit. It owns
/// the `offset` and the `color` of the entity's `Visual`.
struct OpenLook {
    glm::vec3 slide{}; ///< In metres, along the entity's own axes.
    Color tint{};
    float seconds = 0.5F;

    /// What it looks like otherwise, and how far it has come. They are unknown until its first step.
    glm::vec3 offset{};
    Color color{};
    std::optional<float> share{};

    void visit(IVisitor& v);
};

/// It turns about the upright, as a pickup does.
struct Hover {
    float turn_speed = 2; ///< Radians a second.

    void visit(IVisitor& v);
};

/// Hears Damaged, and flashes the target's Visual, or for a first-person player the screen. Animate: reads OpenLook and
/// Hover, and fades what is Dying and has no clips. Render: that flash.
class LookSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void animate(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::level3d
