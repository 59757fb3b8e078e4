#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/motion/collider.hpp>

namespace septet {
class Scene;
}

// Overlap tests, raycasts and shape casts against terrain and the colliders of admitted entities. No query finds a
// collider that is disabled or terminated, or at a place that it has left. The queries' index is renewed at the first
// query of a frame, after bodies have moved, and after the Interact pass; a collider that your own code moves or
// enables in between may be missed until then.
// Each query throws for a shape that is not finite.
namespace septet::motion {

/// Says which colliders a query can find.
struct Filter {
    Layers mask = layer::any; ///< The layers to look on.
    /// An entity to leave out, usually the one that asks. Its view decides whether one-way platforms stop a cast.
    EntityId ignore{};
    bool solids_only = false; ///< Leaves out colliders with no `Solid`.
    /// For `each_overlapping`, from the Interact pass on: also finds the colliders that passed through in this step.
    bool swept = false;
};

/// Calls `fn` for each collider that shares some area with the shape, nearest first. `fn` may change the scene freely.
void each_overlapping(Scene& scene, const Rect& area, const Filter& filter, FunctionRef<void(Entity&)> fn);
void each_overlapping(Scene& scene, const Circle& area, const Filter& filter, FunctionRef<void(Entity&)> fn);

/// The entity whose collider is nearest to `point` and within `range`, which may be infinite; or null.
Entity* nearest(Scene& scene, glm::vec2 point, float range, const Filter& filter = {});
/// The same, among the entities for which `accept` gives true.
Entity* nearest(Scene& scene, glm::vec2 point, float range, const Filter& filter, FunctionRef<bool(Entity&)> accept);

/// Whether terrain or a solid is in the area. One-way tiles and solids do not count.
bool is_blocked(Scene& scene, const Rect& area, const Filter& filter = {});

/// What a cast has hit, and where.
struct CastHit : Hit {
    EntityId entity{}; ///< The entity that was hit. Null for terrain.
    glm::ivec2 cell{}; ///< The cell that was hit, for terrain.
};

/// Casts a ray, a box or a circle, and gives the first terrain or collider in its way. One-way tiles and solids stop a
/// cast only in side view, when the cast comes down on them.
std::optional<CastHit> cast(Scene& scene, const Ray& ray, const Filter& filter = {});
std::optional<CastHit> cast(Scene& scene, const Rect& shape, glm::vec2 motion, const Filter& filter = {});
std::optional<CastHit> cast(Scene& scene, const Circle& shape, glm::vec2 motion, const Filter& filter = {});

// The same for a const scene, as in the Render pass. These never renew the index, so drawing cannot change the game.
// While the index is out of date they test every collider.

void each_overlapping(const Scene& scene, const Rect& area, const Filter& filter, FunctionRef<void(const Entity&)> fn);
void each_overlapping(const Scene& scene, const Circle& area, const Filter& filter,
                      FunctionRef<void(const Entity&)> fn);
const Entity* nearest(const Scene& scene, glm::vec2 point, float range, const Filter& filter = {});
const Entity* nearest(const Scene& scene, glm::vec2 point, float range, const Filter& filter,
                      FunctionRef<bool(const Entity&)> accept);
bool is_blocked(const Scene& scene, const Rect& area, const Filter& filter = {});
std::optional<CastHit> cast(const Scene& scene, const Ray& ray, const Filter& filter = {});
std::optional<CastHit> cast(const Scene& scene, const Rect& shape, glm::vec2 motion, const Filter& filter = {});
std::optional<CastHit> cast(const Scene& scene, const Circle& shape, glm::vec2 motion, const Filter& filter = {});

} // namespace septet::motion
