#include "tumble.hpp"

#include <septet/ui.hpp>

namespace tumble {
using namespace septet;
namespace {

/// The keys for what the hero can do now, or at the start for how to move.
std::string prompt_for(const Scene& scene) {
    const auto keys = [&](std::string_view action) { return "{accent}" + ui::controls_of(scene, action) + "{} "; };
    const auto& hands = scene.first<Carrier>()->get<Carrier>();
    if (hands.held) return keys("attack") + "Throw";
    if (hands.in_reach) return keys("attack") + "Pick up";
    if (scene.singleton<Progress>().seconds > 10) return "";
    return keys("jump") + "Jump     " + keys("look_left") + keys("look_right") + "Look round";
}

/// Lifespan: counts the time. Render: reads Progress and Carrier.
class HudSystem final : public ISystem {
public:
    void init(Scene& scene) override { gem_ = scene.assets().load<Texture>("textures/gem_icon.png"); }
    void lifespan(Scene& scene) override { scene.singleton<Progress>().seconds += scene.dt(); }

    void render(const Scene& scene, RenderContext& context) override {
        using ui::Anchor;
        constexpr auto edge = ui::Edge::outlined;
        if (scene.first<Carrier>() == nullptr) return;
        ui::Painter paint(scene, context);
        const Rect icon = paint.image(*gem_, {8, 8});
        const float line = icon.center().y;
        paint.text(gems_text(scene), {icon.right() + 4, line}, {.anchor = Anchor::left, .edge = edge});
        paint.text(time_text(scene), {paint.screen().right() - 8, line}, {.anchor = Anchor::right, .edge = edge});
        paint.text(scene.singleton<Progress>().hint, {paint.screen().center().x, line},
                   {.anchor = Anchor::center, .color = paint.theme().accent, .edge = edge});
        paint.text(prompt_for(scene), paint.at(Anchor::bottom, {0, 10}),
                   {.anchor = Anchor::bottom, .edge = edge, .markup = true});
    }

private:
    Asset<Texture> gem_;
};

} // namespace

std::string gems_text(const Scene& scene) {
    const auto& progress = scene.singleton<Progress>();
    return std::to_string(progress.gems) + " / " + std::to_string(progress.all_gems);
}

std::string time_text(const Scene& scene) {
    const auto seconds = static_cast<int>(scene.singleton<Progress>().seconds);
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

void add_hud(Scene& scene) {
    scene.add_system<HudSystem>();
}

} // namespace tumble
