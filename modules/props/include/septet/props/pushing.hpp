#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::props {

/// Someone with a body who pushes what it walks straight into.
struct Pusher {
    float delay = 0.25F; ///< Seconds of leaning before it counts.
    EntityId against{};  ///< What it leans on now.
    float leaned = 0;    ///< For how many seconds.

    void visit(IVisitor& v);
};

/// Event: someone has leaned on a solid entity for long enough. A block that has moved can be pushed again.
struct Pushed {
    EntityId pusher;
    EntityId thing;
    glm::vec2 direction; ///< In the ground's plane; in 2D along an axis.
};

/// A solid block that moves one step when it is `Pushed`, if there is room. On ice it slides on. It is for 2D.
struct Block {
    float step = 16;       ///< Pixels.
    float speed = 56;      ///< Pixels a second.
    glm::vec2 direction{}; ///< Zero at rest.
    glm::vec2 goal{};

    void visit(IVisitor& v);
};

/// Events: a block began to move, or came to rest.
struct BlockMoved {
    EntityId block;
};
struct BlockStopped {
    EntityId block;
};

/// Controller: reads Pusher and Intent, emits Pushed, and moves each Block.
class PushSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void controller(Scene& scene) override;
};

} // namespace septet::props
