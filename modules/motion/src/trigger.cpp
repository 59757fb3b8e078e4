#include <septet/motion/trigger.hpp>

#include "collider_index.hpp"
#include "swept.hpp"

#include <septet/engine/scene/scene.hpp>
#include <septet/motion/contacts.hpp>

#include <algorithm>

namespace septet::motion {
namespace {

/// Scene component: the entries that have had no exit yet. They are kept here, since either side may go.
struct OpenEntries {
    std::vector<Contact> open; ///< In the order of `Contacts`.
    std::vector<Contact> sorted;
    std::vector<Contact> now;
};

bool by_ids(const Contact& a, const Contact& b) {
    return a.entity != b.entity ? a.entity < b.entity : a.other < b.other;
}

void sort_into(std::vector<Contact>& sorted, const std::vector<Contact>& contacts) {
    sorted.clear();
    sorted.insert(sorted.end(), contacts.begin(), contacts.end());
    std::sort(sorted.begin(), sorted.end(), by_ids);
}

/// One that is spawned and flies into a trigger in its first step has not arrived there.
bool has_arrived(Scene& scene, const Contact& contact) {
    if (!scene.singleton<SceneColliders>().index().arrived(contact.other)) return false;
    if (scene.find<Collider>(contact.entity) == nullptr || scene.find<Collider>(contact.other) == nullptr) return true;
    const Swept other = Swept::of(region_of(*scene.find(contact.other)));
    return !other.fast() || overlap_at(Swept::of(region_of(*scene.find(contact.entity))), other, 0);
}

} // namespace

void TriggerSystem::interact(Scene& scene) {
    auto& entries = scene.singleton<OpenEntries>();
    entries.now.clear();
    if (scene.first<Trigger>() != nullptr) {
        for (const Contact& contact : scene.singleton<Contacts>().all()) {
            if (scene.find<Trigger>(contact.entity) != nullptr) entries.now.push_back(contact);
        }
    }
    if (entries.now == entries.open) return;
    const auto listed = [&](const Contact& contact) {
        return std::binary_search(entries.sorted.begin(), entries.sorted.end(), contact, by_ids);
    };

    sort_into(entries.sorted, entries.now);
    for (const Contact& contact : entries.open) {
        if (!listed(contact)) scene.emit(TriggerExited{contact.entity, contact.other});
    }

    sort_into(entries.sorted, entries.open);
    entries.open.clear();
    for (const Contact& contact : entries.now) {
        if (!listed(contact)) {
            const Trigger* trigger = scene.find<Trigger>(contact.entity);
            if (trigger == nullptr) continue; // spent by one who was nearer
            if (trigger->once) scene.find(contact.entity)->disable<Trigger>();
            scene.emit(TriggerEntered{contact.entity, contact.other, has_arrived(scene, contact)});
        }
        entries.open.push_back(contact);
    }
}

} // namespace septet::motion
