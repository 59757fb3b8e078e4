#include "staging.hpp"

#include <septet/ui.hpp>

#include <algorithm>

namespace duel {
using namespace septet;
namespace {

constexpr float heading_scale = 5;
constexpr float heading_top = 6;
constexpr int heading_depth = 4; ///< Pixels by which its letters stand out.

/// A rim, then the sides, then the face under a lit edge.
void draw_raised(ui::Painter& paint, std::string_view letter, glm::vec2 at, Color color) {
    const auto stamp = [&](int x, int y, Color ink) {
        paint.text(letter, at + glm::vec2(x, y), {.color = ink, .edge = ui::Edge::plain, .scale = heading_scale});
    };
    for (int y = -2; y <= heading_depth + 1; ++y) {
        for (const int x : {-1, 1}) stamp(x, y, Color::rgb(0x2a1430));
    }
    for (int y = heading_depth; y > 0; --y) stamp(0, y, mix(color, Color::rgb(0x701c38), 0.62F));
    stamp(0, -1, mix(color, colors::white, 0.7F));
    stamp(0, 0, color);
}

} // namespace

void Heading::visit(IVisitor& v) {
    v.field("text", text);
    v.field("line", line);
    v.field("color", color);
    v.field("age", age, {.min = 0});
}

void HeadingSystem::init(Scene& scene) {
    scene.register_component<Heading>("Heading");
}

void HeadingSystem::animate(Scene& scene) {
    scene.singleton<Heading>().age += scene.dt();
}

void HeadingSystem::render(const Scene& scene, RenderContext& context) {
    const auto& heading = scene.singleton<Heading>();
    if (heading.text.empty()) return;
    ui::Painter paint(scene, context);
    const ui::TextLayout layout = ui::lay_out(scene, heading.text, {.scale = heading_scale});
    const glm::vec2 corner = ui::place(layout.size, ui::Anchor::top, paint.screen(), {0, heading_top}).position;
    for (const ui::Letter& letter : layout.letters) {
        const float landed = ease(Ease::out_back, (heading.age - static_cast<float>(letter.character) * 0.06F) / 0.5F);
        std::string text;
        append_utf8(text, letter.code);
        draw_raised(paint, text, corner + letter.position - glm::vec2(0, 70 * (1 - landed)), heading.color);
    }
    paint.text(heading.line, paint.at(ui::Anchor::top, {0, heading_top + layout.size.y}),
               {.anchor = ui::Anchor::top,
                .edge = ui::Edge::outlined,
                .opacity = std::clamp(heading.age * 3 - 1.5F, 0.0F, 1.0F)});
}

} // namespace duel
