#include <septet/props/usable.hpp>

#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/props/carrying.hpp>

#include "space.hpp"

namespace septet::props {

void Usable::visit(IVisitor& v) {
    v.field("prompt", prompt);
    v.field("area", area);
    v.field("through_walls", through_walls);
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
    if (scene.first<User, Intent>() == nullptr) return;
    auto& things = Nearby<Usable>::gather(scene);
    scene.each<User, const Intent>([&](Entity& entity, User& user, const Intent& intent) {
        user.target = entity.has<Carrying>() ? EntityId{} : nearest_usable(things, entity, user.reach);
        if (user.target && intent.interact.pressed) scene.emit(Used{entity.id(), user.target});
    });
}

} // namespace septet::props
