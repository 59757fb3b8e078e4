#include <septet/engine/saves/persistence.hpp>

#include "saves/world_memory.hpp"
#include "scene/scene_parts.hpp"

namespace septet {

void Origin::visit(IVisitor& v) {
    v.field("map", map);
    v.field("object", object);
}

void Persistent::visit(IVisitor& v) {
    v.field("components", components);
    v.field("position", position);
    v.field("removal", removal);
    v.field("whole", whole);
}

void check_map_memory(Scene& scene, std::string_view map) {
    detail::WorldMemory::of(scene).check(scene, map);
}

void enter_map(Scene& scene, std::string_view map, std::span<Entity* const> except) {
    detail::WorldMemory::of(scene).enter(scene, map, except);
}

void leave_map(Scene& scene, std::string_view map, std::span<Entity* const> except) {
    detail::WorldMemory::of(scene).leave(scene, map, except);
}

void PersistenceSystem::init(Scene& scene) {
    scene.on_loss<Persistent>([&scene](Entity& entity, Persistent&, Loss) {
        if (entity.terminated() && !detail::SceneParts::of(scene).closing)
            detail::WorldMemory::of(scene).note_end(entity);
    });
}

} // namespace septet
