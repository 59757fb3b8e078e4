#include <septet/engine/shared/pose.hpp>

#include <septet/engine/data/visitor.hpp>

namespace septet {

void Scale::visit(IVisitor& v) {
    v.field("factor", factor);
}

void Facing::visit(IVisitor& v) {
    v.field("direction", direction);
}

void AnimationRequest::visit(IVisitor& v) {
    v.field("clip", clip);
    v.field("priority", priority);
}

} // namespace septet
