#pragma once

#include <septet/engine/assets/asset.hpp>
#include <septet/engine/scene/entity.hpp>
#include <septet/polygon/animator.hpp>
#include <septet/polygon/pose.hpp>

namespace septet::polygon {

/// Throws if the model has no such node, naming the nearest.
std::size_t required_node(const Asset<Model>& model, std::string_view name);
/// How fast the `phase` of a blend's track moves. Its cycle lasts between its two clips' lengths.
float cycles_a_second(const Model& model, const Animator3D::Track& track);

/// Works out how entities' models stand, one at a time, in memory that it keeps.
class Poser {
public:
    /// Whether the entity's `Animator3D`, `AnimationLayer` or `Morph` takes its model out of its pose at rest.
    static bool moves(const Entity& entity, const Model& model);
    /// Solved, `alpha` of the way through the last step. It lasts until the next call.
    const Pose& pose(const Entity& entity, const Model& model, float alpha);

private:
    void pose_by_track(Pose& pose, const Model& model, const Animator3D::Track& track, float seconds_back);
    void pose_by_animator(Pose& pose, const Entity& entity, const Model& model, const Animator3D& animator,
                          float alpha);

    Pose pose_;
    Pose layer_;
    Pose fading_;
    Pose blended_;
};

} // namespace septet::polygon
