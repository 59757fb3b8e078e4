#include <septet/pixel/backdrop.hpp>

#include "drawing.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/draw/shading.hpp>
#include <septet/engine/scene/scene.hpp>

#include <algorithm>
#include <cmath>

namespace septet::pixel {
namespace {

/// On each axis, however small the picture or far out the zoom.
constexpr float most_copies = 1024;

/// The copies along one axis that reach into the view.
struct Copies {
    float first = 0;
    int count = 0;
};

Copies copies_in_view(double start, float length, bool repeat, float from, float to) {
    if (!repeat) return {static_cast<float>(start), start < to && start + length > from ? 1 : 0};
    const auto first = static_cast<float>(start + std::floor((from - start) / length) * length);
    const float count = std::ceil((to - first) / length);
    return {first, count > 0 ? static_cast<int>(std::min(count, most_copies)) : 0};
}

} // namespace

void Backdrop::visit(IVisitor& v) {
    v.field("texture", texture);
    v.field("parallax", parallax);
    v.field("drift", drift);
    v.field("repeat_x", repeat_x);
    v.field("repeat_y", repeat_y);
    v.field("tint", tint);
    v.field("layer", layer);
}

void BackdropSystem::render(const Scene& scene, RenderContext& context) {
    const Rect& view = context.view();
    const glm::vec2 scroll = view.center() - glm::vec2(context.screen().size) * 0.5F;
    const double time = scene.time() - (1.0 - context.alpha()) * scene.dt();
    scene.each<const Backdrop>([&](const Entity& entity, const Backdrop& backdrop) {
        const Texture* texture = backdrop.texture.get();
        if (!texture || texture->image().pixels().empty()) return;
        const glm::vec2 size = texture->size();
        const glm::vec2 corner = glm::vec2(context.position(entity)) + scroll * (1.0F - backdrop.parallax);
        const Copies across =
            copies_in_view(corner.x + backdrop.drift.x * time, size.x, backdrop.repeat_x, view.left(), view.right());
        const Copies down =
            copies_in_view(corner.y + backdrop.drift.y * time, size.y, backdrop.repeat_y, view.top(), view.bottom());
        // On sixteenths of a pixel the sums below are exact, so neighbouring copies meet with no seam.
        const glm::vec2 first = glm::floor(glm::vec2(across.first, down.first) * 16.0F + 0.5F) / 16.0F;
        for (int y = 0; y < down.count; ++y) {
            for (int x = 0; x < across.count; ++x) {
                context.draw({.texture = texture,
                              .position = first + glm::vec2(x, y) * size,
                              .color = backdrop.tint,
                              .shading = shading_of(entity)},
                             {backdrop.layer, backdrop.parallax.x});
            }
        }
    });
}

} // namespace septet::pixel
