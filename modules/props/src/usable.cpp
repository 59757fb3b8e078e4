#include <septet/props/usable.hpp>

#include <septet/engine/scene/scene.hpp>
#include <septet/engine/shared/intent.hpp>
#include <septet/engine/shared/pose.hpp>
#include <septet/motion/collider.hpp>
#include <septet/props/carrying.hpp>

namespace septet::props {
namespace {

EntityId nearest_usable(Entity& entity, float reach) {
    const glm::vec2 here = motion::center_of(entity);
    const auto* facing = entity.find<Facing>();
    EntityId nearest;
    float best = 0;
    entity.scene().each<const Usable>([&](Entity& thing, const Usable& usable) {
        const Rect area = usable.area.moved(thing.position);
        const glm::vec2 way = area.nearest_to(here) - here;
        if (&thing == &entity || thing.terminated() || glm::length(way) > reach) return;
        if (facing != nullptr && way != glm::vec2(0) && glm::dot(direction_of(way), facing->direction) < 0.3F) return;
        // Measured to the middle, so that of two neighbours that are both touched, the one straight ahead wins.
        const float distance = glm::distance(here, area.center());
        if (nearest && distance >= best) return;
        nearest = thing.id();
        best = distance;
    });
    return nearest;
}

} // namespace

void Usable::visit(IVisitor& v) {
    v.field("prompt", prompt);
    v.field("area", area);
}

void User::visit(IVisitor& v) {
    v.field("reach", reach, {.min = 0});
    v.field("target", target);
}

void Used::visit(IVisitor& v) {
    v.field("user", user);
    v.field("thing", thing);
}

void UseSystem::interact(Scene& scene) {
    scene.each<User, const Intent>([&](Entity& entity, User& user, const Intent& intent) {
        user.target = entity.has<Carrying>() ? EntityId{} : nearest_usable(entity, user.reach);
        if (user.target && intent.interact.pressed) scene.emit(Used{entity.id(), user.target});
    });
}

} // namespace septet::props
