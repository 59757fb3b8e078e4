#include "hud.hpp"

#include <septet/platformer.hpp>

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

void Score::visit(IVisitor& v) {
    v.field("all_coins", all_coins);
    v.field("seconds", seconds);
}

void Hint::visit(IVisitor& v) {
    v.field("text", text);
    v.field("action", action);
}

std::string coins_text(const Scene& scene) {
    return std::to_string(scene.session<platformer::Tally>().coins) + " / " +
           std::to_string(scene.singleton<Score>().all_coins);
}

std::string time_text(const Scene& scene) {
    const auto seconds = static_cast<int>(scene.singleton<Score>().seconds);
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

void ScoreSystem::lifespan(Scene& scene) {
    scene.singleton<Score>().seconds += scene.dt();
}

void ScoreSystem::render(const Scene& scene, RenderContext& context) {
    using ui::Anchor;
    constexpr auto edge = ui::Edge::outlined;
    ui::Painter paint(scene, context);
    const Rect coins = flow::hud_box(scene, Anchor::top_left, {64, 14});
    flow::draw_item(scene, paint, "coin", coins.position + 7.0F);
    paint.text(coins_text(scene), coins.position + glm::vec2(16, 7), {.anchor = Anchor::left, .edge = edge});
    const Rect time = flow::hud_box(scene, Anchor::top_right, {32, 14});
    paint.text(time_text(scene), time.position + glm::vec2(30, 7), {.anchor = Anchor::right, .edge = edge});

    ui::Painter in_world(scene, context, {.layer = layers::actors - 1});
    scene.each<const Hint>([&](const Entity& entity, const Hint& hint) {
        const glm::vec2 at{entity.position.x, entity.position.y - 46};
        in_world.text(hint.text, at, {.anchor = Anchor::bottom, .edge = edge});
        in_world.text(keys_for(scene, hint.action), at,
                      {.anchor = Anchor::top, .color = paint.theme().accent, .edge = edge});
    });
}

} // namespace hopper
