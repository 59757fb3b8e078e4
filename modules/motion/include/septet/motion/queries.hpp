#pragma once

#include <septet/engine/base/function_ref.hpp>
#include <septet/engine/scene/entity_id.hpp>
#include <septet/motion/collider.hpp>

namespace septet {
class Scene;
}

// Questions about the colliders of admitted entities and the terrain. None finds what is disabled or terminated, or is
// no longer there. The index behind them is renewed at the first query of a frame, after bodies have moved, and after
// the Interact pass; a collider that your own code moves or enables in between may be missed until then.
// Each throws for a shape that is not finite.
namespace septet::motion {

struct Filter {
    Layers mask = layer::any;
    EntityId ignore{};        ///< Usually the one who asks. A cast meets one-way platforms as its view does.
    bool solids_only = false; ///< Leaves out colliders with no `Solid`.
    /// For `each_overlapping`, from the Interact pass on: also finds the colliders that passed through in this step.
    bool swept = false;
};

/// Calls `fn` for each collider that shares some area with the shape, nearest first. Any change is legal in `fn`.
void each_overlapping(Scene& scene, const Rect& area, const Filter& filter, FunctionRef<void(Entity&)> fn);
void each_overlapping(Scene& scene, const Circle& area, const Filter& filter, FunctionRef<void(Entity&)> fn);

/// The entity whose collider is nearest to `point` and within `range`, which may be infinite; or null.
Entity* nearest(Scene& scene, glm::vec2 point, float range, const Filter& filter = {});
/// The same, of those that `accept` agrees to.
Entity* nearest(Scene& scene, glm::vec2 point, float range, const Filter& filter, FunctionRef<bool(Entity&)> accept);

/// Whether terrain or a solid is in the area. Things that are one-way are not.
bool is_blocked(Scene& scene, const Rect& area, const Filter& filter = {});

struct CastHit : Hit {
    EntityId entity{}; ///< Null for terrain.
    glm::ivec2 cell{}; ///< For terrain.
};

/// The first terrain or collider on the way. In side view, what is one-way stops a cast that comes down on it.
std::optional<CastHit> cast(Scene& scene, const Ray& ray, const Filter& filter = {});
std::optional<CastHit> cast(Scene& scene, const Rect& shape, glm::vec2 motion, const Filter& filter = {});
std::optional<CastHit> cast(Scene& scene, const Circle& shape, glm::vec2 motion, const Filter& filter = {});

// The same for a const scene, as in the Render pass. These never renew the index, so drawing cannot change a play.
// While it is out of date they go through all colliders.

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
