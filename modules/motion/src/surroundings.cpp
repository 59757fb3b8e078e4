#include "surroundings.hpp"

#include <septet/motion/surfaces.hpp>

namespace septet::motion {

Surroundings::Surroundings(Scene& scene, const ColliderIndex& solids, const std::vector<bool>& waiting,
                           const FloorPlan& plan)
    : walls(scene, &solids),
      solids(solids),
      waiting(waiting),
      dt(scene.dt()),
      gravity(scene.singleton<MotionSettings>().gravity),
      any_platforms(scene.first<Platform>() != nullptr),
      plan_(plan) {}

bool Surroundings::any_solid_in(lanes::Floats area, Layers blocked_by) const {
    bool found = false;
    solids.each({area, any_platforms ? blocked_by | layer::any : blocked_by}, [&](const Placed&) { found = true; });
    return found;
}

} // namespace septet::motion
