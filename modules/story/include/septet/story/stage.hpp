#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/routines/task.hpp>

// Staging. Each routine adds `StoryBundle`, starts when it is awaited, and throws then if a file or an actor is
// missing. To do several at once, use `septet::all`. With zero seconds a routine ends at once.
namespace septet::story {

inline constexpr float fade_seconds = 0.5F;
inline constexpr float entrance_seconds = 0.4F;

/// A character's still picture in a cutscene or a visual novel. The middle of the picture's bottom edge is at the
/// entity's position. `story::enter` spawns an entity with an `Actor`.
struct Actor {
    Asset<Texture> picture{};
    float opacity = 1;   ///< From 0, invisible, to 1.
    bool flip_x = false; ///< Mirrors the picture left to right.

    void visit(IVisitor& v);
};

/// Scene component: the backdrop, screen fade and camera of a cutscene or a visual novel. The staging routines, such as
/// `story::backdrop` and `story::pan`, write most of it.
struct Stage {
    /// Where backdrops and actors are drawn. `screen` ignores the camera, and so suits pictures shown over a map.
    Space space = Space::world;
    int layer = layers::effects + 500;          ///< The backdrop's draw layer. Actors are in the next layer up.
    Color listener_tint = Color::rgb(0xb4b0c8); ///< The tint of the other actors while one actor speaks.

    Asset<Texture> backdrop{};           ///< The background picture. Its top left corner is at (0, 0).
    Asset<Texture> old_backdrop{};       ///< State: the picture that `backdrop` is dissolving from.
    float backdrop_opacity = 1;          ///< State: how far that dissolve has come, from 0 to 1.
    Color curtain = colors::transparent; ///< The colour of `fade_out`, which covers all but dialogue and menus.
    glm::vec2 camera_center{};           ///< State: the world point that `pan` has moved the camera to.
    float camera_hold = 0; ///< State: at 0 the game's own camera decides the view, and at 1 `camera_center` does.

    void visit(IVisitor& v);
};

/// Dissolves to another backdrop. An empty path removes the backdrop.
Routine backdrop(Scene& scene, std::string_view file, float seconds = fade_seconds);

/// Spawns an entity named `actor`, with an `Actor`, and fades it in while it glides from `at + from` to `at`. Throws if
/// an entity already has that name.
Routine enter(Scene& scene, std::string_view actor, std::string_view file, glm::vec2 at, glm::vec2 from = {},
              float seconds = entrance_seconds);
/// Fades the actor out while it glides by the offset `by`, and then terminates it.
Routine leave(Scene& scene, std::string_view actor, glm::vec2 by = {}, float seconds = entrance_seconds);
/// Changes the actor's picture at once. Throws if the file or the actor is missing.
void pose(Scene& scene, std::string_view actor, std::string_view file);
/// Moves any named entity in a straight line, through walls. An entity with a `Facing` turns that way, and an entity
/// with an `AnimationRequest` plays `walk`. The move ends early if the entity is terminated.
Routine move(Scene& scene, std::string_view name, glm::vec2 to, float seconds = 1);

/// Takes the camera from whatever drives it, and moves the middle of the view to a world point, where it stays.
Routine pan(Scene& scene, glm::vec2 center, float seconds = 1);
/// Moves the camera back, and returns it to whatever drove it before `pan`.
Routine pan_back(Scene& scene, float seconds = 1);
/// Changes `Camera2D::zoom` to `factor`. Throws unless that is above zero.
Routine zoom(Scene& scene, float factor, float seconds = 1);

/// Fades the screen to a colour, which covers all but dialogue and menus until `fade_in`.
Routine fade_out(Scene& scene, float seconds = fade_seconds, Color color = colors::black);
Routine fade_in(Scene& scene, float seconds = fade_seconds);

} // namespace septet::story
