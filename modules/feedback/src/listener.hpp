#pragma once

#include <septet/engine/scene/scene.hpp>

namespace septet::feedback {

/// Where a source is heard from in this step: the middle of a 2D view, or the 3D camera. In split screen that is of the
/// pane whose player is nearest.
class Listener {
public:
    Listener(Scene& scene, glm::vec3 source);

    /// From -1 to 1, but never wholly in one ear.
    float pan() const;
    /// 1 in and about the view, and beyond that in inverse proportion to the distance.
    float gain_beyond_view() const;
    /// From 1 at the listener to 0 at `range`, which is as in `SoundEmitter`.
    float gain_within(float range) const;

private:
    bool is_3d_;
    glm::vec3 offset_{}; ///< To the source.
    glm::vec3 right_{1, 0, 0};
    float view_radius_ = 1;
    float usual_range_ = 40;
};

} // namespace septet::feedback
