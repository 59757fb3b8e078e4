#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::props {

/// Lets a character push blocks and doors: `Pushed` is emitted when it keeps walking straight into a solid entity. The
/// character needs a body and an `Intent`.
struct Pusher {
    float delay = 0.25F; ///< The seconds of leaning that make a push.
    EntityId against{};  ///< Set by the system: the entity that the character leans on now.
    float leaned = 0;    ///< Set by the system: the seconds for which the character has leaned on it.

    void visit(IVisitor& v);
};

/// Event: a `Pusher` has leaned on a solid entity for its `delay`. It comes once for each lean, and again after a block
/// has moved.
struct Pushed {
    EntityId pusher;
    EntityId thing;
    glm::vec2 direction; ///< In the ground's plane. In 2D it is along an axis.
};

/// A push block for 2D puzzles: a solid that moves one `step` when it is `Pushed`, if there is room. On ice it slides
/// on.
struct Block {
    float step = 16;       ///< The pixels that one push moves the block.
    float speed = 56;      ///< Pixels a second.
    glm::vec2 direction{}; ///< Set by the system: the direction of the move, or zero at rest.
    glm::vec2 goal{};      ///< Set by the system: the position at which the move ends.

    void visit(IVisitor& v);
};

/// Event: a pushed `Block` has begun to move.
struct BlockMoved {
    EntityId block;
};
/// Event: a moving `Block` has come to rest.
struct BlockStopped {
    EntityId block;
};

/// Detects pushes, and moves each Block.
/// Controller: reads Intent, writes Pusher, Block and positions, and emits Pushed, BlockMoved and BlockStopped.
class PushSystem final : public ISystem {
public:
    void init(Scene& scene) override;
    void controller(Scene& scene) override;
};

} // namespace septet::props
