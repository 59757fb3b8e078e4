#pragma once

#include <septet/engine/scene/scene.hpp>
#include <septet/flow/presets.hpp>
#include <septet/motion/collider.hpp>
#include <septet/pixel/sprite.hpp>

// What the bundled prefabs share. Each throws for an argument that names something unknown, so that a map is refused
// when it loads.
namespace septet::topdown {

void add_character_prefabs(Scene& scene);
void add_prop_prefabs(Scene& scene);
void add_weapon_prefabs(Scene& scene);

/// Whether that is the scene's own view, as it is when a platformer's preset came first.
bool in_side_view(const Scene& scene);

/// Adds a prefab that also takes the argument `when`.
void add_prefab(Scene& scene, std::string_view name, std::function<bool(Entity&, const PrefabArgs&)> build);
void add_prefab(Scene& scene, std::string_view name, void (*build)(Entity&, const PrefabArgs&));

/// Gives the entity a sprite: that of its argument `sprite`, or else the game's for its prefab, or else that of `kind`.
pixel::Sprite& add_sprite(Entity& entity, const PrefabArgs& args, std::string_view kind);
/// The same for a thing with one picture, which keeps its tile if it is a tile object and the game has no other art.
void add_sprite_or_keep_tile(Entity& entity, const PrefabArgs& args, std::string_view kind);

/// The object's size, or `fallback` for a point.
glm::vec2 size_of(const PrefabArgs& args, glm::vec2 fallback = {16, 16});
/// A box of that size that stands on the entity.
inline Rect standing(glm::vec2 size) {
    return {size * glm::vec2(-0.5F, -1), size};
}

void make_solid(Entity& entity, glm::vec2 size, motion::Layers layer = motion::layer::props);
/// A solid that is walked round from the top. In side view it is walked past, and is drawn behind whoever does so.
void make_fixture(Entity& entity, glm::vec2 size);
/// A collider that touches nothing, by which a change of map knows to take the entity away.
void make_local(Entity& entity, motion::Layers layer);

} // namespace septet::topdown
