#include "field.hpp"
#include "staging.hpp"

#include <septet/polygon.hpp>
#include <septet/rpg.hpp>

#include <algorithm>
#include <cmath>

namespace duel {
using namespace septet;
namespace {

constexpr Color walk_color = Color::rgb(0xb4e6ff);
constexpr Color harm_color = Color::rgb(0xff4a6e);
constexpr Color help_color = Color::rgb(0x4dffc3);
constexpr Color marked_color = Color::rgb(0xffd030);
constexpr Color refused_color = Color::rgb(0x302048); ///< Of the cursor where it is out of range.

/// A white square with round corners, whose rim is more solid than its middle.
Texture marker_picture() {
    constexpr int side = 64;
    Image image({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const glm::vec2 out = glm::abs(glm::vec2(x, y) - (side - 1) / 2.0F) - 22.0F;
            const float inside = 8 - glm::length(glm::max(out, 0.0F)) - std::min(std::max(out.x, out.y), 0.0F);
            const float rim = std::clamp(4 - inside, 0.0F, 1.0F);
            image.at({x, y}) = colors::white.faded(std::clamp(inside, 0.0F, 1.0F) * glm::mix(0.42F, 1.0F, rim));
        }
    }
    return Texture(std::move(image));
}

Color marker_color(const Scene& scene, glm::ivec2 cell) {
    using Step = rpg::Selection::Step;
    const auto& selection = scene.singleton<rpg::Selection>();
    const auto among = [&](const std::vector<glm::ivec2>& cells) {
        return std::ranges::find(cells, cell) != cells.end();
    };
    if (selection.step == Step::none) return colors::transparent;
    if (selection.step != Step::menu && cell == selection.cursor) {
        const float pulse = 0.5F + 0.5F * std::sin(static_cast<float>(scene.frame() % 6000) * 0.15F);
        return among(selection.marked) ? mix(marked_color, colors::white, pulse) : refused_color;
    }
    if (among(selection.marked)) return marked_color;
    if (!among(selection.range)) return colors::transparent;

    const auto& skills = rpg::rules_of(scene).skills;
    const auto skill = skills.find(selection.skill);
    const Color color = skill == skills.end()                      ? walk_color
                        : skill->second.target == rpg::Target::foe ? harm_color
                                                                   : help_color;
    return color.faded(selection.step == Step::menu ? 0.75F : 1);
}

} // namespace

void Marker::visit(IVisitor& v) {
    v.field("cell", cell);
}

void MarkerSystem::init(Scene& scene) {
    scene.register_component<Marker>("Marker");
    const auto& grid = scene.singleton<rpg::Grid>();
    const polygon::Material glow{.texture = scene.assets().make<Texture>("the marker", marker_picture),
                                 .alpha = polygon::Model::Alpha::blend,
                                 .unlit = true};
    for (int y = 0; y < grid.size().y; ++y) {
        for (int x = 0; x < grid.size().x; ++x) {
            Entity& marker = scene.spawn(grid.position_of({x, y}) + glm::vec3(0, 0.03F, 0));
            marker.add<Marker>({{x, y}});
            marker.add(glow);
            marker.add<polygon::Visual>({.shape = polygon::Shape::plane,
                                         .size = glm::vec3(cell_metres * 0.96F),
                                         .color = colors::transparent,
                                         .casts_shadow = false});
        }
    }
}

void MarkerSystem::animate(Scene& scene) {
    scene.each<const Marker>([&](Entity& entity, const Marker& marker) {
        const Color color = marker_color(scene, marker.cell);
        entity.get<polygon::Visual>().color = color;
        entity.enable<polygon::Visual>(color.a > 0);
    });
}

} // namespace duel
