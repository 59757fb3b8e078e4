#include "gltf/readers.hpp"
#include "model/falloff.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace septet::polygon::gltf {
namespace {

/// The lux that show a surface in its own colour. Blender takes 683 lumens for a watt, and a matt surface spreads what
/// it gets over pi.
constexpr double lux_at_intensity_one = 683 * std::numbers::pi;
/// A light's range ends where it would have fallen to this intensity.
constexpr double faintest_light = 0.03;

double positive_number(const Field& field) {
    if (!(static_cast<float>(field.number()) > 0)) field.fail("it must be above zero");
    return field.number();
}

Model::LightKind light_kind_of(const Field& type) {
    if (type.text() == "directional") return Model::LightKind::sun;
    if (type.text() == "point") return Model::LightKind::point;
    if (type.text() == "spot") return Model::LightKind::spot;
    type.fail(fmt::format("there is no light \"{}\"; there are directional, point and spot", type.text()));
}

Model::Light light_of(const Field& source) {
    Model::Light light{.kind = light_kind_of(source["type"])};
    // A colour is kept at full brightness, since it has only eight bits.
    const glm::vec3 color = glm::max(source["color"].vector_or(glm::vec3(1)), 0.0F);
    const float brightest = std::max({color.r, color.g, color.b, 1e-6F});
    light.color = from_linear({color / brightest, 1});
    const double given = std::max(source["intensity"].number_or(1), 0.0F);
    const double at_one_metre = std::min(given * static_cast<double>(brightest) / lux_at_intensity_one, 1e12);
    light.intensity = static_cast<float>(at_one_metre);
    if (light.kind == Model::LightKind::sun) return light;

    double range = std::sqrt(at_one_metre / faintest_light);
    if (source["range"]) range = std::min(range, positive_number(source["range"]));
    range = std::max(range, 0.01);
    light.range = static_cast<float>(range);
    light.intensity = static_cast<float>(at_one_metre / (double{inverse_square_fit} * range * range));
    if (light.kind == Model::LightKind::spot) {
        constexpr float right_angle = std::numbers::pi_v<float> / 2;
        light.outer_angle = std::clamp(source["spot"]["outerConeAngle"].number_or(right_angle / 2), 0.0F, right_angle);
        light.inner_angle = std::clamp(source["spot"]["innerConeAngle"].number_or(0), 0.0F, light.outer_angle);
    }
    return light;
}

/// What `Camera3D` could not take is moved to the nearest value that it can.
Model::Camera camera_of(const Field& source) {
    const std::string& type = source["type"].text();
    if (type != "perspective" && type != "orthographic") source["type"].fail("it must be perspective or orthographic");
    const Field lens = source[type].required();
    Model::Camera camera;
    if (type == "perspective") {
        camera.fov = std::clamp(static_cast<float>(lens["yfov"].number()), 0.001F, 3.14F);
    } else {
        camera.ortho_height = 2 * std::clamp(std::abs(static_cast<float>(lens["ymag"].number())), 0.001F, 1e9F);
    }
    camera.near = std::clamp(lens["znear"].number_or(camera.near), 0.001F, 1e9F);
    camera.far = std::max(lens["zfar"].number_or(camera.far), camera.near * 1.01F);
    return camera;
}

} // namespace

void read_lights_and_cameras(const Document& document, Model& model) {
    for (const Field& light : document["extensions"]["KHR_lights_punctual"]["lights"].items())
        model.lights.push_back(light_of(light));
    for (const Field& camera : document["cameras"].items()) model.cameras.push_back(camera_of(camera));
}

} // namespace septet::polygon::gltf
