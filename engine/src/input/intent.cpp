#include <septet/engine/input/intent.hpp>

#include <septet/engine/data/visitor.hpp>
#include <septet/engine/input/recording.hpp>

namespace septet {

void Button::visit(IVisitor& v) {
    v.field("held", held);
    v.field("pressed", pressed);
    v.field("released", released);
}

void Intent::visit(IVisitor& v) {
    v.field("move", move);
    v.field("aim", aim);
    v.field("jump", jump);
    v.field("attack", attack);
    v.field("tool", tool);
    v.field("interact", interact);
}

void Player::visit(IVisitor& v) {
    v.field("index", index, {.min = 0, .max = max_players - 1});
}

} // namespace septet
