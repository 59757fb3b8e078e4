#pragma once

#include "saves/remembered.hpp"

#include <set>

namespace septet::detail {

/// The session's memory of all maps, which the scenes that have entered one share.
///
/// Each scene keeps its own copies of a map's objects, and two may have the same map at once, as while one replaces the
/// other. So a scene stores what has changed in its copies whenever the memory is needed, and takes up what others have
/// stored before it goes on. The scene that last did so is the one in play, and references in session data name its
/// copies.
class WorldMemory {
public:
    using Maps = std::map<std::string, std::map<std::string, Remembered>, std::less<>>;

    static WorldMemory& of(const Scene& scene) { return scene.services().session->get<WorldMemory>(); }

    void check(const Scene& scene, std::string_view map);
    void enter(Scene& scene, std::string_view map, std::span<Entity* const> except);
    void leave(Scene& scene, std::string_view map, std::span<Entity* const> except);
    /// An entity with a `Persistent` has been terminated.
    void note_end(Entity& entity);

    /// Every scene calls these, before each step and as it ends. They cost nothing in one that has entered no map.
    static void before_step(Scene& scene);
    static void before_end(Scene& scene);

    /// As it is now in every scene, and in `saving`, which need not have entered a map.
    const Maps& up_to_date(Scene& saving);
    /// For a load or a new game. The scenes that there are no longer count, until they enter a map again.
    void replace(Maps maps, std::string file);

    /// For references in session data.
    ObjectFinder objects_in_play() { return {in_play_, references_}; }
    WriteOptions writing_session(const Scene& saving) const;

private:
    bool counts(const Scene& scene) const;
    const Remembered* find(const Origin& origin) const;
    void put(const Origin& origin, Remembered remembered);

    /// From the scene's copies to the memory: of one map, or of all.
    void store(Scene& scene, std::optional<std::string_view> map, std::span<Entity* const> except = {});
    void store(Entity& entity, Remembered changes);
    /// The other way.
    void take_up(Scene& scene, std::span<Entity* const> entities);
    void bring_into_play(Scene& scene);

    /// Turns the references in session data into placeholders, for objects that `leaves`; and back again.
    void release_references(Scene& scene, FunctionRef<bool(const Entity&)> leaves);
    void bind_references(Scene& scene);

    Maps maps_;
    std::string file_;           ///< That it was loaded from, for messages.
    std::uint64_t epoch_ = 0;    ///< Counts loads and new games.
    std::vector<Scene*> scenes_; ///< Those that count and have entered a map.
    Scene* in_play_ = nullptr;
    References references_;
    /// Ids in session data of entities that came from no map. In another scene they could be taken for an object's.
    std::set<EntityId> foreign_ids_;
};

} // namespace septet::detail
