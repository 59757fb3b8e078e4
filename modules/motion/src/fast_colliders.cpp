#include "fast_colliders.hpp"

#include "swept.hpp"

#include <septet/motion/contacts.hpp>

namespace septet::motion {

void FastColliders::collect(Scene& scene) {
    regions_.clear();
    layers_ = layer::none;
    frame_ = scene.frame();
    scene.each_block<const Collider>([&](std::span<Entity> entities, std::span<const Collider> colliders) {
        const std::span<const glm::vec3> before = previous_positions(entities);
        for (std::size_t i = 0; i < entities.size(); ++i) {
            Entity& entity = entities[i];
            if (!is_fast(entity.position - before[i], colliders[i].bounds({}).size)) [[likely]]
                continue;
            const Region region = region_of(entity);
            if (entity.terminated() || !Swept::of(region).fast()) continue;
            regions_.add(region, colliders[i].layer);
            layers_ |= colliders[i].layer;
        }
    });
}

void FastColliders::add_passes(Scene& scene, const ColliderIndex& index, std::vector<Bump>& bumps) {
    if (regions_.empty()) return;
    scene.each<const Collider>([&](Entity& entity, const Collider& collider) {
        if (collider.mask == layer::none || entity.terminated() || bumps.size() > Contacts::max_contacts) return;
        if ((collider.mask & layers_) == 0 && entity.position == entity.previous_position()) return;
        const Region region = region_of(entity);
        const Swept self = Swept::of(region);
        const auto consider = [&](EntityId id, const Swept& other) {
            const std::uint32_t slot = entity.id().slot();
            if (id == entity.id() || index.at(slot).meets(index.at(id.slot()))) return;
            const std::optional<float> when = first_touch(self, other);
            // A pair that began the step together had its contact in the last one, unless it has only just arrived.
            if (when && (*when > 0 || index.arrived(id) || index.arrived(entity.id()))) {
                bumps.push_back({slot, id.slot(), when});
            }
        };
        const Rect bounds = swept_bounds(region);
        for (const Region& other : regions_.around(bounds, collider.mask)) {
            consider(other.entity->id(), Swept::of(other));
        }
        if (!self.fast()) return;
        index.each(bounds.grown(glm::vec2(short_move)), collider.mask, [&](const Placed& placed) {
            if (const Swept other = Swept::of(region_of(*placed.entity)); !other.fast()) consider(placed.id, other);
        });
    });
}

std::span<const Region> FastColliders::around(const Scene& scene, const Rect& area, Layers mask) {
    return frame_ == scene.frame() ? regions_.around(area, mask) : std::span<const Region>();
}

} // namespace septet::motion
