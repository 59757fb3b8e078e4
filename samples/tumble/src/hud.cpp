#include "tumble.hpp"

#include <septet/flow.hpp>

namespace tumble {
using namespace septet;
namespace {

/// The keys for what the hero can do now, or at the start for how to move.
std::string prompt_for(const Scene& scene) {
    const auto keys = [&](std::string_view action) { return "{accent}" + ui::controls_of(scene, action) + "{} "; };
    const auto& hands = scene.first<Carrier>()->get<Carrier>();
    if (hands.held) return keys("attack") + "Throw";
    if (hands.in_reach) return keys("attack") + "Pick up";
    if (scene.singleton<Score>().seconds > 10) return "";
    return keys("jump") + "Jump     " + keys("look_left") + keys("look_right") + "Look round";
}

/// Lifespan: counts the time. Render: reads Score and Carrier.
class ScoreHud final : public ISystem {
public:
    void init(Scene& scene) override { gem_ = scene.assets().load<Texture>("textures/gem_icon.png"); }
    void lifespan(Scene& scene) override { scene.singleton<Score>().seconds += scene.dt(); }

    void render(const Scene& scene, RenderContext& context) override {
        if (scene.first<Carrier>() == nullptr) return;
        ui::Painter paint(scene, context);
        const auto write = [&](const std::string& text, ui::Anchor anchor, float indent = 0) {
            const ui::TextLayout line =
                ui::lay_out(scene, text, {.anchor = ui::Anchor::left, .edge = ui::Edge::outlined, .markup = true});
            const Rect box = flow::hud_box(scene, anchor, {indent + line.size.x + 8, 20});
            paint.text(line, {box.left() + 4 + indent, box.center().y});
            return box;
        };
        const Rect gems = write(gems_text(scene), ui::Anchor::top_left, static_cast<float>(gem_->size().x) + 4);
        paint.image(*gem_, {gems.left() + 4, gems.center().y}, ui::Anchor::left);
        write(time_text(scene), ui::Anchor::top_right);
        write("{accent}" + scene.singleton<Score>().hint, ui::Anchor::top);
        write(prompt_for(scene), ui::Anchor::bottom);
    }

private:
    Asset<Texture> gem_;
};

} // namespace

std::string gems_text(const Scene& scene) {
    const auto& score = scene.singleton<Score>();
    return std::to_string(score.gems) + " / " + std::to_string(score.all_gems);
}

std::string time_text(const Scene& scene) {
    const auto seconds = static_cast<int>(scene.singleton<Score>().seconds);
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

void add_hud(Scene& scene) {
    scene.add_system<ScoreHud>();
}

} // namespace tumble
