#pragma once

#include <septet/engine/data/value.hpp>
#include <septet/engine/scene/system.hpp>

namespace septet {
class IVisitor;
}

namespace septet::rollback {

/// Scene component: lets the player turn back time. A rewind takes back the whole game, except the input, the save
/// folder and this component.
struct Rewind {
    static constexpr float max_seconds = 60;

    float seconds = 5; ///< How many seconds of the scene's past are kept, as one snapshot for each step.
    /// The game runs backwards while a player holds this input action. If it is empty, only a call of `rewind` rewinds.
    std::string action = "rewind";
    /// How many times faster than normal play the game runs backwards. It is rounded up to a whole number.
    float speed = 2;
    Value kept{}; ///< Any value that the game wants to keep through a rewind, such as the number of rewinds left.
    /// Set by the system: whether the last step ended by going back. Ask it in Render to show that time runs backwards.
    bool active = false;

    void visit(IVisitor& v);
};

/// Event: the game has just been rewound. Handlers run before the next Gather pass.
struct Rewound {
    float seconds = 0; ///< How far it went back.
};

/// At the end of this step, takes the game back to `seconds` before the step began, or as far as the past is kept.
/// Throws if the scene lacks `RewindBundle`.
void rewind(Scene& scene, float seconds);
/// How many seconds `rewind` can go back now.
float rewindable_seconds(const Scene& scene);
/// Makes the end of this step the earliest moment that `rewind` can reach, as at a checkpoint.
void forget_past(Scene& scene);

/// Records the scene's past, and rewinds while a player holds the action. Gather: reads Rewind and the input.
class RewindSystem final : public ISystem {
public:
    void gather(Scene& scene) override;
};

/// Lets the player rewind. It binds the action `rewind` to R and the left shoulder button, unless the game has already
/// bound that action.
class RewindBundle final : public SystemBundle {
public:
    void register_components(Scene& scene) override;
    void add_systems(Scene& scene) override;
};

} // namespace septet::rollback
