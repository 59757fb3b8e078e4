#include "saves/world_memory.hpp"

#include "scene/renaming.hpp"

#include "saves/session_data.hpp"
#include "scene/entity_walk.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace septet::detail {
namespace {

/// On an entity whose termination is no removal.
struct Abandoned {};

/// A scene's copy of a persistent object.
struct Copy {
    Baseline baseline{};
    // As they were when the two last agreed, so that it shows which has changed since.
    Remembered own_changes{};
    Remembered in_memory{};
};

/// Scene component.
struct Copies {
    std::optional<std::uint64_t> epoch; ///< The memory's, when a map was last entered.
    std::unordered_map<EntityId, Copy> by_entity;
};

const Copies* copies_if_entered(const Scene& scene) {
    const auto* copies = static_cast<const Copies*>(scene.singletons().find(type_info<Copies>));
    return copies != nullptr && copies->epoch ? copies : nullptr;
}

std::vector<Entity*> entities_from(const Scene& scene, std::optional<std::string_view> map,
                                   std::span<Entity* const> except = {}) {
    const std::unordered_set<const Entity*> passed_over(except.begin(), except.end());
    std::vector<Entity*> entities;
    each_living(scene, [&](Entity& entity) {
        if (entity.owns<Origin>() && (!map || entity.get<Origin>().map == *map) && !passed_over.contains(&entity))
            entities.push_back(&entity);
    });
    return entities;
}

/// Those terminated in this frame have not been removed yet, and a save or a map change must not miss them.
void each_dying(const Scene& scene, FunctionRef<void(Entity&)> fn) {
    const Store& store = SceneParts::store_of(scene);
    for (std::uint32_t block = 0; block < store.block_count(); ++block) {
        for (Word slots = store.block(block).dying; slots != 0; slots &= slots - 1)
            fn(store.block(block).entities[lowest(slots)]);
    }
}

Remembered or_empty(const Remembered* remembered) {
    return remembered != nullptr ? *remembered : Remembered{};
}

} // namespace

bool WorldMemory::counts(const Scene& scene) const {
    const Copies* copies = copies_if_entered(scene);
    return copies == nullptr || copies->epoch == epoch_;
}

const Remembered* WorldMemory::find(const Origin& origin) const {
    const auto map = maps_.find(origin.map);
    if (map == maps_.end()) return nullptr;
    const auto object = map->second.find(origin.object);
    return object != map->second.end() ? &object->second : nullptr;
}

void WorldMemory::put(const Origin& origin, Remembered remembered) {
    auto& objects = maps_[origin.map];
    remembered.empty() ? static_cast<void>(objects.erase(origin.object))
                       : static_cast<void>(objects[origin.object] = std::move(remembered));
    if (objects.empty()) maps_.erase(origin.map);
}

void WorldMemory::note_end(Entity& entity) {
    Scene& scene = entity.scene();
    if (!entity.owns<Origin>()) return;
    scene.singleton<Copies>().by_entity.erase(entity.id());
    const auto* persistent = entity.find<Persistent>();
    if (persistent == nullptr || !persistent->removal || entity.owns<Abandoned>() || !counts(scene)) return;
    put(entity.get<Origin>(), {.prefab = std::string(entity.prefab()), .removed = true});
}

void WorldMemory::store(Entity& entity, Remembered changes) {
    const auto& origin = entity.get<Origin>();
    const auto& persistent = entity.get<Persistent>();
    Copy& copy = entity.scene().singleton<Copies>().by_entity[entity.id()];
    copy.own_changes = changes;
    if (const Remembered* old = find(origin)) {
        // What is remembered of another kind of object stays, in case the edit is taken back.
        if (is_same_kind(entity, *old) ? old->removed : changes.empty()) return;
        // Another scene's prefab may have more parts remembered than this one's.
        if (is_same_kind(entity, *old) && !persistent.position) changes.position = old->position;
        for (const auto& component : old->components) {
            if (is_same_kind(entity, *old) && std::ranges::count(persistent.components, component.first) == 0)
                changes.components.insert(component);
        }
    }
    put(origin, std::move(changes));
    copy.in_memory = or_empty(find(origin));
}

void WorldMemory::store(Scene& scene, std::optional<std::string_view> map, std::span<Entity* const> except) {
    if (!counts(scene)) return;
    each_dying(scene, [this](Entity& entity) { note_end(entity); });
    const WriteOptions options = references_.writing(&scene);
    for (Entity* entity : entities_from(scene, map, except)) {
        if (!entity->has<Persistent>()) continue;
        const Copy& copy = scene.singleton<Copies>().by_entity[entity->id()];
        Remembered changes = changes_of(*entity, copy.baseline, options);
        if (changes != copy.own_changes) store(*entity, std::move(changes));
    }
}

void WorldMemory::take_up(Scene& scene, std::span<Entity* const> entities) {
    for (Entity* entity : entities) {
        const Remembered* remembered = find(entity->get<Origin>());
        if (remembered != nullptr && remembered->removed && is_same_kind(*entity, *remembered)) abandon(*entity);
    }
    ObjectFinder objects(&scene, references_);
    const ReadOptions reading = objects.reading(file_);
    const WriteOptions writing = references_.writing(&scene);
    auto& copies = scene.singleton<Copies>().by_entity;
    for (Entity* entity : entities) {
        if (entity->terminated()) continue;
        const Remembered remembered = or_empty(find(entity->get<Origin>()));
        const auto copy = copies.find(entity->id());
        if (copy != copies.end()) revert(*entity, copy->second.own_changes, copy->second.baseline, writing, reading);
        apply(*entity, remembered, reading);
        // Storing it again drops the fields that the map now has by itself, as all that format 1 kept untouched.
        if (copy != copies.end() && entity->has<Persistent>())
            store(*entity, changes_of(*entity, copy->second.baseline, writing));
    }
}

void WorldMemory::bring_into_play(Scene& scene) {
    if (in_play_ == &scene) return;
    if (in_play_ != nullptr) {
        store(*in_play_, std::nullopt);
        release_references(*in_play_, [](const Entity&) { return true; });
    }
    in_play_ = &scene;
    if (copies_if_entered(scene) == nullptr) return;

    store(scene, std::nullopt);
    const auto& copies = scene.singleton<Copies>().by_entity;
    std::vector<Entity*> outdated = entities_from(scene, std::nullopt);
    std::erase_if(outdated, [&](const Entity* entity) {
        const auto copy = copies.find(entity->id());
        if (copy == copies.end()) return true;
        const Remembered remembered = or_empty(find(entity->get<Origin>()));
        return counts(scene) && !remembered.removed && remembered == copy->second.in_memory;
    });
    take_up(scene, outdated);
}

void WorldMemory::check(const Scene& scene, std::string_view map) {
    if (const auto objects = maps_.find(map); objects != maps_.end()) {
        for (auto& object : objects->second) apply_renames(scene, object.second.components);
    }
    ObjectFinder objects(nullptr, references_);
    const ReadOptions options = objects.reading(file_);
    for (const Entity* entity : entities_from(scene, map))
        check_remembered(*entity, find(entity->get<Origin>()), options);
}

void WorldMemory::enter(Scene& scene, std::string_view map, std::span<Entity* const> except) {
    check(scene, map);
    const std::vector<Entity*> arrived = entities_from(scene, map, except);
    auto& copies = scene.singleton<Copies>();
    const WriteOptions options = references_.writing(&scene);
    for (Entity* entity : arrived) {
        if (!entity->has<Persistent>() || copies.by_entity.contains(entity->id())) continue;
        Copy copy{baseline_of(*entity, options)};
        copy.own_changes = changes_of(*entity, copy.baseline, options);
        copies.by_entity.emplace(entity->id(), std::move(copy));
    }

    if (!counts(scene)) {
        // What has happened in it since the load is void: those that are leaving, and the changes to those that stay.
        each_dying(scene, [](Entity& entity) { entity.set(Abandoned{}); });
        for (Entity* entity : entities_from(scene, std::nullopt)) {
            const auto copy = copies.by_entity.find(entity->id());
            if (copy != copies.by_entity.end() && entity->has<Persistent>())
                copy->second.own_changes = changes_of(*entity, copy->second.baseline, options);
        }
    }
    bring_into_play(scene);
    copies.epoch = epoch_;
    if (std::ranges::count(scenes_, &scene) == 0) scenes_.push_back(&scene);
    each_dying(scene, [this](Entity& entity) { note_end(entity); });
    take_up(scene, arrived);
    bind_references(scene);
}

void WorldMemory::leave(Scene& scene, std::string_view map, std::span<Entity* const> except) {
    store(scene, map, except);
    const std::vector<Entity*> leaving = entities_from(scene, map, except);
    if (in_play_ == &scene) {
        const std::unordered_set<const Entity*> all(leaving.begin(), leaving.end());
        release_references(scene, [&](const Entity& entity) { return all.contains(&entity); });
    }
    for (Entity* entity : leaving) {
        scene.singleton<Copies>().by_entity.erase(entity->id());
        abandon(*entity);
    }
}

void WorldMemory::before_step(Scene& scene) {
    if (copies_if_entered(scene) == nullptr) return;
    WorldMemory& memory = of(scene);
    if (memory.in_play_ == &scene || !memory.counts(scene)) return;
    memory.bring_into_play(scene);
    memory.bind_references(scene);
}

void WorldMemory::before_end(Scene& scene) {
    if (copies_if_entered(scene) == nullptr) return;
    WorldMemory& memory = of(scene);
    std::erase(memory.scenes_, &scene);
    const bool was_in_play = memory.in_play_ == &scene;
    if (was_in_play) memory.in_play_ = nullptr;
    try {
        if (was_in_play) memory.release_references(scene, [](const Entity&) { return true; });
        memory.store(scene, std::nullopt);
    } catch (const std::exception& error) {
        scene.warn(std::string("the scene's map could not be remembered: ") + error.what());
    }
}

const WorldMemory::Maps& WorldMemory::up_to_date(Scene& saving) {
    for (Scene* scene : scenes_) store(*scene, std::nullopt);
    if (copies_if_entered(saving) == nullptr) store(saving, std::nullopt);
    return maps_;
}

void WorldMemory::replace(Maps maps, std::string file) {
    maps_ = std::move(maps);
    file_ = std::move(file);
    ++epoch_;
    scenes_.clear();
    in_play_ = nullptr;
    foreign_ids_.clear();
}

WriteOptions WorldMemory::writing_session(const Scene& saving) const {
    const Scene* scene = in_play_ != nullptr ? in_play_ : counts(saving) ? &saving : nullptr;
    return {.entity = [this, origin = references_.writing(scene).entity](EntityId id) {
        return foreign_ids_.contains(id) ? Value() : origin(id);
    }};
}

void WorldMemory::release_references(Scene& scene, FunctionRef<bool(const Entity&)> leaves) {
    std::set<EntityId> foreign;
    SessionData::of(scene).each_reference(scene, [&](EntityId& id) {
        const Origin* origin = foreign_ids_.contains(id) ? nullptr : references_.origin_of(&scene, id);
        if (origin == nullptr) {
            foreign.insert(id);
        } else if (const Entity* entity = scene.find(id); entity != nullptr && leaves(*entity)) {
            id = references_.placeholder_for(*origin);
        }
    });
    foreign_ids_ = std::move(foreign);
}

void WorldMemory::bind_references(Scene& scene) {
    ObjectFinder objects(&scene, references_);
    SessionData::of(scene).each_reference(scene, [&](EntityId& id) {
        const Origin* origin = references_.origin_of(nullptr, id);
        if (origin == nullptr) return;
        id = objects.find(*origin);
        foreign_ids_.erase(id);
    });
}

} // namespace septet::detail

void septet::abandon(Entity& entity) {
    std::vector<Entity*> left{&entity};
    while (!left.empty()) {
        Entity& next = *left.back();
        left.pop_back();
        if (next.terminated()) continue;
        next.set(detail::Abandoned{});
        for (Entity* child = next.first_child(); child != nullptr; child = child->next_sibling()) left.push_back(child);
    }
    entity.terminate();
}
