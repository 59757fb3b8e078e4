#include "cells.hpp"
#include "projection.hpp"

#include <septet/rpg/orders.hpp>
#include <septet/rpg/presentation.hpp>
#include <septet/ui/theme.hpp>

#include <algorithm>

namespace septet::rpg {
namespace {

constexpr DrawOrder grid_order{.layer = layers::shadows - 1, .space = Space::screen};

Color ground_color(const Ground& ground) {
    if (ground.opaque) return Color::rgb(0x77738f, 220);
    if (ground.solid) return Color::rgb(0x2f62b8, 130);
    if (ground.cost > 1) return Color::rgb(0x5c8a3c, 110);
    return colors::white.faded(std::clamp(0.08F + 0.07F * static_cast<float>(ground.height), 0.02F, 0.5F));
}

} // namespace

void GridSystem::render(const Scene& scene, RenderContext& context) {
    const auto& grid = scene.singleton<Grid>();
    if (grid.empty()) return;
    const Projection projection(scene, context);
    const Rect screen{{}, context.screen().size};
    // Only upright boxes can be filled, so a cell that is seen askew is outlined.
    const auto draw = [&](glm::ivec2 cell, float share, Color color, bool filled) {
        const auto corners = projection.corners_of(grid, cell, share);
        if (!corners) return;
        const auto& [first, second, third, fourth] = *corners;
        if (!overlaps(Rect::between(first, third).joined(Rect::between(second, fourth)), screen)) return;
        if (first.y == second.y && first.x == fourth.x) {
            const Rect box = Rect::between(first, third);
            return filled ? context.fill(box, color, grid_order) : context.outline(box, color, 1, grid_order);
        }
        for (std::size_t i = 0; i < corners->size(); ++i) {
            context.line((*corners)[i], (*corners)[(i + 1) % corners->size()], color.faded(2), 1, grid_order);
        }
    };
    each_within(grid, {}, 2 * Grid::max_side,
                [&](glm::ivec2 cell) { draw(cell, 0.9F, ground_color(grid.at(cell)), true); });

    const auto& selection = scene.singleton<Selection>();
    const auto& look = scene.singleton<Presentation>();
    const Color accent = scene.session<ui::Theme>().accent;
    const bool choosing = selection.step == Selection::Step::move || selection.step == Selection::Step::aim;
    const Color range = (selection.skill.empty() ? look.party : look.enemies).faded(choosing ? 0.4F : 0.22F);
    for (const glm::ivec2 cell : selection.range) {
        draw(cell, 0.9F, range, true);
        draw(cell, 0.9F, range, false);
    }
    for (const glm::ivec2 cell : selection.marked)
        draw(cell, selection.skill.empty() ? 0.2F : 0.7F, accent.faded(0.6F), true);
    if (choosing) draw(selection.cursor, 1, accent, false);
}

} // namespace septet::rpg
