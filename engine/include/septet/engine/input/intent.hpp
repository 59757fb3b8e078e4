#pragma once

#include <septet/engine/math/vectors.hpp>

namespace septet {

class IVisitor;

/// One thing that a character can be told to do.
struct Button {
    bool held = false;
    bool pressed = false;  ///< True for one step.
    bool released = false; ///< True for one step.

    /// For AI, once a step: works out `pressed` and `released` from the step before.
    void set(bool down) { *this = {down, down && !held, !down && held}; }
    void visit(IVisitor& v);
};

/// What an entity wants to do in this step. Input or AI writes it and controllers read it, so one controller serves
/// both.
struct Intent {
    glm::vec2 move{}; ///< At most 1 long; positive is right and down.
    glm::vec2 aim{};
    Button jump{};
    Button attack{};
    Button tool{};
    Button interact{};

    void visit(IVisitor& v);
};

/// The entity's `Intent` comes from this player's input.
struct Player {
    int index = 0;

    void visit(IVisitor& v);
};

} // namespace septet
