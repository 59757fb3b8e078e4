#include <septet/combat/spawner.hpp>

#include <septet/engine/scene/scene.hpp>
#include <septet/engine/space/space.hpp>

#include "countdown.hpp"

namespace septet::combat {

void Spawner::visit(IVisitor& v) {
    v.field("prefab", prefab);
    v.field("arguments", arguments);
    v.field("interval", interval, {.min = 0});
    v.field("max_alive", max_alive, {.min = 0});
    v.field("left", left, {.min = 0});
    v.field("area", area);
    v.field("wait", wait);
    v.field("alive", alive);
}

void SpawnerSystem::lifespan(Scene& scene) {
    scene.each<Spawner>([&](Entity& entity, Spawner& spawner) {
        if (entity.terminated()) return;
        const auto gone = std::erase_if(spawner.alive, [&](EntityId id) {
            const Entity* spawned = scene.find(id);
            return spawned == nullptr || spawned->terminated();
        });
        if (spawner.left && *spawner.left <= 0) {
            if (gone > 0 && spawner.alive.empty()) scene.emit(SpawnerCleared{entity.id()});
            return;
        }
        if (std::ssize(spawner.alive) >= spawner.max_alive || !count_down(spawner.wait, scene.dt())) return;

        spawner.wait = spawner.interval;
        const glm::vec2 offset{scene.random().real(), scene.random().real()};
        const glm::vec3 place =
            entity.position + space_of(scene).from_ground(spawner.area.position + spawner.area.size * offset);
        const Entity* spawned = scene.spawn_prefab(
            spawner.prefab, place, spawner.arguments.is_null() ? Value::Object{} : spawner.arguments.as_object());
        if (spawned == nullptr) return;
        if (spawner.left) --*spawner.left;
        spawner.alive.push_back(spawned->id());
        scene.emit(Spawned{entity.id(), spawned->id()});
    });
}

} // namespace septet::combat
