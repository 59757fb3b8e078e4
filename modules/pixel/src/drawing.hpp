#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/entity.hpp>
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
/// Lets tools such as the inspector select sprites.
void offer_sprite_picker(Scene& scene);

/// Where a point of the world is drawn: z lifts it.
inline glm::vec2 lifted(glm::vec3 position) {
    return {position.x, position.y - position.z};
}

/// The camera and each sprite are rounded to the window's pixels apart, so a sprite that keeps pace with the camera
/// would shiver by a pixel. This rounds such a sprite by its place on the screen instead of its place in the world.
class ScreenAnchor {
public:
    ScreenAnchor(const Scene& scene, const RenderContext& context);

    /// What to add to the drawn position of an entity in world space. It is at most about a pixel of the window.
    glm::vec2 shift(const Entity& entity) const {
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
