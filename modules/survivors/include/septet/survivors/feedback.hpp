#pragma once

#include <septet/engine/scene/system.hpp>

#include <memory>

// What is only seen and heard. Nothing in the simulation depends on it.
namespace septet::survivors {

namespace detail {
class Figures;
}

/// Hears hits, deaths, volleys, gems and levels, and answers with Flash, particles, Shake and the game's sounds.
class JuiceSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

/// Hears Blasted and Arced. Render: draws their rings and lightning.
class BlastSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

/// Hears Damaged. Render: draws the numbers that rise from hunters.
class DamageNumberSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;

private:
    std::shared_ptr<detail::Figures> figures_;
};

/// Render: draws the clock, the kills, a Boss's health, and each survivor's health, experience and Arsenal.
class RunHudSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;

private:
    std::shared_ptr<detail::Figures> figures_;
};

} // namespace septet::survivors
