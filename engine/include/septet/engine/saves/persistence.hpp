#pragma once

#include <septet/engine/scene/scene.hpp>

// What the session remembers of a map's objects while the map is not loaded. Saves include it.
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

    void visit(IVisitor& v);
};

/// For a loader, once it has spawned a map's objects: lays what is remembered over them, and terminates those that were
/// removed. If that throws, nothing has changed.
void enter_map(Scene& scene, std::string_view map);
/// Throws what `enter_map` would, and changes nothing: for a loader to call before it leaves the old map.
void check_map_memory(Scene& scene, std::string_view map);
/// Remembers the map's persistent entities, and terminates all that came from it without counting them as removed.
/// A scene that ends without this forgets what has changed, apart from removals.
void leave_map(Scene& scene, std::string_view map);

/// For a loader that fails half way: terminates an entity and its children without counting them as removed.
void abandon(Entity& entity);

/// Notes in the session when a persistent entity is removed. It has no passes.
class PersistenceSystem final : public ISystem {
public:
    void init(Scene& scene) override;
};

} // namespace septet
