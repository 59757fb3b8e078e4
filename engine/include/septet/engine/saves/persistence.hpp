#pragma once

#include <septet/engine/scene/scene.hpp>

// What the session remembers of maps' objects: how play has made them differ from the map. Every scene of the session
// shares this memory, and saves include it.
namespace septet {

/// Which object of which map an entity came from. A map loader adds it before the prefab runs.
struct Origin {
    std::string map{};
    std::string object{};

    void visit(IVisitor& v);
};

/// What to remember of an entity that has an `Origin`. Whether a component is disabled is never remembered: routines
/// start again after loading, and one that had hidden a ghost would not know to show it.
struct Persistent {
    std::vector<std::string> components{}; ///< Registered names.
    bool position = false;
    bool removal = true; ///< Once terminated, it does not come back.
    /// Also remember the fields that play has not changed, so that no edit of the map reaches them. `maps` sets it on
    /// an object whose prefab has drawn from `scene.random()`, so that the draw lasts.
    bool whole = false;

    void visit(IVisitor& v);
};

/// For a loader, once it has spawned a map's objects: notes how the map has made them, lays what is remembered over
/// them, and terminates those that were removed. If that throws, nothing has changed. It passes over `except`, for
/// objects that have come along from an earlier visit.
void enter_map(Scene& scene, std::string_view map, std::span<Entity* const> except = {});
/// Throws what `enter_map` would, and changes nothing: for a loader to call before it leaves the old map.
void check_map_memory(Scene& scene, std::string_view map);
/// Remembers the map's persistent entities, and terminates all that came from it, but for `except`, without counting
/// them as removed. The end of the scene remembers them too.
void leave_map(Scene& scene, std::string_view map, std::span<Entity* const> except = {});

/// For a loader that fails half way: terminates an entity and its children without counting them as removed.
void abandon(Entity& entity);

/// Notes in the session when a persistent entity is removed. It has no passes.
class PersistenceSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

} // namespace septet
