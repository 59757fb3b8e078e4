#include "projection.hpp"

#include "cells.hpp"
#include "roster.hpp"

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/view/camera2d.hpp>
#include <septet/pixel/sprite.hpp>
#include <septet/rpg/presentation.hpp>

namespace septet::rpg {
namespace {

constexpr float usual_pixels_high = 20;
constexpr float usual_metres_high = 1.8F;

float pixels_high(const Entity& fighter) {
    const auto* sprite = fighter.find<pixel::Sprite>();
    if (!fighter.has<Token>() || sprite == nullptr || !sprite->sheet) return usual_pixels_high;
    return glm::max(sprite->sheet->pivot(0).y, usual_pixels_high);
}

bool surrounds(const std::array<glm::vec2, 4>& corners, glm::vec2 point) {
    bool left = false;
    bool right = false;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const glm::vec2 edge = corners[(i + 1) % corners.size()] - corners[i];
        const glm::vec2 gap = point - corners[i];
        const float turn = cross(edge, gap);
        left = left || turn < 0;
        right = right || turn > 0;
    }
    return left != right;
}

} // namespace

Projection::Projection(const Scene& scene)
    : in_3d_(scene.singleton<Presentation>().in_3d),
      screen_(scene.singleton<Screen>()),
      view_(scene.singleton<Camera2D>().view(screen_)),
      camera_(scene.singleton<Camera3D>()) {}

Projection::Projection(const Scene& scene, const RenderContext& context)
    : in_3d_(scene.singleton<Presentation>().in_3d),
      screen_(context.screen()),
      view_(context.view()),
      camera_(context.camera_3d()) {}

std::optional<glm::vec2> Projection::to_screen(glm::vec3 point) const {
    if (in_3d_) return camera_.to_screen(point, screen_);
    return (glm::vec2(point.x, point.y - point.z) - view_.position) * glm::vec2(screen_.size) / view_.size;
}

glm::vec3 Projection::head_of(const Entity& fighter, glm::vec3 feet) const {
    const std::optional<float> height = character_of(fighter).height;
    return feet + (in_3d_ ? glm::vec3(0, height.value_or(usual_metres_high), 0)
                          : glm::vec3(0, 0, height.value_or(pixels_high(fighter))));
}

std::optional<std::array<glm::vec2, 4>> Projection::corners_of(const Grid& grid, glm::ivec2 cell, float share) const {
    constexpr std::array<glm::vec2, 4> offsets{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    std::array<glm::vec2, 4> corners{};
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const glm::vec2 offset = offsets[i] * share * 0.5F;
        const auto corner =
            to_screen(grid.position_of(cell) + grid.layout.across * offset.x + grid.layout.down * offset.y);
        if (!corner) return std::nullopt;
        corners[i] = *corner;
    }
    return corners;
}

std::optional<glm::ivec2> Projection::cell_at(const Grid& grid, glm::vec2 point) const {
    std::optional<glm::ivec2> found;
    each_within(grid, {}, 2 * Grid::max_side, [&](glm::ivec2 cell) {
        if (found && grid.at(cell).height <= grid.at(*found).height) return;
        if (const auto corners = corners_of(grid, cell); corners && surrounds(*corners, point)) found = cell;
    });
    return found;
}

Rect Projection::box_of(const Entity& fighter) const {
    const auto feet = to_screen(fighter.position);
    const auto head = to_screen(head_of(fighter, fighter.position));
    if (!feet || !head) return {};
    const float height = glm::distance(*feet, *head);
    return Rect::between(*head, *feet).grown({height * 0.35F, height * 0.1F});
}

glm::ivec2 Projection::step_for(const Grid& grid, glm::ivec2 cell, glm::ivec2 direction) const {
    const auto corners = corners_of(grid, cell);
    if (!corners) return direction;
    const auto& [first, second, third, fourth] = *corners;
    const glm::vec2 across = direction_of(second - first + third - fourth);
    const glm::vec2 down = direction_of(fourth - first + third - second);
    // In an isometric view both are as level, and rounding must not decide.
    const bool turned = std::abs(down.x) > std::abs(across.x) + 0.01F;
    const auto along = [](float part) { return part < 0 ? -1 : 1; };
    return turned ? glm::ivec2(direction.y * along(across.y), direction.x * along(down.x))
                  : glm::ivec2(direction.x * along(across.x), direction.y * along(down.y));
}

} // namespace septet::rpg
