#include <septet/engine/scene/dump.hpp>

#include <septet/engine/core/pose.hpp>

#include "saves/session_data.hpp"
#include "scene/entity_walk.hpp"
#include "scene/transforms.hpp"

namespace septet {
namespace {

Value dump_entity(Entity& entity, std::span<const ComponentType* const> types) {
    Value::Object components;
    Value::List disabled;
    for (const ComponentType* type : types) {
        if (!type->owns(entity)) continue;
        components.emplace_back(type->name(), type->write(type->get(entity)));
        if (!type->has(entity)) disabled.emplace_back(type->name());
    }
    Value dumped;
    dumped.set("id", to_value(entity.id()));
    dumped.set("name", entity.name());
    dumped.set("prefab", entity.prefab());
    dumped.set("position", to_value(entity.position));
    if (const Entity* parent = entity.parent()) {
        dumped.set("parent", to_value(parent->id()));
        // The world's terms do not tell these then.
        if (glm::any(detail::collapsed_axes(scale_of(*parent)))) {
            dumped.set("local_position", to_value(entity.local_position()));
            dumped.set("local_scale", to_value(entity.local_scale()));
        }
    }
    dumped.set("components", std::move(components));
    if (!disabled.empty()) dumped.set("disabled", std::move(disabled));
    return dumped;
}

} // namespace

Value dump(const Scene& scene) {
    std::vector<const ComponentType*> types;
    Value::Object singletons;
    for (const ComponentType* type : scene.components().all()) {
        if (type->storage() == Storage::transient) continue;
        types.push_back(type);
        if (const void* value = type->find_in(scene.singletons()))
            singletons.emplace_back(type->name(), type->write(value));
    }
    Value::List entities;
    detail::each_living(scene, [&](Entity& entity) { entities.push_back(dump_entity(entity, types)); });

    Value dumped;
    dumped.set("frame", scene.frame());
    dumped.set("random", to_value(const_cast<Scene&>(scene).random()));
    dumped.set("singletons", std::move(singletons));
    const auto session = detail::SessionData::of(scene).write(scene, {}).values;
    dumped.set("session", Value::Object(session.begin(), session.end()));
    dumped.set("entities", std::move(entities));
    return dumped;
}

} // namespace septet
