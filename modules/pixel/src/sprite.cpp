#include <septet/pixel/sprite.hpp>

#include "drawing.hpp"

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/draw/shading.hpp>
#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace septet::pixel {
namespace {

constexpr Color shadow_color{10, 6, 24, 90};
constexpr float widest_shadow = 256;

/// What a sprite shows, in pixels of its canvas.
struct Picture {
    IntRect source{};
    Rect part{}; ///< Where `source` lies on the canvas.
    glm::vec2 canvas{};
    glm::vec2 pivot{};
    glm::vec2 origin{}; ///< Where this canvas lies on the frame's, which differs for a slice.
};

Picture picture_of(const Sprite& sprite) {
    constexpr glm::vec2 feet{0.5F, 1};
    const Sheet* sheet = sprite.sheet.get();
    if (!sheet) return {.part = {{0, 0}, sprite.size}, .canvas = sprite.size, .pivot = sprite.size * feet};

    const int index = std::clamp(sprite.frame, 0, static_cast<int>(sheet->frames().size()) - 1);
    const Frame& frame = sheet->frames()[static_cast<std::size_t>(index)];
    if (sprite.slice.empty()) {
        return {frame.source, {frame.offset, frame.source.size}, frame.canvas, sheet->pivot(index)};
    }
    const SliceKey* key = required_slice(sprite.sheet, sprite.slice).at(index);
    if (!key) return {};
    const IntRect part = key->bounds.clipped({frame.offset, frame.source.size});
    return {{frame.source.position + part.position - frame.offset, part.size},
            {part.position - key->bounds.position, part.size},
            key->bounds.size,
            key->pivot ? glm::vec2(*key->pivot) : glm::vec2(key->bounds.size) * feet,
            key->bounds.position};
}

/// How much `Sprite::size` enlarges the picture.
glm::vec2 stretch_of(const Sprite& sprite, glm::vec2 canvas) {
    return {sprite.size.x != 0 && canvas.x != 0 ? sprite.size.x / canvas.x : 1,
            sprite.size.y != 0 && canvas.y != 0 ? sprite.size.y / canvas.y : 1};
}

/// Empty if there is nothing to draw. `scale` and `angle` are the entity's.
std::optional<Quad> quad_of(const Sprite& sprite, glm::vec2 position, glm::vec2 scale, float angle) {
    Picture picture = picture_of(sprite);
    if (picture.part.empty()) return std::nullopt;
    if (sprite.pivot) picture.pivot = *sprite.pivot * picture.canvas;
    scale *= stretch_of(sprite, picture.canvas);
    const float rotation = sprite.rotation + angle;

    // The whole canvas is flipped, so that a trimmed frame lands where the untrimmed one would.
    const std::array flips{sprite.flip_x != (scale.x < 0), sprite.flip_y != (scale.y < 0)};
    for (glm::length_t axis = 0; axis < 2; ++axis) {
        if (!flips[static_cast<std::size_t>(axis)]) continue;
        picture.part.position[axis] = picture.canvas[axis] - picture.part.end()[axis];
        picture.pivot[axis] = picture.canvas[axis] - picture.pivot[axis];
    }
    scale = glm::abs(scale);
    // A canvas of odd width would otherwise stand half a pixel off the grid of the tiles.
    if (rotation == 0 && scale == glm::vec2(1)) picture.pivot = glm::floor(picture.pivot);

    const glm::vec2 size = picture.part.size * scale;
    if (!(size.x > 0 && size.y > 0)) return std::nullopt;
    Quad quad{.texture = sprite.sheet ? &sprite.sheet->texture() : nullptr,
              .source = picture.source,
              .position = position + rotated(sprite.offset, angle),
              .size = size,
              .rotation = rotation,
              .flip_x = flips[0],
              .flip_y = flips[1],
              .blend = sprite.blend};
    if (rotation == 0) {
        quad.position += (picture.part.position - picture.pivot) * scale;
    } else {
        quad.pivot = (picture.pivot - picture.part.position) / picture.part.size;
    }
    return quad;
}

/// Whether it is a whole frame of a sheet, upright and at its own size, as nearly all are.
bool is_plain(const Sprite& sprite) {
    return sprite.sheet && sprite.slice.empty() && !sprite.pivot && sprite.rotation == 0 && !sprite.flip_y &&
           sprite.size == glm::vec2(0);
}

/// What `quad_of` gives for such a sprite, with a third of the work.
Quad plain_quad_of(const Sprite& sprite, glm::vec2 position) {
    const Sheet& sheet = *sprite.sheet;
    const int index = std::clamp(sprite.frame, 0, static_cast<int>(sheet.frames().size()) - 1);
    const Frame& frame = sheet.frames()[static_cast<std::size_t>(index)];
    glm::vec2 pivot = sheet.pivot(index);
    glm::ivec2 corner = frame.offset;
    corner.x = sprite.flip_x ? frame.canvas.x - frame.source.size.x - corner.x : corner.x;
    pivot.x = sprite.flip_x ? static_cast<float>(frame.canvas.x) - pivot.x : pivot.x;
    const glm::ivec2 truncated(pivot);
    corner -= truncated - glm::ivec2(glm::vec2(truncated).x > pivot.x, glm::vec2(truncated).y > pivot.y);
    return {.texture = &sheet.texture(),
            .source = frame.source,
            .position = position + glm::vec2(corner),
            .size = frame.source.size,
            .flip_x = sprite.flip_x,
            .blend = sprite.blend};
}

/// A box that the quad lies in.
Rect reach_of(const Quad& quad) {
    if (quad.rotation == 0) return {quad.position, quad.size};
    const glm::vec2 arm = glm::max(glm::abs(quad.pivot), glm::abs(1.0F - quad.pivot)) * quad.size;
    return Circle{quad.position, glm::length(arm)}.bounds();
}

Image oval_image(glm::ivec2 size) {
    Image image(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::vec2 from_center = (glm::vec2(x, y) + 0.5F) / glm::vec2(size) * 2.0F - 1.0F;
            if (glm::length(from_center) <= 1) image.at({x, y}) = colors::white;
        }
    }
    return image;
}

bool blinked_out(const Blink* blink) {
    return blink && blink->period > 0 && std::fmod(blink->seconds, blink->period) >= blink->period / 2;
}

/// A component set in this step is still there for this step's picture, so it is seen for its whole time.
template <class Timed> void count_down(Scene& scene) {
    scene.each<Timed>([&](Entity& entity, Timed& timed) {
        if (timed.seconds < scene.dt() / 2) entity.remove<Timed>();
        timed.seconds -= scene.dt();
    });
}

} // namespace

const Slice& required_slice(const Asset<Sheet>& sheet, std::string_view name) {
    if (const Slice* slice = sheet->find_slice(name)) return *slice;
    std::vector<std::string> names;
    for (const Slice& slice : sheet->slices()) names.push_back(slice.name);
    throw Error(fmt::format("{}: no slice \"{}\"{}", sheet.path(), name, did_you_mean(name, names)));
}

std::optional<Quad> sprite_quad(const Entity& entity, const Sprite& sprite, glm::vec3 position) {
    return quad_of(sprite, lifted(position), scale_of(entity), angle_of(entity));
}

const Shading* shading_of(const Entity& entity) {
    for (const Entity* owner = &entity; owner != nullptr; owner = owner->parent()) {
        if (const auto* shading = owner->find<Shading>())
            return owner != &entity && shading->normal_map && owner->has<Sprite>() ? nullptr : shading;
    }
    return nullptr;
}

std::array<glm::vec2, 4> corners_of(const Quad& quad) {
    std::array corners = Rect{-quad.pivot * quad.size, quad.size}.corners();
    for (glm::vec2& corner : corners) corner = quad.position + rotated(corner, quad.rotation);
    return corners;
}

glm::vec2 local_point(const Entity& entity, const Sprite& sprite, glm::vec2 on_canvas) {
    const Picture picture = picture_of(sprite);
    const glm::vec2 scale = scale_of(entity);
    const glm::vec2 stretch = stretch_of(sprite, picture.canvas);
    const glm::bvec2 flips(sprite.flip_x, sprite.flip_y);
    const auto flipped = [&](glm::vec2 point) { return glm::mix(point, picture.canvas - point, flips); };
    glm::vec2 pivot = flipped(sprite.pivot ? *sprite.pivot * picture.canvas : picture.pivot);
    if (sprite.rotation + angle_of(entity) == 0 && scale * stretch == glm::vec2(1)) pivot = glm::floor(pivot);
    const glm::vec2 point = (flipped(on_canvas - picture.origin) - pivot) * stretch;
    // The sprite's own rotation and offset come after the entity's scale, which the hierarchy will apply again.
    return scale.x == 0 || scale.y == 0 ? point : (rotated(point * scale, sprite.rotation) + sprite.offset) / scale;
}

void Sprite::visit(IVisitor& v) {
    v.field("sheet", sheet);
    v.field("frame", frame);
    v.field("slice", slice);
    v.field("size", size);
    v.field("pivot", pivot);
    v.field("offset", offset);
    v.field("rotation", rotation);
    v.field("flip_x", flip_x);
    v.field("flip_y", flip_y);
    v.field("tint", tint);
    v.field("opacity", opacity);
    v.field("blend", blend);
    v.field("layer", layer);
    v.field("depth", depth);
    v.field("space", space);
    v.field("shadow", shadow, {.min = 0});
}

void Flash::visit(IVisitor& v) {
    v.field("color", color);
    v.field("seconds", seconds);
}

void Blink::visit(IVisitor& v) {
    v.field("seconds", seconds);
    v.field("period", period, {.min = 0});
}

void FlashSystem::lifespan(Scene& scene) {
    count_down<Flash>(scene);
    count_down<Blink>(scene);
}

void SpriteSystem::render(const Scene& scene, RenderContext& context) {
    const std::array views{visible_area(context, Space::world).grown(glm::vec2(1)),
                           visible_area(context, Space::screen).grown(glm::vec2(1))};
    // Most scenes have none of these, and are spared a look-up for each sprite.
    const bool any_scaled = scene.first<Scale>() != nullptr;
    const bool any_turned = scene.first<Orientation>() != nullptr;
    const bool any_blinking = scene.first<Blink>() != nullptr;
    const bool any_flashing = scene.first<Flash>() != nullptr;
    const bool any_shaded = scene.first<Shading>() != nullptr;
    const ScreenAnchor anchor(scene, context);
    scene.each<const Sprite>([&](const Entity& entity, const Sprite& sprite) {
        if (!(sprite.opacity > 0)) return;
        const glm::vec3 position = context.position(entity);
        const glm::vec2 shift = sprite.space == Space::world ? anchor.shift(entity) : glm::vec2(0);
        const Rect& view = views[static_cast<std::size_t>(sprite.space)];

        if (sprite.shadow >= 1) {
            const int width = static_cast<int>(std::min(sprite.shadow, widest_shadow));
            const glm::ivec2 size{width, std::max(width * 2 / 5, 1)};
            const Rect area{glm::vec2(position) + shift - glm::vec2(size / 2), size};
            if (overlaps(area, view)) {
                auto oval = shadows_.find(width);
                if (oval == shadows_.end()) oval = shadows_.emplace(width, oval_image(size)).first;
                // All the shadows of a layer share a depth by width, and so one draw call.
                context.draw(
                    {.texture = &oval->second, .position = area.position, .color = shadow_color.faded(sprite.opacity)},
                    {std::min(layers::shadows, sprite.layer - 1), static_cast<float>(width), sprite.space});
            }
        }

        const auto* scale = any_scaled ? entity.find<Scale>() : nullptr;
        const float angle = any_turned ? angle_of(entity, context.alpha()) : 0;
        const glm::vec2 at = lifted(position) + shift;
        Quad quad = !scale && angle == 0 && is_plain(sprite)
                        ? plain_quad_of(sprite, at + sprite.offset)
                        : quad_of(sprite, at, scale ? glm::vec2(scale->factor) : glm::vec2(1), angle).value_or(Quad{});
        if (!(quad.size.x > 0 && quad.size.y > 0) || !overlaps(reach_of(quad), view)) return;
        if (any_blinking && blinked_out(entity.find<Blink>())) return;
        quad.color = sprite.opacity < 1 ? sprite.tint.faded(sprite.opacity) : sprite.tint;
        if (const auto* flash = any_flashing ? entity.find<Flash>() : nullptr) quad.flash = flash->color;
        if (any_shaded) quad.shading = shading_of(entity);
        quad.between_pixels = true;
        context.draw(quad, {sprite.layer, position.y + sprite.depth, sprite.space});
    });
}

} // namespace septet::pixel
