#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::story {

/// Gather: reads the input and DialogueSettings, reveals and turns pages, pauses groups and clears players' Intent.
/// Render: draws the box and the answers.
class DialogueSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
    void animate(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

/// Animate: reads Stage and writes Camera2D, so it must come after the game's camera; Lifespan undoes that for it.
/// Render: draws the backdrop, each Actor and the curtain.
class StageSystem final : public ISystem {
public:
    void lifespan(Scene& scene) override;
    void animate(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

/// Dialogue, staging and their named commands, with `ui::UiBundle`.
class StoryBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::story
