#include <septet/engine/core/hierarchy.hpp>

#include "scene/family.hpp"
#include "scene/scene_parts.hpp"

namespace septet {

void Inherit::visit(IVisitor& v) {
    v.field("position", position);
    v.field("orientation", orientation);
    v.field("scale", scale);
}

void update_hierarchy(Scene& scene) {
    detail::Store& store = detail::SceneParts::store_of(scene);
    store.check_not_frozen();
    store.family().transforms().follow_parents();
}

void HierarchySystem::gather(Scene& scene) {
    detail::SceneParts::store_of(scene).family().transforms().note_rotations();
}

void HierarchySystem::interact(Scene& scene) {
    update_hierarchy(scene);
}

void HierarchySystem::animate(Scene& scene) {
    update_hierarchy(scene);
}

} // namespace septet
