#pragma once

#include <septet/engine/math/color.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

#include <vector>

namespace septet::rigid {

/// A rope, chain or bridge: a row of at most 256 hinged rigid bodies that hangs from the entity and follows it. The
/// links are entities, which are spawned in the first step and removed with this component. Terminate a link to cut the
/// rope there.
struct Rope {
    static constexpr int max_links = 256;

    glm::vec2 end{0, 48};      ///< Where the far end starts, from the entity's position.
    bool tied = false;         ///< Whether the far end is fixed to the world.
    EntityId other{};          ///< An entity to which the far end is tied instead. It need not be a rigid body.
    float sag = 0;             ///< Pixels by which the middle at first hangs below the straight line.
    glm::vec2 link_size{6, 2}; ///< A link's length and thickness. Links are stretched to fit the rope.
    float link_mass = 2;       ///< The kilograms of each link.
    /// Makes the links planks, which carry characters and bodies and pass through walls. Otherwise only walls stop the
    /// links.
    bool walkable = false;
    Color color = Color::rgb(0xc8a165); ///< The colour of each link's `Fill`.
    /// If set, each link is made from this prefab, and gets no `Fill`. A link's position is its middle.
    std::string prefab{};

    /// Set by the system: the links, from this entity to the far end. Clear the list to lay the rope out anew.
    std::vector<EntityId> links{};

    void visit(IVisitor& v);
};

/// Marks a link of a `Rope`. `RopeSystem` adds it.
struct RopeLink {
    EntityId rope{}; ///< The entity that has the `Rope`.

    void visit(IVisitor& v);
};

/// Spawns and terminates the links of ropes. Throws for a rope with no length or too many links.
/// Gather: writes Rope.
class RopeSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

} // namespace septet::rigid
