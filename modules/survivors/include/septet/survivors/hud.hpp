#pragma once

#include <septet/engine/scene/system.hpp>

#include <memory>

// What is only seen. Nothing in the simulation depends on it.
namespace septet::survivors {

namespace detail {
class Figures;
}

/// Hears Damaged. Render: draws the numbers that rise from hunters, and from whatever an Arsenal hurts.
class DamageNumberSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;

private:
    std::shared_ptr<detail::Figures> figures_;
};

/// Render: draws the clock, the kills, a Boss's health, and each Survivor's health, and each Player's Learner and
/// Arsenal.
class RunHudSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;

private:
    std::shared_ptr<detail::Figures> figures_;
};

} // namespace septet::survivors
