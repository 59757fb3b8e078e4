// The `visit` functions of the components of drawing, light and cameras.

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/assets/shader.hpp>
#include <septet/engine/data/visitor.hpp>
#include <septet/polygon/cameras.hpp>
#include <septet/polygon/lights.hpp>
#include <septet/polygon/picture.hpp>
#include <septet/polygon/visual.hpp>

namespace septet::polygon {

void Visual::visit(IVisitor& v) {
    v.field("model", model);
    v.field("shape", shape, {.tooltip = "Shown if there is no model"});
    v.field("size", size);
    v.field("color", color);
    v.field("offset", offset);
    v.field("flash", flash);
    v.field("casts_shadow", casts_shadow);
}

void ModelNodes::visit(IVisitor& v) {
    v.field("nodes", nodes);
    v.field("from_model", from_model, {.tooltip = "From the model's space to the entity's"});
}

void Billboard::visit(IVisitor& v) {
    v.field("texture", texture);
    v.field("size", size);
    v.field("color", color);
    v.field("pivot", pivot);
    v.field("source", source);
    v.field("filter", filter);
    v.field("upright", upright);
    v.field("lit", lit);
    v.field("glows", glows);
}

void Outline::visit(IVisitor& v) {
    v.field("color", color);
    v.field("width", width, {.min = 0, .tooltip = "In the pixels of a picture 540 high"});
    v.field("through_walls", through_walls);
}

void Material::visit(IVisitor& v) {
    v.field("texture", texture);
    v.field("tile", tile, {.min = 0, .tooltip = "The metres after which the texture repeats"});
    v.field("filter", filter);
    v.field("roughness", roughness, {.min = 0, .max = 1});
    v.field("metallic", metallic, {.min = 0, .max = 1});
    v.field("emissive", emissive);
    v.field("alpha", alpha);
    v.field("unlit", unlit);
    v.field("double_sided", double_sided);
    v.field("glows", glows);
    v.field("shader", shader);
    v.field("uniforms", uniforms);
    v.field("normal_texture", normal_texture);
    v.field("roughness_texture", roughness_texture, {.tooltip = "Green is roughness, and blue metallic"});
    v.field("occlusion_texture", occlusion_texture);
    v.field("normal_strength", normal_strength);
    v.field("emissive_strength", emissive_strength, {.min = 0});
}

void Sun::visit(IVisitor& v) {
    v.field("direction", direction, {.tooltip = "In which its light travels"});
    v.field("color", color);
    v.field("intensity", intensity, {.min = 0});
}

void Ambient::visit(IVisitor& v) {
    v.field("above", above);
    v.field("below", below);
    v.field("intensity", intensity, {.min = 0});
    v.field("from_sky", from_sky, {.tooltip = "The sky gives the light and the reflections"});
}

void Shadows::visit(IVisitor& v) {
    v.field("enabled", enabled);
    v.field("distance", distance, {.min = 0});
    v.field("resolution", resolution, {.min = min_resolution, .max = max_resolution});
    v.field("soft", soft);
    v.field("lights", lights, {.min = 0, .max = max_lights, .tooltip = "How many point and spot lights cast shadows"});
    v.field("light_resolution", light_resolution, {.min = min_resolution, .max = max_light_resolution});
}

void PointLight::visit(IVisitor& v) {
    v.field("color", color);
    v.field("intensity", intensity, {.min = 0});
    v.field("range", range, {.min = 0});
    v.field("offset", offset);
    v.field("shadows", shadows);
    v.field("inverse_square", inverse_square);
}

void SpotLight::visit(IVisitor& v) {
    v.field("color", color);
    v.field("intensity", intensity, {.min = 0});
    v.field("range", range, {.min = 0});
    v.field("offset", offset);
    v.field("inner_angle", inner_angle, {.min = 0, .tooltip = "From its axis, in radians"});
    v.field("outer_angle", outer_angle, {.min = 0, .tooltip = "From its axis, in radians"});
    v.field("direction", direction, {.tooltip = "In the entity's space"});
    v.field("shadows", shadows);
    v.field("inverse_square", inverse_square);
}

void Sky::visit(IVisitor& v) {
    v.field("visible", visible);
    v.field("top", top);
    v.field("horizon", horizon);
    v.field("bottom", bottom);
    v.field("panorama", panorama);
}

void Fog::visit(IVisitor& v) {
    v.field("enabled", enabled);
    v.field("start", start, {.min = 0});
    v.field("end", end, {.min = 0});
    v.field("color", color, {.tooltip = "By default the sky's horizon"});
}

void Picture3D::visit(IVisitor& v) {
    v.field("effects", effects);
    v.field("exposure", exposure, {.min = 0});
    v.field("resolution", resolution, {.min = min_resolution, .max = max_resolution});
    v.field("filter", filter);
    v.field("layer", layer);
    v.field("hdr", hdr);
    v.field("tone_mapping", tone_mapping);
    v.field("samples", samples, {.min = 1, .max = max_samples});
    v.field("quality", quality);
    v.field("fills_window", fills_window);
}

void CameraControls::visit(IVisitor& v) {
    v.field("mouse", mouse);
    v.field("mouse_speed", mouse_speed, {.tooltip = "Radians a pixel"});
    v.field("stick_speed", stick_speed, {.tooltip = "Radians a second"});
    v.field("invert_y", invert_y);
}

void OrbitCamera::visit(IVisitor& v) {
    v.field("distance", distance, {.min = 0});
    v.field("yaw", yaw);
    v.field("pitch", pitch);
    v.field("offset", offset);
    v.field("min_pitch", min_pitch);
    v.field("max_pitch", max_pitch);
    v.field("min_distance", min_distance, {.min = 0});
    v.field("max_distance", max_distance, {.min = 0});
    v.field("lag_seconds", lag_seconds, {.min = 0});
    v.field("wall_size", wall_size, {.min = 0});
    v.field("steers", steers);
    v.field("controls", controls);
    v.field("focus", focus);
    v.field("reach", reach, {.min = 0, .max = 1});
}

void FollowCamera::visit(IVisitor& v) {
    v.field("from", from);
    v.field("offset", offset);
    v.field("behind", behind);
    v.field("lag_seconds", lag_seconds, {.min = 0});
    v.field("focus", focus);
    v.field("yaw", yaw);
}

void FirstPersonCamera::visit(IVisitor& v) {
    v.field("offset", offset);
    v.field("yaw", yaw);
    v.field("pitch", pitch);
    v.field("steers", steers);
    v.field("controls", controls);
}

} // namespace septet::polygon
