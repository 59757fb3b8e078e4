#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/draw/render_context.hpp>
#include <septet/engine/routines/task.hpp>

// Staging. Each routine adds `StoryBundle`, starts when it is awaited, and throws then if a file or an actor is
// missing. To do several at once, use `septet::all`. With zero seconds it takes no step.
namespace septet::story {

inline constexpr float fade_seconds = 0.5F;
inline constexpr float entrance_seconds = 0.4F;

/// A picture whose feet are at its entity's position.
struct Actor {
    Asset<Texture> picture{};
    float opacity = 1;
    bool flip_x = false;

    void visit(IVisitor& v);
};

/// Scene component: what is staged besides the actors.
struct Stage {
    /// Where backdrops and actors are drawn. `screen` suits pictures shown over a map, and ignores the camera.
    Space space = Space::world;
    int layer = layers::effects + 500;          ///< Of the backdrop; actors are in the next one up.
    Color listener_tint = Color::rgb(0xb4b0c8); ///< Of the other actors while one of them speaks.

    Asset<Texture> backdrop{}; ///< Its top left corner is at (0, 0).
    Asset<Texture> old_backdrop{};
    float backdrop_opacity = 1;
    Color curtain = colors::transparent; ///< Covers all but dialogue and menus.
    glm::vec2 camera_center{};
    float camera_hold = 0; ///< From 0, where the game's own camera decides, to 1, where `camera_center` does.

    void visit(IVisitor& v);
};

/// Dissolves to another backdrop, or with an empty path to none.
Routine backdrop(Scene& scene, std::string_view file, float seconds = fade_seconds);

/// Fades in a new entity of that name, with an `Actor`, gliding from `at + from`. Throws if that actor is on stage.
Routine enter(Scene& scene, std::string_view actor, std::string_view file, glm::vec2 at, glm::vec2 from = {},
              float seconds = entrance_seconds);
/// Fades it out while it glides by `by`, and terminates it.
Routine leave(Scene& scene, std::string_view actor, glm::vec2 by = {}, float seconds = entrance_seconds);
/// Changes its picture at once. Throws if the file or the actor is missing.
void pose(Scene& scene, std::string_view actor, std::string_view file);
/// Moves any named entity in a straight line, through walls. One with `Facing` turns that way, and one with
/// `AnimationRequest` asks for `walk`. It ends early if the entity goes.
Routine move(Scene& scene, std::string_view name, glm::vec2 to, float seconds = 1);

/// Takes the camera from whatever drives it, and moves its middle to a point of the world, where it stays.
Routine pan(Scene& scene, glm::vec2 center, float seconds = 1);
/// Gives the camera back.
Routine pan_back(Scene& scene, float seconds = 1);
Routine zoom(Scene& scene, float factor, float seconds = 1);

Routine fade_out(Scene& scene, float seconds = fade_seconds, Color color = colors::black);
Routine fade_in(Scene& scene, float seconds = fade_seconds);

} // namespace septet::story
