#include "hud.hpp"

#include <septet/engine.hpp>
#include <septet/platformer.hpp>
#include <septet/ui.hpp>

namespace hopper {
namespace {

using namespace septet;

/// A line for each player.
std::string keys_for(const Scene& scene, const std::string& action) {
    std::string text = ui::controls_of(scene, action);
    if (scene.count<Player>() > 1) text += "\n" + ui::controls_of(scene, action, 1);
    return text;
}

} // namespace

void Progress::visit(IVisitor& v) {
    v.field("all_coins", all_coins);
    v.field("seconds", seconds);
}

void Hint::visit(IVisitor& v) {
    v.field("text", text);
    v.field("action", action);
}

std::string coins_text(const Scene& scene) {
    return std::to_string(scene.session<platformer::Tally>().coins) + " / " +
           std::to_string(scene.singleton<Progress>().all_coins);
}

std::string time_text(const Scene& scene) {
    const auto seconds = static_cast<int>(scene.singleton<Progress>().seconds);
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

void HudSystem::init(Scene& scene) {
    coin_ = scene.assets().load<Texture>("sprites/coin_icon.png");
}

void HudSystem::lifespan(Scene& scene) {
    scene.singleton<Progress>().seconds += scene.dt();
}

void HudSystem::render(const Scene& scene, RenderContext& context) {
    using ui::Anchor;
    constexpr auto edge = ui::Edge::outlined;
    ui::Painter paint(scene, context);
    const Rect icon = paint.image(*coin_, {5, 5});
    paint.text(coins_text(scene), {icon.right() + 3, icon.center().y}, {.anchor = Anchor::left, .edge = edge});
    paint.text(time_text(scene), {paint.screen().right() - 6, icon.center().y},
               {.anchor = Anchor::right, .edge = edge});

    ui::Painter in_world(scene, context, {.layer = layers::actors - 1});
    scene.each<const Hint>([&](const Entity& entity, const Hint& hint) {
        const glm::vec2 at{entity.position.x, entity.position.y - 46};
        in_world.text(hint.text, at, {.anchor = Anchor::bottom, .edge = edge});
        in_world.text(keys_for(scene, hint.action), at,
                      {.anchor = Anchor::top, .color = paint.theme().accent, .edge = edge});
    });
}

} // namespace hopper
