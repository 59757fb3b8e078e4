#pragma once

#include <septet/engine/data/value.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::rollback {

/// Scene component: lets the player turn back time. A rewind takes back the whole game, but for the input, the save
/// folder and this component.
struct Rewind {
    static constexpr float max_seconds = 60;

    float seconds = 5;             ///< How much of the scene's past is kept. Each step of it is a snapshot.
    std::string action = "rewind"; ///< The game runs backwards while a player holds it. Empty leaves that to `rewind`.
    float speed = 2;               ///< Seconds that it then goes back in each second.
    Value kept{};                  ///< What the game wants to keep through a rewind, such as how much of it is left.

    void visit(IVisitor& v);
};

/// Event: the game has just gone back. Its handlers run before the next Gather.
struct Rewound {
    float seconds = 0;
};

/// Goes back at the end of this step, to `seconds` before it began, or as far as the past is kept.
void rewind(Scene& scene, float seconds);
/// How far `rewind` can go.
float rewindable_seconds(const Scene& scene);
/// Makes the end of this step the earliest moment that `rewind` can reach, as at a checkpoint.
void forget_past(Scene& scene);

/// Gather: reads Rewind and the input.
class RewindSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

/// Binds the action `rewind` to R and the left shoulder button, unless the game has bound it.
class RewindBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::rollback
