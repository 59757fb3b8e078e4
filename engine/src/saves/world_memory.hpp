#pragma once

#include <septet/engine/scene/scene.hpp>

#include <map>

namespace septet::detail {

/// Session data: what is remembered of persistent entities, by map and object.
struct WorldMemory {
    struct Object {
        bool removed = false;
        std::optional<glm::vec3> position{};
        /// By name. Null for one that the entity had lost. A reference to an entity is its map and object.
        std::map<std::string, Value> components{};

        void visit(IVisitor& v);
    };

    std::map<std::string, std::map<std::string, Object>, std::less<>> maps;
    /// Counts loads and new games. A scene that was entered before the last no longer speaks for the session.
    std::uint64_t epoch = 0;
    std::string file; ///< That it was loaded from, for messages.
};

/// Notes the present state of the scene's persistent entities: those of one map, or of all.
void remember(Scene& scene, std::optional<std::string_view> map);

} // namespace septet::detail
