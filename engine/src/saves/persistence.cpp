#include <septet/engine/saves/persistence.hpp>

#include "saves/world_memory.hpp"
#include "scene/entity_walk.hpp"

#include <fmt/format.h>

namespace septet {
namespace {

/// On an entity whose termination is no removal.
struct Abandoned {};

/// Scene component: the session's epoch when a map was last entered.
struct EnteredEpoch {
    std::optional<std::uint64_t> epoch;
};

bool speaks_for_session(Scene& scene) {
    const std::uint64_t now = scene.session<detail::WorldMemory>().epoch;
    return scene.singleton<EnteredEpoch>().epoch.value_or(now) == now;
}

std::vector<Entity*> entities_from(Scene& scene, std::optional<std::string_view> map) {
    std::vector<Entity*> entities;
    detail::each_living(scene, [&](Entity& entity) {
        if (entity.owns<Origin>() && (!map || entity.get<Origin>().map == *map)) entities.push_back(&entity);
    });
    return entities;
}

void note_removal(Entity& entity) {
    Scene& scene = entity.scene();
    if (!entity.owns<Origin>() || !entity.has<Persistent>() || !entity.get<Persistent>().removal) return;
    if (entity.owns<Abandoned>() || !speaks_for_session(scene)) return;
    const auto& origin = entity.get<Origin>();
    scene.session<detail::WorldMemory>().maps[origin.map][origin.object] = {.removed = true};
}

/// Those terminated in this frame have not been removed yet, and a save or a map change must not miss them.
void each_dying(Scene& scene, void (*fn)(Entity&)) {
    const detail::Store& store = detail::SceneParts::store_of(scene);
    for (std::uint32_t block = 0; block < store.block_count(); ++block) {
        for (detail::Word slots = store.block(block).dying; slots != 0; slots &= slots - 1) {
            fn(store.block(block).entities[detail::lowest(slots)]);
        }
    }
}

} // namespace

void abandon(Entity& entity) {
    std::vector<Entity*> left{&entity};
    while (!left.empty()) {
        Entity& next = *left.back();
        left.pop_back();
        if (next.terminated()) continue;
        next.set(Abandoned{});
        for (Entity* child = next.first_child(); child != nullptr; child = child->next_sibling()) left.push_back(child);
    }
    entity.terminate();
}

void detail::remember(Scene& scene, std::optional<std::string_view> map) {
    if (!speaks_for_session(scene)) return;
    each_dying(scene, note_removal);
    const WriteOptions by_origin{.entity = [&scene](EntityId id) {
        const Entity* target = scene.find(id);
        return target == nullptr || target->terminated() || !target->owns<Origin>() ? Value()
                                                                                    : to_value(target->get<Origin>());
    }};
    for (Entity* entity : entities_from(scene, map)) {
        const auto* persistent = entity->find<Persistent>();
        if (persistent == nullptr || (persistent->components.empty() && !persistent->position)) continue;
        WorldMemory::Object remembered;
        if (persistent->position) remembered.position = entity->position;
        for (const std::string& name : persistent->components) {
            const ComponentType& type = scene.components().at(name);
            if (type.storage() == Storage::transient)
                throw Error(fmt::format("Persistent: {} is transient, so it cannot be remembered", name));
            remembered.components[name] = type.owns(*entity) ? type.write(type.get(*entity), by_origin) : Value();
        }
        const auto& origin = entity->get<Origin>();
        scene.session<WorldMemory>().maps[origin.map][origin.object] = std::move(remembered);
    }
}

void check_map_memory(Scene& scene, std::string_view map) {
    const auto& memory = scene.session<detail::WorldMemory>();
    const auto remembered = memory.maps.find(map);
    const ReadOptions options{.file = memory.file, .entity = [](const Value& reference) {
                                  from_value<Origin>(reference);
                                  return EntityId();
                              }};
    for (const Entity* entity : entities_from(scene, map)) {
        const std::string& object = entity->get<Origin>().object;
        try {
            if (const auto* persistent = entity->find<Persistent>()) {
                for (const std::string& name : persistent->components) scene.components().at(name);
            }
            if (remembered == memory.maps.end() || !remembered->second.contains(object)) continue;
            for (const auto& [name, value] : remembered->second.at(object).components) {
                const ComponentType& type = scene.components().at(name);
                if (!value.is_null()) type.check(value, options);
            }
        } catch (const Error& error) {
            throw Error(fmt::format("{}: object {}: Persistent: {}", map, object, error.what()));
        }
    }
}

void enter_map(Scene& scene, std::string_view map) {
    check_map_memory(scene, map);
    each_dying(scene, note_removal);
    // From here the scene speaks for the session, which those that are still leaving it must not.
    each_dying(scene, [](Entity& entity) { entity.set(Abandoned{}); });
    const auto& memory = scene.session<detail::WorldMemory>();
    const auto remembered = memory.maps.find(map);

    std::map<std::pair<std::string_view, std::string_view>, EntityId> by_origin;
    std::vector<std::pair<Entity*, const detail::WorldMemory::Object*>> changed;
    for (Entity* entity : entities_from(scene, std::nullopt)) {
        const auto& origin = entity->get<Origin>();
        if (origin.map == map && remembered != memory.maps.end() && remembered->second.contains(origin.object)) {
            changed.emplace_back(entity, &remembered->second.at(origin.object));
            if (changed.back().second->removed) continue;
        }
        by_origin[{origin.map, origin.object}] = entity->id();
    }
    const ReadOptions options{.file = memory.file, .entity = [&](const Value& reference) {
                                  const auto origin = from_value<Origin>(reference);
                                  const auto found = by_origin.find({origin.map, origin.object});
                                  return found == by_origin.end() ? EntityId() : found->second;
                              }};

    scene.singleton<EnteredEpoch>().epoch = memory.epoch;
    for (const auto& [entity, object] : changed) {
        if (object->removed) abandon(*entity);
        if (object->position) entity->teleport(*object->position);
        for (const auto& [name, value] : object->components) {
            const ComponentType& type = scene.components().at(name);
            value.is_null() ? type.remove(*entity) : type.set(*entity, value, options);
        }
    }
}

void leave_map(Scene& scene, std::string_view map) {
    detail::remember(scene, map);
    for (Entity* entity : entities_from(scene, map)) abandon(*entity);
}

void PersistenceSystem::init(Scene& scene) {
    scene.on_loss<Persistent>([&scene](Entity& entity, Persistent&, Loss) {
        if (entity.terminated() && !detail::SceneParts::of(scene).closing) note_removal(entity);
    });
}

void Origin::visit(IVisitor& v) {
    v.field("map", map);
    v.field("object", object);
}

void Persistent::visit(IVisitor& v) {
    v.field("components", components);
    v.field("position", position);
    v.field("removal", removal);
}

void detail::WorldMemory::Object::visit(IVisitor& v) {
    if (removed || v.reading()) v.field("removed", removed);
    if (position || v.reading()) v.field("position", position);
    if (!components.empty() || v.reading()) v.field("components", components);
}

} // namespace septet
