// How a tool finds the sprite under its pointer.

#include "drawing.hpp"

#include <septet/engine/scene/scene.hpp>
#include <septet/engine/scene/tool_hooks.hpp>
#include <septet/engine/view/viewport.hpp>

#include <cmath>
#include <tuple>

namespace septet::pixel {
namespace {

/// How surely the user means the sprite: 0 if the point misses it, 1 inside its box, and 2 on a solid pixel.
int sureness_at(const Sprite& sprite, const Quad& quad, glm::vec2 point) {
    glm::vec2 inside = rotated(point - quad.position, -quad.rotation) / quad.size + quad.pivot;
    if (!Rect{{0, 0}, {1, 1}}.contains(inside)) return 0;
    if (sprite.blend != Blend::alpha) return 1; // a glow or a shade, through which other things are seen
    if (quad.texture == nullptr) return 2;
    if (quad.flip_x) inside.x = 1 - inside.x;
    if (quad.flip_y) inside.y = 1 - inside.y;
    const glm::ivec2 texel = glm::min(glm::ivec2(inside * glm::vec2(quad.source.size)), quad.source.size - 1);
    return quad.texture->image().at(quad.source.position + texel).a >= 128 ? 2 : 1;
}

EntityId pick_sprite(const Scene& scene, glm::vec2 point) {
    const glm::vec2 in_world = camera_view_at(scene, point).to_world(point);
    EntityId best;
    std::tuple<int, int, float> best_rank{};
    scene.each<const Sprite>([&](const Entity& entity, const Sprite& sprite) {
        const std::optional<Quad> quad =
            sprite.opacity > 0 ? sprite_quad(entity, sprite, entity.position) : std::nullopt;
        const int sureness = quad ? sureness_at(sprite, *quad, sprite.space == Space::world ? in_world : point) : 0;
        const std::tuple rank{sureness, sprite.layer, entity.position.y + sprite.depth};
        if (sureness == 0 || rank < best_rank) return;
        best = entity.id();
        best_rank = rank;
    });
    return best;
}

std::optional<Rect> sprite_on_screen(const Scene& /*scene*/, const Entity& entity) {
    const auto* sprite = entity.find<Sprite>();
    const std::optional<Quad> quad = sprite != nullptr ? sprite_quad(entity, *sprite, entity.position) : std::nullopt;
    if (!quad) return std::nullopt;
    const Rect box = Rect::around(corners_of(*quad));
    if (sprite->space == Space::screen) return box;
    const CameraView view = camera_view_of(entity);
    return Rect::between(view.to_screen(box.position), view.to_screen(box.end()));
}

} // namespace

void offer_sprite_picker(Scene& scene) {
    scene.singleton<ToolHooks>().pickers.push_back({.pick = pick_sprite, .bounds = sprite_on_screen});
}

} // namespace septet::pixel
