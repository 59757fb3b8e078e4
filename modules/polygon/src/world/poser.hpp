#pragma once

#include <septet/engine/scene/entity.hpp>
#include <septet/polygon/pose.hpp>

namespace septet::polygon {

/// Works out how entities' models stand, one at a time, in memory that it keeps.
class Poser {
public:
    /// Whether the entity's `Animator3D` or `Morph` takes its model out of its pose at rest.
    static bool moves(const Entity& entity, const Model& model);
    /// Solved, `alpha` of the way through the last step. It lasts until the next call.
    const Pose& pose(const Entity& entity, const Model& model, float alpha);

private:
    Pose pose_;
    Pose other_;
};

} // namespace septet::polygon
