#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/pixel/sprite.hpp>

namespace septet::pixel {

/// Throws, with the nearest name, if the sheet has no such clip. An empty name is its first.
const Clip& required_clip(const Asset<Sheet>& sheet, std::string_view name);

/// How the sprite is drawn with its entity at `position`, but for its colours. Empty if there is nothing to draw.
std::optional<Quad> sprite_quad(const Entity& entity, const Sprite& sprite, glm::vec3 position);
/// Lets tools such as the inspector select sprites.
void offer_sprite_picker(Scene& scene);

/// Where a point of the world is drawn: z lifts it.
inline glm::vec2 lifted(glm::vec3 position) {
    return {position.x, position.y - position.z};
}

/// What can be seen of that space.
inline Rect visible_area(const RenderContext& context, Space space) {
    return space == Space::world ? context.view() : Rect{{0, 0}, glm::vec2(context.screen().size)};
}

} // namespace septet::pixel
