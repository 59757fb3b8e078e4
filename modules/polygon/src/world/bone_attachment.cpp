#include <septet/polygon/bone_attachment.hpp>

#include "world/poser.hpp"

#include <septet/engine/core/hierarchy.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/space/space.hpp>
#include <septet/polygon/visual.hpp>

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>

namespace septet::polygon {
namespace {

/// Scene component: memory that is used again in each step.
struct BonePoser {
    Poser poser;
};

/// The turn of a matrix that may also stretch and mirror. Nothing if it flattens.
std::optional<glm::quat> turn_of(const glm::mat4& matrix) {
    const glm::vec3 y = direction_of(glm::vec3(matrix[1]));
    const glm::vec3 x = direction_of(glm::cross(y, glm::vec3(matrix[2])));
    if (x == glm::vec3(0)) return std::nullopt;
    return glm::quat_cast(glm::mat3(x, y, glm::cross(x, y)));
}

const Visual& visual_with_model(const Entity& entity) {
    if (!entity.owns<Visual>() || !entity.get<Visual>().model)
        refuse_entity(entity, "it has no pose, since it has no Visual with a model");
    return entity.get<Visual>();
}

/// In the entity's own terms.
glm::vec3 local_position_of(const Visual& visual, const glm::mat4& node) {
    return visual.offset + visual.size * glm::vec3(node[3]);
}

} // namespace

const Pose& pose_of(Entity& entity) {
    return entity.scene().singleton<BonePoser>().poser.pose(entity, *visual_with_model(entity).model, 1);
}

BonePose bone_of(Entity& entity, std::string_view name) {
    const Visual& visual = visual_with_model(entity);
    const std::size_t node = required_node(visual.model, name);
    const glm::mat4& matrix = pose_of(entity).matrix(node);
    const auto* orientation = entity.find<Orientation>();
    const glm::quat rotation = orientation != nullptr ? glm::normalize(orientation->rotation) : Orientation{}.rotation;
    return {entity.position + rotation * (scale_of(entity) * local_position_of(visual, matrix)),
            rotation * turn_of(matrix).value_or(Orientation{}.rotation)};
}

void BoneAttachment::visit(IVisitor& v) {
    v.field("bone", bone);
}

void BoneAttachmentSystem::animate(Scene& scene) {
    const Entity* posed = nullptr;
    const Pose* pose = nullptr;
    scene.each<const BoneAttachment>([&](Entity& child, const BoneAttachment& attachment) {
        Entity* parent = child.parent();
        if (parent == nullptr) return;
        if (!parent->owns<Visual>() || !parent->get<Visual>().model)
            throw Error(fmt::format("BoneAttachment \"{}\": its parent needs a Visual with a model", attachment.bone));
        const auto& visual = parent->get<Visual>();
        const std::size_t node = required_node(visual.model, attachment.bone);
        if (std::exchange(posed, parent) != parent) pose = &pose_of(*parent);
        const glm::mat4& matrix = pose->matrix(node);
        child.set_local_position(local_position_of(visual, matrix));
        if (const std::optional<glm::quat> turn = turn_of(matrix)) child.set_local_rotation(*turn);
    });
    if (posed != nullptr) update_hierarchy(scene);
}

} // namespace septet::polygon
