#pragma once

#include <septet/engine/scene/system.hpp>

namespace septet::story {

/// Runs the dialogue box. Gather: reads the input and DialogueSettings, reveals and turns pages, pauses groups and
/// clears players' Intent. Animate and Render: show the box and the answers.
class DialogueSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
    void animate(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

/// Runs staging. Animate: reads Stage and writes Camera2D, so it must come after the game's camera system.
/// Lifespan: puts the camera back where the game's camera system left it.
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
