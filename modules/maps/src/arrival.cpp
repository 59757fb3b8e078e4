#include "arrival.hpp"

#include "objects.hpp"
#include "placeholder.hpp"
#include "scenery.hpp"
#include "terrain.hpp"

#include <septet/engine/input/intent.hpp>
#include <septet/engine/levels/map_bounds.hpp>
#include <septet/engine/saves/persistence.hpp>
#include <septet/engine/view/camera2d.hpp>
#include <septet/maps/areas.hpp>
#include <septet/motion/body.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace septet::maps {
namespace {

bool travels(const Entity& entity) {
    for (const Entity* link = &entity; link != nullptr; link = link->parent()) {
        if (link->owns<Player>() || link->owns<Traveller>()) return true;
    }
    return false;
}

/// The living entities that own a `T`, with those that the last load carried or spawned.
template <class T> std::vector<Entity*> living(Scene& scene) {
    std::vector<Entity*> found;
    std::set<EntityId> seen;
    const auto add = [&](Entity* entity) {
        if (entity == nullptr || entity->terminated() || !entity->owns<T>()) return;
        if (seen.insert(entity->id()).second) found.push_back(entity);
    };
    scene.each<const T>([&](Entity& entity, const T&) { add(&entity); });
    for (const EntityId id : scene.singleton<MapState>().carried) add(scene.find(id));
    return found;
}

std::vector<Neighbour> neighbours_of(const Destination& here) {
    std::vector<Neighbour> found;
    const LevelEntry& own = here.entry();
    for (const LevelEntry& other : here.file->levels) {
        if (&other == &own || own.place.empty() || other.world != own.world || other.depth != own.depth) continue;
        if (!overlaps(own.place.grown(glm::vec2(1)), other.place)) continue;
        found.push_back({other.name, other.place.moved(-own.place.position)});
    }
    return found;
}

struct StartingPoint {
    glm::vec3 position{};
    const Object* object = nullptr;

    static StartingPoint on(const Object& object) { return {{object.position, object.z}, &object}; }
};

/// Where the players stand, by turns. It fills in the spawn that it falls back on. None leaves them where they are.
std::vector<StartingPoint> starting_points(const Level& level, Arrival& arrival) {
    if (arrival.stay) return {};
    if (arrival.position) return {StartingPoint{*arrival.position}};
    if (!arrival.spawn.empty()) return {StartingPoint::on(spawn_in(level, arrival.spawn))};
    std::vector<StartingPoint> points;
    for (const Object& object : level.objects) {
        if (plain_class(object.type) == "player") points.push_back(StartingPoint::on(object));
    }
    const Object* spawn = level.first_of_type("spawn");
    if (!points.empty() || spawn == nullptr) return points;
    arrival.spawn = spawn->name.empty() ? spawn->id : spawn->name;
    return {StartingPoint::on(*spawn)};
}

void place_players(Scene& scene, std::span<Entity* const> players, std::span<const StartingPoint> points,
                   bool keep_speed) {
    for (std::size_t i = 0; i < players.size() && !points.empty(); ++i) {
        const auto& [position, object] = points[i % points.size()];
        players[i]->teleport(position);
        if (object != nullptr && object->receive) object->receive(*players[i]);
        if (players[i]->owns<motion::Body>() && !keep_speed) players[i]->get<motion::Body>().velocity = {};
    }
    if (!points.empty()) {
        for (Entity* other : living<Traveller>(scene)) {
            if (other->parent() == nullptr && !other->owns<Player>()) other->teleport(points.front().position);
        }
    }
    scene.singleton<Camera2D>().cut = true;
    scene.singleton<MapState>().cut = true;
}

void note_whereabouts(Scene& scene, const Arrival& arrival) {
    const Destination& here = loaded_level(scene);
    scene.session<Whereabouts>() = {here.file->path, here.entry().name, arrival.spawn, arrival.position,
                                    arrival.position ? arrival.position->z : 0};
}

/// One change of level. Prefabs see the new level's scene components as they run; if one throws, the old come back.
class LevelChange {
public:
    LevelChange(Scene& scene, Destination to, Arrival arrival)
        : scene_(scene),
          state_(scene.singleton<MapState>()),
          level_(to.level()),
          arrival_(std::move(arrival)),
          points_(starting_points(level_, arrival_)),
          players_(living_players(scene)),
          carried_(living<Traveller>(scene)),
          destination_(std::move(to)),
          tilemap_(tilemap_for_play(level_)),
          grid_(terrain_of(level_, tilemap_)),
          bounds_{.map = level_.bounds} {
        add_placeholders(tilemap_, level_, grid_, scene.assets());
        loaded_ = {level_.name, level_.properties, level_.background, {}, neighbours_of(destination_)};
        for (Entity* player : players_) {
            if (!player->owns<Traveller>()) carried_.push_back(player);
        }
        for (Entity* entity : carried_) {
            if (entity->owns<Origin>() && entity->get<Origin>().map == level_.name)
                returning_.emplace(entity->get<Origin>().object, entity);
        }
    }

    void run() {
        const MapSettings settings = settings_of(scene_, level_);
        exchange();
        const MapSettings old_settings = apply_settings(scene_, state_.undo);
        state_.undo = apply_settings(scene_, settings);
        try {
            reserve_objects();
            build_objects();
            check_map_memory(scene_, level_.name);
            hand_over();
        } catch (...) {
            for (Entity* entity : spawned_) abandon(*entity);
            apply_settings(scene_, state_.undo);
            state_.undo = apply_settings(scene_, old_settings);
            exchange();
            throw;
        }
        settle_players();
        scene_.singleton<CurrentRoom>() = {};
        if (!arrival_.stay) note_whereabouts(scene_, arrival_);
        state_.announce = true;
    }

private:
    void exchange() {
        std::swap(state_.current, destination_);
        std::swap(scene_.singleton<Tilemap>(), tilemap_);
        std::swap(scene_.singleton<TileGrid>(), grid_);
        std::swap(scene_.singleton<MapBounds>(), bounds_);
        std::swap(scene_.singleton<LoadedMap>(), loaded_);
    }

    /// The entity that came along from an earlier visit and stands for this object, if any.
    Entity* stand_in_for(const Object& object, std::size_t& players_met) const {
        if (!players_.empty() && plain_class(object.type) == "player") return players_[players_met++ % players_.size()];
        const auto found = returning_.find(object.id);
        return found == returning_.end() ? nullptr : found->second;
    }

    void reserve_objects() {
        auto& loaded = scene_.singleton<LoadedMap>();
        std::map<std::string_view, EntityId> entities;
        std::size_t players_met = 0;
        for (const Object& object : level_.objects) {
            if (object.scenery) continue;
            const std::string prefab = prefab_for(scene_, object.type);
            Entity* entity = stand_in_for(object, players_met);
            if (entity == nullptr) {
                const glm::vec3 position(object.position, object.z);
                entity = prefab.empty() ? &scene_.spawn(position) : &scene_.prefabs().reserve(prefab, position);
                spawned_.push_back(entity);
                if (!object.name.empty()) entity->set_name(object.name);
                entity->add<Origin>({level_.name, object.id});
                if (object.dress) object.dress(*entity);
                if (object.tile) entity->add(sprite_for(object, level_, scene_.singleton<Tilemap>(), !prefab.empty()));
                add_label(*entity, object, scene_.singleton<Tilemap>());
                if (!prefab.empty()) unbuilt_.push_back({entity, &object, loaded.objects.size()});
            }
            entities.emplace(object.id, entity->id());
            loaded.by_name.try_emplace(object.name, loaded.objects.size());
            loaded.by_entity.try_emplace(entity->id(), loaded.objects.size());
            loaded.objects.push_back({entity->id(), object.id, object.name, prefab.empty() ? object.type : prefab,
                                      arguments_for(scene_, level_, object)});
        }
        const auto resolve = [&](Value& reference) {
            if (!reference.at("@map").as_string().empty()) return;
            const auto found = entities.find(reference.at("@object").as_string());
            reference = found == entities.end() ? Value() : Value(found->second.bits());
        };
        each_reference(loaded.properties, resolve);
        for (MapObject& object : loaded.objects) each_reference(object.args, resolve);
    }

    void build_objects() {
        for (const auto& [entity, object, index] : unbuilt_) {
            const Random dice = scene_.random();
            build_object(*entity, *object, scene_.singleton<LoadedMap>().objects[index].args);
            if (entity->terminated()) continue;
            if (entity->has<Persistent>() && scene_.random() != dice) entity->get<Persistent>().whole = true;
            if (entity->owns<Exit>() &&
                !check_exit(scene_, state_.library, state_.current, *object, entity->get<Exit>())) {
                entity->disable<Exit>();
            }
            if (entity->owns<Player>()) (players_.empty() ? new_players_.push_back(entity) : abandon(*entity));
        }
        if (!players_.empty() || !new_players_.empty() || !arrival_.needs_player || points_.empty()) return;
        if (!scene_.prefabs().contains("player")) return;
        if (Entity* player = scene_.spawn_prefab("player", points_.front().position)) {
            spawned_.push_back(player);
            new_players_.push_back(player);
        }
    }

    /// Leaving comes first: after a saved game is loaded, entering would let the old entities overwrite its memory.
    void hand_over() {
        if (const std::string& old_name = loaded_.name; !old_name.empty()) {
            std::vector<Entity*> staying = carried_;
            staying.insert(staying.end(), spawned_.begin(), spawned_.end());
            leave_map(scene_, old_name, staying);
            const auto sweep = [](Entity& entity, const auto& /*component*/) {
                if (!travels(entity) && !entity.owns<Origin>() && entity.parent() == nullptr) entity.terminate();
            };
            scene_.each<const motion::Body>(sweep);
            scene_.each<const motion::Collider>(sweep);
            for (const std::string& name : level_.swept) {
                const ComponentType* type = &scene_.components().at(name);
                scene_.components().each_block({&type, 1}, [&](std::span<Entity> entities) {
                    for (Entity& entity : entities) sweep(entity, name);
                });
            }
        }
        enter_map(scene_, level_.name, carried_);
    }

    void settle_players() {
        const bool told_where = arrival_.position || !arrival_.spawn.empty();
        place_players(scene_, players_.empty() && told_where ? new_players_ : players_, points_,
                      arrival_.position.has_value());
        state_.carried.clear();
        for (const Entity* entity : carried_) state_.carried.push_back(entity->id());
        for (const Entity* entity : spawned_) {
            if (travels(*entity)) state_.carried.push_back(entity->id());
        }
    }

    struct Unbuilt {
        Entity* entity;
        const Object* object;
        std::size_t index; ///< In `LoadedMap::objects`.
    };

    Scene& scene_;
    MapState& state_;
    const Level& level_;
    Arrival arrival_;
    std::vector<StartingPoint> points_;
    std::vector<Entity*> players_; ///< Those that were there before.
    std::vector<Entity*> carried_;
    std::map<std::string, Entity*> returning_; ///< Those of `carried_` that came from this level, by their objects.
    std::vector<Entity*> new_players_;
    std::vector<Entity*> spawned_;
    std::vector<Unbuilt> unbuilt_;

    // The new level's until `exchange`, and then the old one's.
    Destination destination_;
    Tilemap tilemap_;
    TileGrid grid_;
    MapBounds bounds_;
    LoadedMap loaded_;
};

} // namespace

std::vector<Entity*> living_players(Scene& scene) {
    std::vector<Entity*> players = living<Player>(scene);
    std::ranges::stable_sort(players, {}, [](const Entity* entity) { return entity->get<Player>().index; });
    return players;
}

void change_level(Scene& scene, const Destination& to, Arrival arrival) {
    LevelChange(scene, to, std::move(arrival)).run();
    if (!scene.singleton<MapState>().warned.insert(to.level().name).second) return;
    for (const std::string& doubt : doubts_about(scene, to.level())) scene.warn(doubt);
}

void warp_within_level(Scene& scene, Arrival arrival) {
    place_players(scene, living_players(scene), starting_points(loaded_level(scene).level(), arrival), false);
    note_whereabouts(scene, arrival);
}

} // namespace septet::maps
