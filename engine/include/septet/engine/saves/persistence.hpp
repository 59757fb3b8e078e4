#pragma once

#include <septet/engine/scene/scene.hpp>

// What the session remembers of maps' objects: how play has made them differ from the map. Every scene of the session
// shares this memory, and saves include it.
namespace septet {

/// Which object of which map the entity came from. A map loader adds it before the prefab runs, and saves find the
/// entity again by it.
struct Origin {
    std::string map{};    ///< The name of the map.
    std::string object{}; ///< The object's id within that map.

    void visit(IVisitor& v);
};

/// Chooses what is remembered of a map's object, in saves and when the player leaves the map. The entity also needs an
/// `Origin`. Whether a component is disabled is never remembered, since the routine that would enable it again starts
/// afresh after loading.
struct Persistent {
    std::vector<std::string> components{}; ///< The registered names of the components to remember.
    bool position = false;                 ///< Whether to remember the entity's position.
    bool removal = true;                   ///< Whether the entity stays gone once it is terminated.
    /// Also remember the fields that play has not changed, so that later edits of the map do not reach them. `maps`
    /// sets this on an object whose prefab has used `scene.random()`, so that the random result lasts.
    bool whole = false;

    void visit(IVisitor& v);
};

/// For a loader, once it has spawned a map's objects: notes their initial state, applies the remembered changes, and
/// terminates the objects that were removed. If this throws, nothing has changed. It skips `except`, which is for
/// objects that the player has brought along from an earlier visit.
void enter_map(Scene& scene, std::string_view map, std::span<Entity* const> except = {});
/// Throws what `enter_map` would, and changes nothing: for a loader to call before it leaves the old map.
void check_map_memory(Scene& scene, std::string_view map);
/// Remembers the map's persistent entities, and terminates every entity of the map but `except`, without counting them
/// as removed. Persistent entities are also remembered when their scene ends.
void leave_map(Scene& scene, std::string_view map, std::span<Entity* const> except = {});

/// For a loader that fails half way: terminates an entity and its children without counting them as removed.
void abandon(Entity& entity);

/// Notes in the session when a persistent entity is removed. It has no passes.
class PersistenceSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

} // namespace septet
