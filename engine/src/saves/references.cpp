#include "saves/references.hpp"

#include "scene/entity_walk.hpp"
#include <septet/engine/base/hash.hpp>

namespace septet::detail {

EntityId References::placeholder_for(const Origin& origin) {
    // FNV-1a, so that the id does not depend on which was asked for first. No entity has an even generation.
    const std::uint64_t hash = stable_hash(origin.map + '\n' + origin.object);
    const auto id = EntityId::from_bits(hash & ~(std::uint64_t{1} << 32U));
    placeholders_.try_emplace(id, origin);
    return id;
}

const Origin* References::origin_of(const Scene* scene, EntityId id) const {
    if (const auto found = placeholders_.find(id); found != placeholders_.end()) return &found->second;
    const Entity* entity = scene != nullptr ? scene->find(id) : nullptr;
    return entity == nullptr || entity->terminated() || !entity->owns<Origin>() ? nullptr : &entity->get<Origin>();
}

WriteOptions References::writing(const Scene* scene) const {
    return {.entity = [this, scene](EntityId id) {
        const Origin* origin = origin_of(scene, id);
        return origin != nullptr ? to_value(*origin) : Value();
    }};
}

EntityId ObjectFinder::find(const Origin& origin) {
    if (!objects_) {
        objects_.emplace();
        const auto note = [this](const Entity& entity) {
            if (entity.owns<Origin>())
                (*objects_)[{entity.get<Origin>().map, entity.get<Origin>().object}] = entity.id();
        };
        if (scene_ != nullptr) each_living(*scene_, note);
    }
    const auto found = objects_->find({origin.map, origin.object});
    return found != objects_->end() ? found->second : references_.placeholder_for(origin);
}

ReadOptions ObjectFinder::reading(std::string_view file) {
    return {.file = file, .entity = [this](const Value& reference) { return find(from_value<Origin>(reference)); }};
}

} // namespace septet::detail
