#include "world/picking.hpp"

#include <septet/engine/scene/scene.hpp>
#include <septet/engine/scene/tool_hooks.hpp>
#include <septet/polygon/animator.hpp>
#include <septet/polygon/material.hpp>
#include <septet/polygon/pick.hpp>

#include <glm/matrix.hpp>

#include <cmath>

namespace septet::polygon {
namespace {

struct KeptPickingRoom {
    std::unique_ptr<PickingRoom> room;
};

/// Calls `use` with the scene's room, or without the bundle with a new one.
template <class Use> auto in_picking_room(const Scene& scene, Use use) {
    if (PickingRoom* kept = scene.singleton<KeptPickingRoom>().room.get()) return use(*kept);
    PickingRoom room;
    return use(room);
}

/// A ray in some mesh's own space. Its fractions are the world's too.
struct LocalRay {
    LocalRay(const Ray3D& ray, const glm::mat4& to_world) : to_local(glm::inverse(to_world)) {
        from = to_local * glm::vec4(ray.from, 1);
        way = to_local * glm::vec4(ray.to - ray.from, 0);
    }

    /// False also for a matrix that squashes its mesh to nothing.
    bool crosses(const Bounds& box, float before) const {
        if (box.empty() || !std::isfinite(glm::dot(from, way))) return false;
        const glm::vec3 slack(1e-4F * glm::length(box.size()));
        float enters = 0;
        float leaves = before;
        for (int axis = 0; axis < 3; ++axis) {
            const float low = box.min[axis] - slack[axis] - from[axis];
            const float high = box.max[axis] + slack[axis] - from[axis];
            if (way[axis] == 0) {
                if (low > 0 || high < 0) return false;
                continue;
            }
            enters = std::max(enters, std::min(low / way[axis], high / way[axis]));
            leaves = std::min(leaves, std::max(low / way[axis], high / way[axis]));
        }
        return enters <= leaves;
    }

    glm::mat4 to_local;
    glm::vec3 from{};
    glm::vec3 way{};
};

/// The parts that an entity shows. The whole model is posed only if one of them needs that.
class ShownParts {
public:
    ShownParts(PickingRoom& room, const Entity& entity, const Model& model)
        : room_(room), entity_(entity), model_(model), chosen_(entity.find<ModelNodes>()) {}

    /// Calls `rigid` with a part and its node's matrix, or `deformed` with a part and its mesh in the model's space.
    template <class Rigid, class Deformed> void each(Rigid rigid, Deformed deformed) {
        const bool alone = chosen_ != nullptr && !Poser::moves(entity_, model_);
        each_shown_node(model_, chosen_, [&](std::size_t index) {
            const Model::Node& node = model_.nodes[index];
            for (const Model::Part& part : model_.meshes[*node.mesh].parts) {
                if (node.skin || !part.targets.empty()) {
                    pose().deform(model_, part, index, room_.deformed);
                    deformed(part, room_.deformed);
                } else {
                    rigid(part, alone ? model_.rest_matrix(index) : pose().matrix(index));
                }
            }
        });
    }

private:
    const Pose& pose() {
        if (pose_ == nullptr) pose_ = &room_.poser.pose(entity_, model_, 1);
        return *pose_;
    }

    PickingRoom& room_;
    const Entity& entity_;
    const Model& model_;
    const ModelNodes* chosen_;
    const Pose* pose_ = nullptr;
};

/// Keeps the nearest hit of one ray among all that it is shown.
class RayPicker {
public:
    RayPicker(PickingRoom& room, const Ray3D& ray) : room_(room), ray_(ray) {}

    void try_visual(const Entity& entity, const Visual& visual) {
        const auto [model, scale] = room_.shapes.of(visual);
        const glm::mat4 matrix = visual_matrix(entity, visual, scale, 1);
        const LocalRay whole(ray_, matrix);
        const Bounds& reach = Poser::moves(entity, *model) ? model->animated_bounds : model->bounds;
        if (!entity.has<Morph>() && !whole.crosses(reach, nearest())) return;

        const auto* material = entity.find<Material>();
        const auto both_sides = [&, &materials = model->materials](const Model::Part& part) {
            return materials[part.material].double_sided || (material && material->double_sided);
        };
        ShownParts(room_, entity, *model)
            .each(
                [&](const Model::Part& part, const glm::mat4& in_model) {
                    const LocalRay own(ray_, matrix * in_model);
                    if (own.crosses(part.bounds, nearest())) try_mesh(entity, part.data, own, both_sides(part));
                },
                [&](const Model::Part& part, const MeshData& mesh) {
                    try_mesh(entity, mesh, whole, both_sides(part));
                });
    }

    void try_billboard(const Entity& entity, const Billboard& billboard) {
        const glm::mat4 view = entity.scene().singleton<Camera3D>().view();
        const LocalRay own(ray_, billboard_matrix(entity, billboard, view, 1));
        try_mesh(entity, room_.shapes.card().meshes.front().parts.front().data, own, true);
    }

    const std::optional<Picked>& best() const { return best_; }

private:
    float nearest() const { return best_ ? best_->fraction : 1; }

    void try_mesh(const Entity& entity, const MeshData& mesh, const LocalRay& ray, bool both_sides) {
        // Without it a ray along the edge that two triangles share could slip between them.
        constexpr float overlap = 1e-5F;
        for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
            const glm::vec3 corner = mesh.vertices[mesh.indices[first]].position;
            const glm::vec3 along = mesh.vertices[mesh.indices[first + 1]].position - corner;
            const glm::vec3 across = mesh.vertices[mesh.indices[first + 2]].position - corner;
            const glm::vec3 normal = glm::cross(along, across);
            const float facing = -glm::dot(normal, ray.way);
            if (facing == 0 || (facing < 0 && !both_sides)) continue;
            const glm::vec3 start = ray.from - corner;
            const float fraction = glm::dot(normal, start) / facing;
            if (!(fraction >= 0 && fraction < nearest())) continue;
            const glm::vec3 turn = glm::cross(start, ray.way);
            const float u = glm::dot(across, turn) / facing;
            const float v = -glm::dot(along, turn) / facing;
            if (!(u >= -overlap && v >= -overlap && u + v <= 1 + overlap)) continue;
            best_ = Picked{entity.id(), fraction, glm::mix(ray_.from, ray_.to, fraction),
                           direction_of((facing > 0 ? normal : -normal) * glm::mat3(ray.to_local))};
        }
    }

    PickingRoom& room_;
    Ray3D ray_;
    std::optional<Picked> best_;
};

std::optional<Rect> rectangle_on_screen(const Scene& /*scene*/, const Entity& entity) {
    const Bounds box = bounds_of(entity);
    if (box.empty()) return std::nullopt;
    const CameraView view = camera_view_of(entity);
    std::optional<Rect> round;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 point = glm::mix(box.min, box.max, glm::vec3(corner % 2, corner / 2 % 2, corner / 4));
        if (const auto seen = view.to_screen_3d(point)) {
            round = round.value_or(Rect{*seen}).joined(Rect{*seen});
        }
    }
    return round;
}

} // namespace

std::optional<Picked> pick(const Scene& scene, const Ray3D& ray) {
    return pick(scene, ray, [](const Entity&) { return true; });
}

std::optional<Picked> pick(const Scene& scene, const Ray3D& ray, FunctionRef<bool(const Entity&)> accept) {
    return in_picking_room(scene, [&](PickingRoom& room) {
        RayPicker picker(room, ray);
        scene.each<Visual>([&](const Entity& entity, const Visual& visual) {
            if (visual.color.a > 0 && accept(entity)) picker.try_visual(entity, visual);
        });
        scene.each<Billboard>([&](const Entity& entity, const Billboard& billboard) {
            if (billboard.color.a > 0 && accept(entity)) picker.try_billboard(entity, billboard);
        });
        return picker.best();
    });
}

std::optional<Picked> pick(const Scene& scene, glm::vec2 point) {
    const CameraView view = camera_view_at(scene, point);
    const Entity* viewer = first_person(scene, view.viewport);
    return pick(scene, view.ray(point), [viewer](const Entity& entity) { return &entity != viewer; });
}

Bounds bounds_of(const Entity& entity) {
    return in_picking_room(entity.scene(), [&](PickingRoom& room) {
        Bounds round;
        if (const auto* visual = entity.find<Visual>()) {
            const auto [model, scale] = room.shapes.of(*visual);
            const glm::mat4 matrix = visual_matrix(entity, *visual, scale, 1);
            if (entity.has<ModelNodes>()) {
                ShownParts(room, entity, *model)
                    .each([&](const Model::Part& part,
                              const glm::mat4& in_model) { round.add(part.bounds.transformed(matrix * in_model)); },
                          [&](const Model::Part&, const MeshData& mesh) {
                              for (const MeshVertex& vertex : mesh.vertices)
                                  round.add(matrix * glm::vec4(vertex.position, 1));
                          });
            } else {
                const bool moves = Poser::moves(entity, *model);
                round.add(
                    (moves ? room.poser.pose(entity, *model, 1).bounds(*model) : model->bounds).transformed(matrix));
            }
        }
        if (const auto* billboard = entity.find<Billboard>()) {
            const glm::mat4 view = entity.scene().singleton<Camera3D>().view();
            round.add(room.shapes.card().bounds.transformed(billboard_matrix(entity, *billboard, view, 1)));
        }
        return round;
    });
}

void install_picking(Scene& scene) {
    scene.singleton<KeptPickingRoom>().room = std::make_unique<PickingRoom>();
    const auto entity_at = [](const Scene& in, glm::vec2 point) { return pick(in, point).value_or(Picked{}).entity; };
    scene.singleton<ToolHooks>().pickers.push_back({.in_3d = true, .pick = entity_at, .bounds = rectangle_on_screen});
}

} // namespace septet::polygon
