#pragma once

#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/engine/space/default_measure.hpp>

namespace septet::props {

/// Makes the entity interactable: a `User` in reach can press `interact` to emit `Used` for it.
struct Usable {
    static constexpr Rect usual_area{{-8, -16}, {16, 16}};

    std::string prompt = "Use"; ///< The text that a genre's bundle shows over the entity.
    /// The box to reach, from the entity's position. In 3D it is x and z, and the default stands for the collider.
    Rect area = usual_area;
    bool through_walls = false; ///< Lets the entity be used across a wall or a solid, such as a shop's counter.

    void visit(IVisitor& v);
};

/// Lets the entity use things with the `interact` button of its `Intent`. It uses the nearest `Usable` that is within
/// reach, in front of it and not behind a wall.
struct User {
    static constexpr DefaultMeasure usual_reach{12, 1.25F};

    /// The greatest distance from the user's middle to the area of a `Usable`. In 3D the default is 1.25.
    float reach = usual_reach.unset();
    EntityId target{}; ///< Set by the system: the entity that `interact` would use now.

    void visit(IVisitor& v);
};

/// Event: a `User` has used a `Usable`. Emit it yourself to use something from afar.
struct Used {
    EntityId user;
    EntityId thing;

    void visit(IVisitor& v);
};

/// Finds what each user can use, and uses it on `interact`. An entity that is Carrying uses nothing.
/// Interact: reads Usable, Facing and Intent, writes User, and emits Used.
class UseSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::props
