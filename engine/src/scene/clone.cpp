#include <septet/engine/saves/persistence.hpp>

#include "scene/family.hpp"
#include "scene/scene_parts.hpp"

#include <fmt/format.h>

#include <cstring>
#include <map>

namespace septet {

Entity& Scene::clone(Entity& original) {
    std::vector<Entity*> originals{&original};
    store_.family().each_descendant(original.slot(), [&](std::uint32_t child) {
        if (!store_.terminated(child)) originals.push_back(&store_.entity(child));
        return !store_.terminated(child);
    });
    std::map<EntityId, EntityId> copies;
    const ReadOptions into_copies{.entity = [&](const Value& reference) {
        const auto id = from_value<EntityId>(reference);
        return copies.contains(id) ? copies.at(id) : id;
    }};

    const auto copy_component = [&](detail::Pool& pool, Entity& from, Entity& to) {
        // A copy is not the map's object: if it were, taking a copied key would remove the real one for good.
        if (pool.type() == &detail::type_info<Origin>) return;
        const ComponentType* type = components_.find(pool);
        const bool plain = pool.layout().plain_bytes;
        if (plain) std::memcpy(store_.claim(pool, to.slot()), pool.address(from.slot()), pool.layout().size);
        if (type != nullptr) {
            // Also over plain bytes, so that references within the family come to mean the copies.
            type->set(to, type->write(type->get(from)), into_copies);
        } else if (!plain) {
            throw Error(fmt::format("{} cannot be cloned: its {} is neither plain bytes nor registered",
                                    store_.describe(from.slot()), pool.name()));
        }
        if ((pool.enabled(from.block()) & from.bit()) == 0) store_.enable(pool, to.slot(), false);
    };

    for (Entity* from : originals) {
        Entity& copy = store_.spawn(from->position, store_.group_of(from->slot()));
        copies[from->id()] = copy.id();
        copy.set_name(from->name());
    }
    Entity& root = *find(copies.at(original.id()));
    try {
        for (Entity* from : originals) {
            const std::span<detail::Pool* const> present = store_.pools_at(from->slot());
            for (detail::Pool* pool : std::vector(present.begin(), present.end())) {
                if ((pool->owned(from->block()) & from->bit()) != 0)
                    copy_component(*pool, *from, *find(copies.at(from->id())));
            }
        }
    } catch (...) {
        for (const auto& [from, copy] : copies) find(copy)->terminate();
        throw;
    }
    // Last, since a link takes each side's Orientation and Scale as they then are.
    detail::Transforms& transforms = store_.family().transforms();
    for (Entity* from : originals) {
        Entity& copy = *find(copies.at(from->id()));
        if (from->parent() == nullptr) continue;
        copy.set_parent(from == &original ? from->parent() : find(copies.at(from->parent()->id())));
        transforms.set_local(copy.slot(), transforms.local(from->slot()));
    }
    return root;
}

} // namespace septet
