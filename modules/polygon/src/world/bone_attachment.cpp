#include <septet/polygon/bone_attachment.hpp>

#include "world/poser.hpp"

#include <septet/engine/base/text.hpp>
#include <septet/engine/core/hierarchy.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/polygon/visual.hpp>

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>

namespace septet::polygon {
namespace {

/// Scene component: memory that is used again in each step.
struct BonePoser {
    Poser poser;
};

std::size_t required_node(const Asset<Model>& model, std::string_view name) {
    if (const std::optional<std::size_t> node = model->find_node(name)) return *node;
    std::vector<std::string> names;
    for (const Model::Node& node : model->nodes) {
        if (!node.name.empty()) names.push_back(node.name);
    }
    throw Error(fmt::format("{}: no bone \"{}\"{}", model.path(), name, did_you_mean(name, names)));
}

/// The turn of a matrix that may also stretch and mirror. Nothing if it flattens.
std::optional<glm::quat> turn_of(const glm::mat4& matrix) {
    const glm::vec3 y = direction_of(glm::vec3(matrix[1]));
    const glm::vec3 x = direction_of(glm::cross(y, glm::vec3(matrix[2])));
    if (x == glm::vec3(0)) return std::nullopt;
    return glm::quat_cast(glm::mat3(x, y, glm::cross(x, y)));
}

} // namespace

void BoneAttachment::visit(IVisitor& v) {
    v.field("bone", bone);
}

void BoneAttachmentSystem::animate(Scene& scene) {
    const Entity* posed = nullptr;
    const Pose* pose = nullptr;
    scene.each<const BoneAttachment>([&](Entity& child, const BoneAttachment& attachment) {
        const Entity* parent = child.parent();
        if (parent == nullptr) return;
        if (!parent->owns<Visual>() || !parent->get<Visual>().model)
            throw Error(fmt::format("BoneAttachment \"{}\": its parent needs a Visual with a model", attachment.bone));
        const auto& visual = parent->get<Visual>();
        const std::size_t node = required_node(visual.model, attachment.bone);
        if (std::exchange(posed, parent) != parent)
            pose = &scene.singleton<BonePoser>().poser.pose(*parent, *visual.model, 1);
        const glm::mat4& matrix = pose->matrix(node);
        child.set_local_position(visual.offset + visual.size * glm::vec3(matrix[3]));
        if (const std::optional<glm::quat> turn = turn_of(matrix)) child.set_local_rotation(*turn);
    });
    if (posed != nullptr) update_hierarchy(scene);
}

} // namespace septet::polygon
