#pragma once

#include <septet/engine/math/color.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <vector>

namespace septet::rigid {

/// A row of hinged bodies that hangs from the entity's position: a rope, a chain or a bridge. The links are laid out in
/// the first step, and go when this component does. Terminate one to cut it there.
struct Rope {
    static constexpr int max_links = 256;

    glm::vec2 end{0, 48};      ///< Where its far end is at first, from the entity's position.
    bool tied = false;         ///< Whether that end is fixed to the world.
    EntityId other{};          ///< What that end is tied to instead: a rigid body, or any entity.
    float sag = 0;             ///< Pixels by which its middle at first hangs below the straight line.
    glm::vec2 link_size{6, 2}; ///< Along it and across it. Links are stretched to fit.
    float link_mass = 2;
    /// Whether its links carry characters and bodies, and pass through walls. If not, only walls stop them.
    bool walkable = false;
    Color color = Color::rgb(0xc8a165);
    /// If it is set, each link is made from it, and gets no `Fill`. A link's position is its middle.
    std::string prefab{};

    std::vector<EntityId> links{}; ///< From this entity to the far end. Clear it to lay them out anew.

    void visit(IVisitor& v);
};

/// On each link.
struct RopeLink {
    EntityId rope{};

    void visit(IVisitor& v);
};

/// Gather: writes Rope, and spawns and terminates links. Throws for a rope of no length or of too many links.
class RopeSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

} // namespace septet::rigid
