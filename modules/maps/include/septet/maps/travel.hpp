#pragma once

#include <septet/engine/draw/wipe.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/maps/load.hpp>

namespace septet::maps {

/// A player who walks into this entity's `Area` travels, and takes the others along. Disable it to lock the way.
struct Exit {
    /// A map's file, relative to the loaded map; a level of the same project or world; or `project.ldtk#Level`.
    /// Empty is a warp within the loaded map, which is not loaded again.
    std::string map{};
    std::string spawn{}; ///< As in `Entrance`.

    void visit(IVisitor& v);
};

/// The entity comes along to other maps, as players and their children do. Whatever else came from the map, or has a
/// `Body` or a `Collider`, is terminated when the map changes.
struct Traveller {};

/// Scene component: how travel looks.
struct TravelSettings {
    float fade_seconds = 0.25F; ///< Out, and as long again in. Zero is a cut.
    Color fade_color = colors::black;
    bool neighbours = true; ///< Whether walking over a level's edge leads into the level beside it.
    Wipe wipe = Wipe::fade;

    void visit(IVisitor& v);
};

/// Scene component: the journey under way.
struct Transition {
    enum class Phase : std::uint8_t { none, leaving, arriving };

    Phase phase = Phase::none;
    float cover = 0; ///< How far the screen has faded, from 0 to 1.
    Exit to{};
    std::optional<glm::vec2> position{}; ///< Where the players will stand, if they are walking into a neighbour.

    void visit(IVisitor& v);
};

/// Event: the players have set out, by an exit, by `travel` or over a level's edge. The old map is still loaded.
struct TransitionStarted {
    Exit to;
    EntityId exit; ///< Null unless they took one.

    void visit(IVisitor& v);
};

/// Fades out, takes the players there and fades in. They stand still while it fades out. Does nothing if they are
/// already leaving. Throws at once if there is no such map or spawn.
void travel(Scene& scene, const Exit& to);

/// Starts a Transition when a player enters an Exit, or in Interact crosses into a neighbouring level.
/// Gather: clears players' Intent while they leave. Animate: runs the Transition and changes the map. Render: the fade.
class TravelSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void gather(Scene& scene) override;
    void interact(Scene& scene) override;
    void animate(Scene& scene) override;
    void render(const Scene& scene, RenderContext& context) override;
};

} // namespace septet::maps
