#include "conversation.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/view/viewport.hpp>
#include <septet/story/stage.hpp>
#include <septet/story/story_bundle.hpp>

namespace septet::story {
namespace {

constexpr int curtain_layer = ui::dialogue_layer - 1;

/// Scene component: where the game's own camera is while the stage holds the real one.
struct FreeCamera {
    std::optional<glm::vec2> scroll;
};

void draw_backdrops(const Stage& stage, RenderContext& context) {
    const DrawOrder order{.layer = stage.layer, .space = stage.space};
    if (stage.old_backdrop) {
        const float opacity = stage.backdrop ? 1 : 1 - stage.backdrop_opacity;
        context.draw({.texture = stage.old_backdrop.get(), .color = colors::white.faded(opacity)}, order);
    }
    if (stage.backdrop) {
        context.draw({.texture = stage.backdrop.get(), .color = colors::white.faded(stage.backdrop_opacity)}, order);
    }
}

void draw_actors(const Scene& scene, const Stage& stage, RenderContext& context) {
    const Line* line = scene.singleton<Conversation>().shown();
    const Actor* speaker = nullptr;
    scene.each<const Actor>([&](const Entity& entity, const Actor& actor) {
        if (line != nullptr && !line->speaker.empty() && entity.name() == line->speaker) speaker = &actor;
    });
    scene.each<const Actor>([&](const Entity& entity, const Actor& actor) {
        if (!actor.picture) return;
        const glm::vec3 feet = context.position(entity);
        const glm::ivec2 size = actor.picture->size();
        const Color tint = speaker != nullptr && speaker != &actor ? stage.listener_tint : colors::white;
        context.draw({.texture = actor.picture.get(),
                      .position = glm::vec2(feet.x, feet.y - feet.z) - glm::vec2(glm::ivec2(size.x / 2, size.y)),
                      .flip_x = actor.flip_x,
                      .color = tint.faded(actor.opacity)},
                     {.layer = stage.layer + 1, .depth = feet.y, .space = stage.space});
    });
}

} // namespace

void StageSystem::lifespan(Scene& scene) {
    if (const auto scroll = std::exchange(scene.singleton<FreeCamera>().scroll, std::nullopt)) {
        scene.singleton<Camera2D>().scroll = *scroll;
        if (std::as_const(scene).singleton<SplitScreen>().joined) scene.singleton<SplitScreen>().joined = false;
    }
}

void StageSystem::animate(Scene& scene) {
    const auto& stage = std::as_const(scene).singleton<Stage>();
    if (stage.camera_hold <= 0) return;
    auto& camera = scene.singleton<Camera2D>();
    const auto& screen = scene.singleton<Screen>();
    scene.singleton<FreeCamera>().scroll = camera.scroll;
    if (!split_panes(scene).empty()) scene.singleton<SplitScreen>().joined = true;
    camera.center_on(glm::mix(camera.center(screen), stage.camera_center, stage.camera_hold), screen);
}

void StageSystem::render(const Scene& scene, RenderContext& context) {
    const auto& stage = scene.singleton<Stage>();
    draw_backdrops(stage, context);
    draw_actors(scene, stage, context);
    if (stage.curtain.a > 0) {
        context.fill(Rect{{}, context.screen().size}, stage.curtain, {.layer = curtain_layer, .space = Space::screen});
    }
}

void Actor::visit(IVisitor& v) {
    v.field("picture", picture);
    v.field("opacity", opacity, {.min = 0, .max = 1});
    v.field("flip_x", flip_x);
}

void Stage::visit(IVisitor& v) {
    v.field("space", space);
    v.field("layer", layer, {.min = -1e9, .max = 1e9});
    v.field("listener_tint", listener_tint);
    v.field("backdrop", backdrop);
    v.field("old_backdrop", old_backdrop);
    v.field("backdrop_opacity", backdrop_opacity, {.min = 0, .max = 1});
    v.field("curtain", curtain);
    v.field("camera_center", camera_center);
    v.field("camera_hold", camera_hold, {.min = 0, .max = 1});
}

} // namespace septet::story
