#pragma once

#include <septet/engine/scene/scene.hpp>

namespace septet::feedback {

/// Where the scene is heard from in this step: the middle of a 2D view, or the 3D camera.
class Listener {
public:
    explicit Listener(Scene& scene);

    /// From -1 to 1, but never wholly in one ear.
    float pan(glm::vec3 source) const;
    /// 1 in and about the view, and beyond that in inverse proportion to the distance.
    float gain_beyond_view(glm::vec3 source) const;
    /// From 1 at the listener to 0 at `range`, which is as in `SoundEmitter`.
    float gain_within(float range, glm::vec3 source) const;

private:
    glm::vec3 offset_to(glm::vec3 source) const;

    bool is_3d_;
    glm::vec3 position_{};
    glm::vec3 right_{1, 0, 0};
    float view_radius_ = 1;
    float usual_range_ = 40;
};

} // namespace septet::feedback
