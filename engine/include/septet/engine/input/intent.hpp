#pragma once

#include <septet/engine/math/vectors.hpp>

namespace septet {

class IVisitor;

/// The state of one action in an `Intent`, such as jump.
struct Button {
    bool held = false;     ///< True while the action is down.
    bool pressed = false;  ///< True in the step in which the action went down.
    bool released = false; ///< True in the step in which the action came up.

    /// For AI, once a step: works out `pressed` and `released` from the step before.
    void set(bool down) { *this = {down, down && !held, !down && held}; }
    void visit(IVisitor& v);
};

/// What an entity wants to do in this step. A player's input or AI writes it and controllers read it, so one controller
/// serves both.
struct Intent {
    glm::vec2 move{};  ///< The direction to move in, at most 1 long; positive is right and down.
    glm::vec2 aim{};   ///< The direction to aim in, or zero; positive is right and down.
    Button jump{};     ///< The action `jump`.
    Button attack{};   ///< The action `attack`.
    Button tool{};     ///< The action `tool`: use the selected tool or item.
    Button interact{}; ///< The action `interact`: talk, open or pick up.

    void visit(IVisitor& v);
};

/// Marks the entity as controlled by a player, whose input fills the entity's `Intent`.
struct Player {
    int index = 0; ///< Which player, counted from 0.

    void visit(IVisitor& v);
};

} // namespace septet
