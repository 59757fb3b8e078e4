#include <septet/motion/contacts.hpp>

#include "contact_search.hpp"

namespace septet::motion {

std::span<const Contact> Contacts::of(EntityId entity) const {
    if (entity.slot() >= runs_.size()) return {};
    // The run may be left from an earlier step, or from an earlier entity in that slot.
    const Run run = runs_[entity.slot()];
    if (run.first >= records_.size() || records_[run.first].entity != entity) return {};
    return all().subspan(run.first, run.count);
}

void ContactSystem::init(Scene& scene) {
    scene.on<Teleported>([&scene](const Teleported& event) {
        auto& colliders = scene.singleton<SceneColliders>();
        colliders.index().teleported(event.entity);
        colliders.invalidate();
    });
}

void ContactSystem::gather(Scene& scene) {
    scene.singleton<SceneColliders>().invalidate();
}

void ContactSystem::interact(Scene& scene) {
    auto& contacts = scene.singleton<Contacts>();
    auto& colliders = scene.singleton<SceneColliders>();
    auto& search = scene.singleton<ContactSearch>();
    contacts.records_.clear();

    colliders.invalidate();
    const ColliderIndex& index = SceneColliders::of(scene);
    colliders.index().end_round();
    make_room(contacts.records_, search.run(scene, index));
    make_room(contacts.runs_, index.slots());
    search.each(executor_of(scene), [&](const Noticer& noticer, std::uint32_t first) {
        contacts.runs_[noticer.id.slot()] = {first, noticer.count};
        for (const EntityId other : std::span(noticer.others, noticer.count)) {
            contacts.records_[first++] = {noticer.id, other};
        }
    });
}

void ContactSystem::lifespan(Scene& scene) {
    scene.singleton<SceneColliders>().invalidate();
}

} // namespace septet::motion
