#include <septet/engine/saves/scene_file.hpp>

#include <septet/engine/saves/persistence.hpp>
#include <septet/engine/scene/dump.hpp>

#include "data/file_error.hpp"
#include "scene/entity_walk.hpp"
#include "scene/renaming.hpp"

#include <unordered_map>

namespace septet {
namespace {

constexpr int scene_format_version = 2;
constexpr std::string_view scene_format_key = "septet_scene";

/// One of a dump's entities.
struct StoredEntity {
    std::uint64_t id = 0;
    std::string name;
    std::string prefab;
    glm::vec3 position{};
    std::optional<std::uint64_t> parent;
    std::optional<glm::vec3> local_position;
    std::optional<glm::vec3> local_scale;
    Value components = Value::Object{};
    std::vector<std::string> disabled;

    void visit(IVisitor& v) {
        v.field("id", id);
        v.field("name", name);
        v.field("prefab", prefab);
        v.field("position", position);
        v.field("parent", parent);
        v.field("local_position", local_position);
        v.field("local_scale", local_scale);
        v.field("components", components);
        v.field("disabled", disabled);
    }
};

/// Spawns beside what is there, so that a failure can be undone.
class SceneReader {
public:
    SceneReader(Scene& scene, std::string_view file) : scene_(scene), file_(file) {}

    void spawn(const Value::List& sources, std::int64_t format) {
        stored_.reserve(sources.size());
        spawned_.reserve(sources.size());
        for (const Value& source : sources) {
            StoredEntity& stored = stored_.emplace_back(from_value<StoredEntity>(source, {.file = file_}));
            detail::blaming(file_, source, [&] {
                detail::upgrade_components(scene_, stored.components, format);
                const bool plain = stored.prefab.empty();
                Entity& entity =
                    plain ? scene_.spawn(stored.position) : scene_.prefabs().reserve(stored.prefab, stored.position);
                spawned_.push_back(&entity);
                entity.set_name(stored.name);
                if (!by_stored_id_.emplace(stored.id, &entity).second)
                    throw Error(fmt::format("the id {} is used twice", stored.id));
            });
        }
        for (std::size_t i = 0; i < sources.size(); ++i) fill(*spawned_[i], stored_[i], sources[i]);
        // Last, since a link takes each side's Orientation and Scale as they then are.
        for (std::size_t i = 0; i < sources.size(); ++i) {
            if (const auto parent = stored_[i].parent)
                detail::blaming(file_, sources[i], [&] { spawned_[i]->set_parent(by_stored_id_.at(*parent)); });
            if (const auto position = stored_[i].local_position) spawned_[i]->set_local_position(*position);
            if (const auto scale = stored_[i].local_scale) spawned_[i]->set_local_scale(*scale);
        }
    }

    void undo() const {
        for (Entity* entity : spawned_) abandon(*entity);
    }

    /// Calls `fn(type, fields)` for each member of an object of components.
    template <class Fn> void each_component(const Value& components, Fn fn) const {
        for (const auto& member : *detail::blaming(file_, components, [&] { return &components.as_object(); })) {
            fn(*detail::blaming(file_, member.second, [&] { return &scene_.components().at(member.first); }),
               member.second);
        }
    }

    const ReadOptions& options() const { return options_; }

private:
    void fill(Entity& entity, const StoredEntity& stored, const Value& source) {
        each_component(stored.components,
                       [&](const ComponentType& type, const Value& fields) { type.set(entity, fields, options_); });
        detail::blaming(file_, source, [&] {
            for (const std::string& name : stored.disabled) {
                const std::string now = detail::renamed_component(scene_, name);
                if (!now.empty()) scene_.components().at(now).enable(entity, false);
            }
            if (stored.parent && !by_stored_id_.contains(*stored.parent)) throw Error("its parent is not in the file");
        });
    }

    Scene& scene_;
    std::string_view file_;
    std::vector<StoredEntity> stored_;
    std::vector<Entity*> spawned_;
    std::unordered_map<std::uint64_t, Entity*> by_stored_id_;
    ReadOptions options_{.file = file_, .entity = [this](const Value& reference) {
                             const auto found = by_stored_id_.find(reference.as_unsigned());
                             return found == by_stored_id_.end() ? EntityId() : found->second->id();
                         }};
};

} // namespace

Value write_scene(const Scene& scene) {
    Value dumped = dump(scene);
    Value data;
    data.set(scene_format_key, scene_format_version);
    for (const char* part : {"singletons", "entities"}) data.set(part, std::move(*dumped.find(part)));
    return data;
}

void read_scene(Scene& scene, const Value& data, std::string_view file) {
    detail::check_format_version(file, data, scene_format_key, scene_format_version, true);
    const std::int64_t format = data.at(scene_format_key).as_integer();
    Value singletons = detail::blaming(file, data, [&] { return data.at("singletons"); });
    detail::blaming(file, singletons, [&] { detail::upgrade_components(scene, singletons, format); });
    const Value::List& entities = *detail::blaming(file, data, [&] { return &data.at("entities").as_list(); });
    std::vector<Entity*> old;
    detail::each_living(scene, [&](Entity& entity) { old.push_back(&entity); });

    SceneReader reader(scene, file);
    try {
        reader.spawn(entities, format);
        Singletons trial;
        reader.each_component(singletons, [&](const ComponentType& type, const Value& fields) {
            type.read(fields, detail::blaming(file, fields, [&] { return type.get_in(trial); }), reader.options());
        });
    } catch (...) {
        reader.undo();
        throw;
    }
    for (Entity* entity : old) abandon(*entity);
    reader.each_component(singletons, [&](const ComponentType& type, const Value& fields) {
        type.read(fields, type.get_in(scene.singletons()), reader.options());
    });
}

} // namespace septet
