#pragma once

#include <septet/engine/scene/system.hpp>

#include <memory>

// These systems only draw. Nothing in the simulation depends on them.
namespace septet::survivors {

namespace detail {
class Figures;
}

/// Hears Damaged. Render: draws the damage numbers that rise from hunters, and from anything that an Arsenal hurts.
class DamageNumberSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;

private:
    std::shared_ptr<detail::Figures> figures_;
};

/// Render: draws the clock, the kill count, a Boss's health bar, each Survivor's health bar, and each Player's level
/// and weapons. It takes its room on the screen from `flow::hud_box`.
class RunHudSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;

private:
    std::shared_ptr<detail::Figures> figures_;
};

} // namespace septet::survivors
