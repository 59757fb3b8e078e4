#include "frames.hpp"

#include <septet/bullet/character.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/level3d/level.hpp>
#include <septet/polygon/cameras.hpp>
#include <septet/polygon/visual.hpp>

#include <glm/gtc/quaternion.hpp>

namespace septet::level3d {

float heading_of(glm::vec3 way) {
    return way.x == 0 && way.z == 0 ? 0 : std::atan2(way.x, way.z);
}

glm::vec3 view_from(glm::quat node, bool is_empty) {
    return node * glm::vec3(0, 0, is_empty ? -1 : 1);
}

void face_player(Entity& player, glm::vec3 way) {
    player.set(Orientation::turned(heading_of(way)));
    if (auto* character = player.find<bullet::Character>()) character->velocity = {};
    if (auto* orbit = player.find<polygon::OrbitCamera>()) orbit->yaw = heading_of(-way);
    if (auto* eyes = player.find<polygon::FirstPersonCamera>()) {
        eyes->yaw = heading_of(-way);
        eyes->pitch = 0;
    }
}

void stand_upright(Entity& entity) {
    const glm::quat tilted = entity.get_or_add<Orientation>().rotation;
    const Orientation upright = Orientation::turned(heading_of(tilted * glm::vec3(0, 0, 1)));
    auto* nodes = entity.find<polygon::ModelNodes>();
    if (nodes == nullptr) {
        entity.set(upright);
        return;
    }
    auto& extent = entity.get<Extent>();
    const polygon::Bounds own{extent.center - extent.size / 2.0F, extent.center + extent.size / 2.0F};
    const polygon::Bounds box =
        own.transformed(polygon::Transform{.rotation = glm::inverse(upright.rotation) * tilted}.matrix());
    const glm::vec3 feet = entity.position + upright.rotation * glm::vec3(box.center().x, box.min.y, box.center().z);
    nodes->from_model = glm::inverse(polygon::Transform{feet, upright.rotation}.matrix()) *
                        polygon::Transform{entity.position, tilted, scale_of(entity)}.matrix() * nodes->from_model;
    extent = {box.size(), {0, box.size().y / 2, 0}};

    std::vector<Entity*> children;
    for (; entity.first_child() != nullptr; children.back()->set_parent(nullptr))
        children.push_back(entity.first_child());
    entity.teleport(feet);
    entity.set(upright);
    entity.remove<Scale>();
    for (Entity* child : children) child->set_parent(&entity);
}

} // namespace septet::level3d
