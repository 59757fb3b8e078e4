#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/entity.hpp>
#include <septet/engine/scene/prefabs.hpp>
#include <septet/pixel/sprite.hpp>

namespace septet::pixel {

/// Throws, with the nearest name, if the sheet has no such clip. An empty name is its first.
const Clip& required_clip(const Asset<Sheet>& sheet, std::string_view name);

/// Throws, with the nearest name, if the sheet has no such slice.
const Slice& required_slice(const Asset<Sheet>& sheet, std::string_view name);

/// How the sprite is drawn with its entity at `position`, but for its colours. Empty if there is nothing to draw.
std::optional<Quad> sprite_quad(const Entity& entity, const Sprite& sprite, glm::vec3 position);
/// The `Entity::local_position` of a child that stands where a point of the frame's canvas is drawn.
glm::vec2 local_point(const Entity& entity, const Sprite& sprite, glm::vec2 on_canvas);
/// Clockwise from its top left, before any flip.
std::array<glm::vec2, 4> corners_of(const Quad& quad);
/// Its own, or else its nearest ancestor's, unless that has a normal map for a sprite of its own. Null with none.
const Shading* shading_of(const Entity& entity);
/// `light`, `occluder`, `polygon` and `viewport`.
void add_picture_prefabs(Prefabs& prefabs);
/// Lets tools such as the inspector select sprites.
void offer_sprite_picker(Scene& scene);

/// Where a point of the world is drawn: z lifts it.
inline glm::vec2 lifted(glm::vec3 position) {
    return {position.x, position.y - position.z};
}

/// How an entity stands in a picture, for what turns and scales with it.
struct DrawnPose {
    DrawnPose(const Entity& entity, glm::vec3 at, float alpha)
        : position(lifted(at)), scale(scale_of(entity)), angle(angle_of(entity, alpha)) {}
    DrawnPose(const Entity& entity, const RenderContext& context)
        : DrawnPose(entity, context.position(entity), context.alpha()) {}

    glm::vec2 to_world(glm::vec2 local) const { return position + rotated(local * scale, angle); }

    glm::vec2 position;
    glm::vec2 scale;
    float angle;
};

/// The camera and each sprite are rounded to the window's pixels apart, so a sprite that keeps pace with the camera
/// would shiver by a pixel. This rounds such a sprite by its place on the screen instead of its place in the world.
class ScreenAnchor {
public:
    ScreenAnchor(const Scene& scene, const RenderContext& context);

    /// What to add to the drawn position of an entity in world space. It is at most about a pixel of the window.
    [[gnu::always_inline]] glm::vec2 shift(const Entity& entity) const {
        return view_motion_ == glm::vec2(0) ? glm::vec2(0) : shift_ * keeps_pace(entity);
    }

private:
    /// 1 on each axis along which the entity moves less on the screen than in the world, or else 0.
    glm::vec2 keeps_pace(const Entity& entity) const {
        const glm::vec2 motion = entity.position - entity.previous_position();
        return glm::lessThan(glm::abs(motion - view_motion_), glm::abs(motion));
    }

    glm::vec2 view_motion_;
    glm::vec2 shift_;
};

/// What can be seen of that space.
inline Rect visible_area(const RenderContext& context, Space space) {
    return space == Space::world ? context.view() : Rect{{0, 0}, glm::vec2(context.screen().size)};
}

} // namespace septet::pixel
