#include "placed.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

namespace septet::motion {

std::string describe(const Entity& entity) {
    const std::string_view name = entity.name().empty() ? entity.prefab() : entity.name();
    return name.empty() ? fmt::format("entity {}", entity.id().bits())
                        : fmt::format("entity {} \"{}\"", entity.id().bits(), name);
}

void refuse(const Entity& entity, const Collider& collider) {
    if (!is_finite(entity.position)) {
        throw Error(fmt::format("{}: the position ({}, {}) of a Collider is not finite", describe(entity),
                                entity.position.x, entity.position.y));
    }
    throw Error(fmt::format("{}: a Collider needs a finite size above zero and a finite offset, not a size of "
                            "({}, {}) at ({}, {})",
                            describe(entity), collider.size.x, collider.size.y, collider.offset.x, collider.offset.y));
}

} // namespace septet::motion
