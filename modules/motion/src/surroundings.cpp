#include "surroundings.hpp"

#include <septet/motion/surfaces.hpp>

#include <fmt/format.h>

namespace septet::motion {

Surroundings::Surroundings(Scene& scene, const ColliderIndex& solids, const std::vector<bool>& waiting,
                           const FloorPlan& plan)
    : solids(solids),
      waiting(waiting),
      dt(scene.dt()),
      gravity(scene.singleton<MotionSettings>().gravity),
      any_platforms(scene.first<Platform>() != nullptr),
      plan_(plan),
      usual_view_(scene.singleton<MotionSettings>().view),
      top_walls_(scene, View::top_down, &solids),
      side_walls_(scene, View::side, &solids) {}

void Surroundings::refuse_pile(const Entity& asker) {
    throw Error(fmt::format("{}: a Body is among more than {} solids and platforms at ({}, {}); spread them out, or "
                            "make them a Crowd instead",
                            describe(asker), most_solids, asker.position.x, asker.position.y));
}

bool Surroundings::finds_solid(lanes::Floats area, Layers blocked_by) const {
    bool found = false;
    solids.each(area, any_platforms ? blocked_by | layer::any : blocked_by, [&](const Placed&) { found = true; });
    return found;
}

} // namespace septet::motion
