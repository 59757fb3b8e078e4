#include <septet/combat/status.hpp>

#include <septet/combat/damage.hpp>
#include <septet/combat/dying.hpp>
#include <septet/combat/recoil.hpp>
#include <septet/engine/scene/scene.hpp>

#include "countdown.hpp"

#include <algorithm>

namespace septet::combat {

void Status::visit(IVisitor& v) {
    v.field("name", name);
    v.field("seconds", seconds);
    v.field("speed", speed, {.min = 0});
    v.field("stuns", stuns);
    v.field("damage", damage);
    v.field("interval", interval, {.min = 0});
    v.field("since_damage", since_damage);
}

bool Statuses::contains(std::string_view name) const {
    return std::ranges::find(active, name, &Status::name) != active.end();
}

void Statuses::visit(IVisitor& v) {
    v.field("active", active);
}

void afflict(Entity& entity, Status status) {
    auto& active = entity.get_or_add<Statuses>().active;
    const auto same = std::ranges::find(active, status.name, &Status::name);
    if (same == active.end()) {
        entity.scene().emit(StatusBegan{entity.id(), status.name});
        active.push_back(std::move(status));
        return;
    }
    status.seconds = std::max(status.seconds, same->seconds);
    status.since_damage = same->since_damage; // or standing in a fire would never burn
    *same = std::move(status);
}

void cure(Entity& entity, std::string_view name) {
    if (!entity.owns<Statuses>()) return;
    StatusEnded ended{entity.id(), std::string(name)};
    const auto named = [&](const Status& status) { return status.name == ended.name; };
    if (std::erase_if(entity.get<Statuses>().active, named) > 0) entity.scene().emit(std::move(ended));
}

bool can_act(const Entity& entity) {
    if (entity.has<Dying>() || entity.has<Knockback>() || entity.has<HitPause>()) return false;
    const auto* statuses = entity.find<Statuses>();
    return statuses == nullptr || std::ranges::none_of(statuses->active, &Status::stuns);
}

float speed_factor(const Entity& entity) {
    float factor = 1;
    if (const auto* statuses = entity.find<Statuses>()) {
        for (const Status& status : statuses->active) factor *= status.speed;
    }
    return factor;
}

void StatusSystem::lifespan(Scene& scene) {
    scene.each<Statuses>([&](Entity& entity, Statuses& statuses) {
        for (Status& status : statuses.active) {
            status.since_damage += scene.dt();
            if (status.damage != 0 && run_out(status.interval - status.since_damage)) {
                status.since_damage = 0;
                if (status.damage < 0) {
                    scene.emit(Heal{entity.id(), -status.damage});
                } else {
                    scene.emit(Damage{
                        .target = entity.id(), .amount = status.damage, .kind = status.name, .unavoidable = true});
                }
            }
            if (count_down(status.seconds, scene.dt())) scene.emit(StatusEnded{entity.id(), status.name});
        }
        std::erase_if(statuses.active, [](const Status& status) { return run_out(status.seconds); });
    });
}

} // namespace septet::combat
