#include "world/placement.hpp"

#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/polygon/cameras.hpp>
#include <septet/polygon/shapes.hpp>

#include <glm/gtc/quaternion.hpp>

#include <cmath>

namespace septet::polygon {
namespace {

constexpr int shape_segments = 24;
/// A cylinder is often a whole floor or pillar, and has few triangles for each segment.
constexpr int cylinder_segments = 64;
/// A capsule's length is rounded to this share of its width, and the rest is made up by stretching.
constexpr float capsule_step = 0.125F;
constexpr float longest_capsule = 32;

MeshData unit_shape(Shape shape) {
    switch (shape) {
    case Shape::box: break;
    case Shape::sphere:
    case Shape::capsule: return shapes::sphere(0.5F, shape_segments);
    case Shape::cylinder: return shapes::cylinder(0.5F, 1, cylinder_segments);
    case Shape::cone: return shapes::cone(0.5F, 1, shape_segments);
    case Shape::plane: return shapes::plane();
    }
    return shapes::box();
}

Model shape_model(MeshData mesh) {
    Model model = Model::from_mesh(std::move(mesh));
    model.materials.front().roughness = 0.6F; // a little shine shows its form
    return model;
}

} // namespace

glm::mat4 Stance::matrix() const {
    const glm::mat3 turn = glm::mat3_cast(glm::normalize(rotation));
    const glm::vec3 whole = enlarged * size;
    return {glm::vec4(turn[0] * whole.x, 0), glm::vec4(turn[1] * whole.y, 0), glm::vec4(turn[2] * whole.z, 0),
            glm::vec4(position + turn * (enlarged * offset), 1)};
}

glm::quat rotation_between(const Entity& entity, glm::quat now, float alpha) {
    const glm::quat before = entity.previous_rotation();
    return before != now ? glm::slerp(before, now, alpha) : now;
}

glm::mat3 axes_between(const Entity& entity, float alpha) {
    return stance_of(entity, glm::vec3(1), {}, alpha).matrix();
}

glm::mat3 axes_along(glm::vec3 forward) {
    forward = glm::length(forward) > 0 ? glm::normalize(forward) : glm::vec3(0, -1, 0);
    const glm::vec3 right =
        glm::normalize(glm::cross(forward, std::abs(forward.y) > 0.999F ? glm::vec3(0, 0, -1) : glm::vec3(0, 1, 0)));
    return {right, glm::cross(right, forward), forward};
}

ShapeModels::Sized ShapeModels::of(const Visual& visual) {
    glm::vec3 scale = visual.size;
    if (const Model* model = visual.model.get()) return {model, scale};
    if (visual.shape == Shape::plane) scale.y = 1;
    if (visual.shape == Shape::capsule) {
        const float length = std::abs(scale.y) / std::max(std::abs(scale.x), std::abs(scale.z));
        if (length > 1 + capsule_step) {
            const float steps = std::round(std::min(length, longest_capsule) / capsule_step);
            auto found = capsules_.find(static_cast<int>(steps));
            if (found == capsules_.end()) {
                Model made = shape_model(shapes::capsule(0.5F, steps * capsule_step, shape_segments));
                found = capsules_.emplace(static_cast<int>(steps), std::move(made)).first;
            }
            scale.y /= steps * capsule_step;
            return {&found->second, scale};
        }
    }
    std::optional<Model>& plain = plain_.at(static_cast<std::size_t>(visual.shape));
    if (!plain) plain = shape_model(unit_shape(visual.shape));
    return {&*plain, scale};
}

const Model& ShapeModels::card() {
    if (!card_) {
        const glm::vec3 front(0, 0, 1);
        card_ = Model::from_mesh({.vertices = {{{0, 0, 0}, front, {0, 1}},
                                               {{1, 0, 0}, front, {1, 1}},
                                               {{1, 1, 0}, front, {1, 0}},
                                               {{0, 1, 0}, front, {0, 0}}},
                                  .indices = {0, 1, 2, 0, 2, 3}});
    }
    return *card_;
}

glm::mat4 visual_matrix(const Entity& entity, const Visual& visual, glm::vec3 scale, float alpha) {
    const glm::mat4 own = stance_of(entity, scale, visual.offset, alpha).matrix();
    const auto* chosen = entity.find<ModelNodes>();
    return chosen ? own * chosen->from_model : own;
}

glm::mat4 card_matrix(glm::vec3 position, glm::vec2 size, glm::vec2 pivot, bool upright, const glm::mat4& view) {
    glm::vec3 right(view[0].x, view[1].x, view[2].x);
    glm::vec3 up(view[0].y, view[1].y, view[2].y);
    if (upright) {
        right = direction_of(glm::vec3(right.x, 0, right.z));
        up = {0, 1, 0};
    }
    const glm::vec3 front = glm::cross(right, up);
    right *= size.x;
    up *= size.y;
    const glm::vec3 corner = position - right * pivot.x - up * (1 - pivot.y);
    return {glm::vec4(right, 0), glm::vec4(up, 0), glm::vec4(front, 0), glm::vec4(corner, 1)};
}

glm::mat4 billboard_matrix(const Entity& entity, const Billboard& billboard, const glm::mat4& view, float alpha) {
    return card_matrix(position_between(entity, alpha), billboard.size * glm::vec2(scale_of(entity)), billboard.pivot,
                       billboard.upright, view);
}

const Entity* first_person(const Scene& scene, const Viewport* viewport) {
    if (viewport == nullptr) return scene.first<FirstPersonCamera, Without<Viewport>>();
    const Entity* followed = scene.find(viewport->follows);
    for (const Viewport& pane : split_panes(scene)) {
        if (&pane == viewport) return scene.find<FirstPersonCamera>(pane.follows) != nullptr ? followed : nullptr;
    }
    for (const auto [entity, own, eyes] : scene.query<Viewport, FirstPersonCamera>()) {
        if (&own == viewport) return followed != nullptr ? followed : &entity;
    }
    return nullptr;
}

} // namespace septet::polygon
