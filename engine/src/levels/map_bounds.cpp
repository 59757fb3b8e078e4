#include <septet/engine/levels/map_bounds.hpp>

#include <septet/engine/data/visitor.hpp>

namespace septet {

void MapBounds::visit(IVisitor& v) {
    v.field("map", map);
    v.field("room", room);
}

} // namespace septet
