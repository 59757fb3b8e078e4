#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/scene/entity.hpp>
#include <septet/pixel/sheet.hpp>
#include <septet/survivors/rules.hpp>

// A game gives its own art by name. What it leaves out is built in.
namespace septet::survivors {

struct Look {
    Asset<pixel::Sheet> sheet{};
    std::string clip{};
};

/// The sheet `sprites/NAME.*`, or the clip NAME of `sprites/atlas.*` or of the built-in atlas. Failing those, the same
/// for `spare`. Throws if there is none, or a file is bad. It allocates only the first time.
const Look& find_look(const Scene& scene, std::string_view name, std::string_view spare = {});

/// By its `sprite`, which must be found, or else by its name.
const Look& look_of(const Scene& scene, std::string_view name, const EnemyKind& kind);
const Look& look_of(const Scene& scene, std::string_view name, const Weapon& weapon);
const Look& look_of(const Scene& scene, std::string_view name, const Upgrade& upgrade);

/// Gives the entity a `Sprite` and an `Animator` if it lacks them, and makes them show the look.
void set_sprite(Entity& entity, const Look& look);
/// Its first frame, on the screen.
void draw_icon(RenderContext& context, const Look& look, glm::vec2 center, float scale, int layer);

pixel::Sheet built_in_atlas();

/// So that a file can name the built-in atlas before anything has used it.
void add_built_in_art(Assets& assets);

} // namespace septet::survivors
