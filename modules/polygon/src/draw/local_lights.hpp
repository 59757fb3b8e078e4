#pragma once

#include "draw/picture_settings.hpp"
#include "draw/viewpoint.hpp"

namespace septet::polygon {

/// A point or spot light as it stands in one picture.
struct LocalLight {
    const Entity* entity = nullptr;
    glm::vec3 position{};
    float range = 0;
    glm::vec3 light{}; ///< Linear, with the exposure.
    bool inverse_square = false;
    bool shadows = false;
    bool spot = false;
    glm::mat3 axes{1}; ///< A spot's right, up and forward.
    float inner_angle = 0;
    float outer_angle = 0;
    glm::vec4 sphere{}; ///< Round all that it lights: the middle and the radius.
    float worth = 0;    ///< To the picture.
    std::size_t order = 0;
    /// What `LightShadows` gives the shader: for a single map its right axis times its focal length, and the row of its
    /// maps, or -1.
    glm::vec4 shadow{0, 0, 0, -1};
};

/// Calls `use` with each point and spot light of the scene, `alpha` of the way through the last step.
void each_local_light(const Scene& scene, float alpha, FunctionRef<void(const LocalLight&)> use);

/// The point and spot lights that reach into one picture.
class LocalLights {
public:
    /// How many vectors the surface shader takes for each.
    static constexpr std::size_t vectors_each = 4;

    void choose(const Scene& scene, float alpha, const Viewpoint& viewpoint, const PictureSettings& settings);

    /// Those that matter most come first.
    std::span<LocalLight> chosen() { return chosen_; }
    /// These go by all of the scene's lights, so that turning the camera compiles no new shader.
    unsigned features() const { return chosen_.empty() ? 0 : features_; }
    /// As the surface shader takes them. They last until the next call.
    std::span<const glm::vec4> pack();

private:
    std::vector<LocalLight> chosen_;
    std::vector<glm::vec4> packed_;
    unsigned features_ = 0;
};

} // namespace septet::polygon
