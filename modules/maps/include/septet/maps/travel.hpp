#pragma once

#include <septet/engine/draw/wipe.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/maps/load.hpp>

namespace septet::maps {

/// A door to another map, or a warp within the map. When a player walks into this entity's `Area`, all players travel.
/// Disable the component to lock the way.
struct Exit {
    /// Where it leads: a map's file, relative to the loaded map; a level of the same project or world; or
    /// `project.ldtk#Level`. If empty, the exit is a warp within the loaded map, which is not loaded again.
    std::string map{};
    /// The name of the object to arrive on. If empty, players arrive on the map's `player` objects, or else on its
    /// first `spawn`.
    std::string spawn{};

    void visit(IVisitor& v);
};

/// Makes the entity come along to other maps, as players and their children do. When the map changes, any other entity
/// is terminated if it came from the old map or has a `Body` or a `Collider`.
struct Traveller {};

/// Scene component: the screen transition between maps, and whether a level's edges lead to its neighbours.
struct TravelSettings {
    /// How long the screen takes to fade out, and again to fade in. Zero cuts. Walking into a neighbouring level only
    /// fades in.
    float fade_seconds = 0.25F;
    Color fade_color = colors::black; ///< The colour that covers the screen.
    bool neighbours = true;           ///< Whether walking over a level's edge leads into the level beside it.
    Wipe wipe = Wipe::fade;           ///< The shape of the transition.

    void visit(IVisitor& v);
};

/// Scene component: the change of map that is under way. `TravelSystem` writes it.
struct Transition {
    enum class Phase : std::uint8_t { none, leaving, arriving };

    Phase phase = Phase::none;           ///< `leaving` while the screen fades out, and `arriving` while it fades in.
    float cover = 0;                     ///< How far the screen has faded, from 0 to 1.
    Exit to{};                           ///< The destination.
    std::optional<glm::vec2> position{}; ///< Where the players will stand, if they are walking into a neighbour.

    void visit(IVisitor& v);
};

/// Event: the players have begun to travel, through an exit, by `travel` or over a level's edge. The old map is still
/// loaded.
struct TransitionStarted {
    Exit to;
    EntityId exit; ///< The exit that they took, or null.

    void visit(IVisitor& v);
};

/// Fades out, takes the players to `to`, and fades in. The players stand still while the screen fades out. Does nothing
/// if they are already leaving. Throws at once if there is no such map or spawn.
void travel(Scene& scene, const Exit& to);

/// Changes the map when a player enters an Exit, and emits TransitionStarted and MapLoaded.
/// Gather: stops the players while they leave. Interact: notices a player crossing into a neighbouring level.
/// Animate: reads TravelSettings, runs the Transition and changes the map. Render: draws the fade.
class TravelSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void interact(Scene& scene) override;
    void animate(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::maps
