#pragma once

#include <septet/engine/draw/render_context.hpp>
#include <septet/feedback/art.hpp>
#include <septet/survivors/rules.hpp>

// Which of feedback's pictures each thing in the rules has.
namespace septet::survivors {

/// The game's picture of that name, or this genre's placeholder, or else the same for `spare`. Throws if there is none.
const feedback::Picture& picture_named(const Scene& scene, std::string_view name, std::string_view spare = {});

/// By its `sprite`, which must be found, or else by its name.
const feedback::Picture& picture_of(const Scene& scene, std::string_view name, const EnemyKind& kind);
const feedback::Picture& picture_of(const Scene& scene, std::string_view name, const Weapon& weapon);
const feedback::Picture& picture_of(const Scene& scene, std::string_view name, const Upgrade& upgrade);

/// Its first frame, on the screen.
void draw_icon(RenderContext& context, const feedback::Picture& picture, glm::vec2 center, float scale, int layer);

} // namespace septet::survivors
