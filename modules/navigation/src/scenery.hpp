#pragma once

#include "tiled_mesh.hpp"

#include <septet/engine/scene/scene.hpp>

namespace septet::navigation {

/// Notices which solids and obstacles have come, gone or changed, and tells the mesh.
class Scenery {
public:
    Scenery(TiledMesh& mesh, const NavigationSettings& settings) : mesh_(mesh), settings_(settings) {}

    void update(const Scene& scene);

private:
    /// An entity as it was when it last changed.
    struct Record {
        EntityId id{};
        bool obstacle = false;
        bool moving = false; ///< A solid that is out of the mesh until it comes to rest.
        std::uint64_t seen = 0;
        double changed_at = 0;
        glm::vec3 position{};
        glm::quat rotation{1, 0, 0, 0};
        bullet::Collider collider{};
        std::vector<const bullet::Geometry*> geometries{}; ///< A live reload changes these.

        bool has_shape(const bullet::Collider& other) const;
        void take(const Entity& entity);
    };

    /// Blank if it was another entity's, or of the other kind.
    Record& record_of(const Entity& entity, bool obstacle);
    void see_solid(const Entity& entity, const bullet::Collider& collider);
    void see_obstacle(const Entity& entity, const bullet::Collider& collider);
    void forget_unseen();

    TiledMesh& mesh_;
    NavigationSettings settings_;
    std::vector<Record> records_; ///< By the entity's slot.
    std::vector<std::uint32_t> slots_;
    std::vector<const Entity*> arrivals_; ///< The solids to add in this update.
    std::uint64_t round_ = 0;
};

} // namespace septet::navigation
