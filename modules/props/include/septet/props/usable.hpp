#pragma once

#include <septet/engine/math/geometry.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>
#include <septet/engine/space/default_measure.hpp>

namespace septet::props {

/// Something that the `interact` button works on.
struct Usable {
    static constexpr Rect usual_area{{-8, -16}, {16, 16}};

    std::string prompt = "Use"; ///< What a genre's bundle shows over it.
    Rect area = usual_area;     ///< From the entity's position. In 3D it is x and z, and by default its collider.
    bool through_walls = false; ///< It can be used across a wall or a solid, such as a shop's counter.

    void visit(IVisitor& v);
};

/// Someone who uses things: the nearest `Usable` within reach that is not behind its back or a wall.
struct User {
    static constexpr DefaultMeasure usual_reach{12, 1.25F};

    float reach = usual_reach.unset(); ///< From its middle to the thing's area.
    EntityId target{};                 ///< What it would use now.

    void visit(IVisitor& v);
};

/// Event. Emit it yourself to use something from afar.
struct Used {
    EntityId user;
    EntityId thing;

    void visit(IVisitor& v);
};

/// Interact: reads Usable, Facing and Intent, writes User, and emits Used. Hands that are Carrying use nothing.
class UseSystem final : public ISystem {
public:
    void interact(Scene& scene) override;
};

} // namespace septet::props
