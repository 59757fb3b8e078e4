#include <septet/survivors/weapons.hpp>

#include "hits.hpp"
#include "parts.hpp"

#include <septet/combat/status.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/input/intent.hpp>

#include <algorithm>

namespace septet::survivors {
namespace {

/// Seconds before a weapon that found no target looks again.
constexpr float second_look = 0.1F;
constexpr float largest_stat = 1e6F;

template <class Fn> void each_stat(Fn fn) {
    using S = WeaponStats;
    for (float S::* stat : {&S::damage, &S::rate, &S::speed, &S::seconds, &S::range, &S::size, &S::knockback}) fn(stat);
    for (int S::* stat : {&S::shots, &S::pierce, &S::chain, &S::bounce, &S::split}) fn(stat);
}

void fire_fan(Entity& carrier, Missile missile, glm::vec2 aim, float spread) {
    const auto shots = static_cast<float>(missile.stats.shots);
    const glm::vec2 center = motion::center_of(carrier);
    // One always flies true, or an even number would pass either side of the target.
    const float middle = std::floor((shots - 1) / 2);
    for (int i = 0; i < missile.stats.shots; ++i) {
        missile.direction = rotated(aim, (static_cast<float>(i) - middle) * spread);
        launch(carrier.scene(), missile.orbits ? center + missile.direction * missile.stats.range : center, missile);
    }
}

void blast(Scene& scene, Missile cause, glm::vec2 center) {
    motion::each_overlapping(scene, Circle{center, cause.stats.size}, only_enemies, [&](Entity& other) {
        if (!is_prey(other) || !can_reach(cause, center, other)) return;
        land_hit(cause, other, direction_of(motion::center_of(other) - center));
    });
    scene.emit(Blasted{cause.weapon, center, cause.stats.size});
}

Entity* prey_in_sight(Scene& scene, glm::vec2 from, float range) {
    return motion::nearest(scene, from, range, only_enemies, [&](Entity& other) {
        return is_prey(other) && !motion::cast(scene, Ray{from, motion::center_of(other)}, only_walls);
    });
}

/// False if it has nothing to fire at.
bool fire(Entity& carrier, const std::string& name, const WeaponStats& stats) {
    Scene& scene = carrier.scene();
    const Weapon& weapon = weapon_named(scene, name);
    const glm::vec2 center = motion::center_of(carrier);
    const Missile missile{
        .weapon = name, .owner = carrier.id(), .stats = stats, .orbits = weapon.form == WeaponForm::orbit};
    const auto prey_near = [&](glm::vec2 point) {
        return motion::nearest(scene, point, stats.range, only_enemies, [&](Entity& other) {
            return is_prey(other) && glm::distance(motion::center_of(other), center) <= stats.range;
        });
    };
    const glm::vec2 facing = carrier.has<Facing>() ? carrier.get<Facing>().direction : Facing{}.direction;
    const auto or_facing = [&](glm::vec2 way) { return way != glm::vec2(0) ? direction_of(way) : facing; };

    switch (weapon.form) {
    case WeaponForm::aimed: {
        const Entity* target = prey_in_sight(scene, center, stats.range);
        if (target == nullptr) return false;
        fire_fan(carrier, missile, or_facing(motion::center_of(*target) - center), weapon.spread);
        break;
    }
    case WeaponForm::ahead:
        fire_fan(carrier, missile, or_facing(carrier.has<Intent>() ? carrier.get<Intent>().aim : glm::vec2(0)),
                 weapon.spread);
        break;
    case WeaponForm::orbit:
        fire_fan(carrier, missile, facing, full_turn / static_cast<float>(std::max(stats.shots, 1)));
        break;
    case WeaponForm::pulse: blast(scene, missile, center); break;
    case WeaponForm::strike:
        if (prey_near(center) == nullptr) return false;
        for (int i = 0; i < stats.shots; ++i) {
            const glm::vec2 way = scene.random().direction();
            const Entity* target = prey_near(center + way * (stats.range * scene.random().real()));
            if (target != nullptr) blast(scene, missile, motion::center_of(*target));
        }
        break;
    }
    return true;
}

} // namespace

void Arsenal::Carried::visit(IVisitor& v) {
    v.field("name", name);
    v.field("wait", wait);
}

void Arsenal::Taken::visit(IVisitor& v) {
    v.field("name", name);
    v.field("times", times, {.min = 0});
}

void Arsenal::visit(IVisitor& v) {
    v.field("weapons", weapons);
    v.field("upgrades", upgrades);
}

bool Arsenal::carries(std::string_view weapon) const {
    return std::ranges::find(weapons, weapon, &Carried::name) != weapons.end();
}

int Arsenal::times_taken(std::string_view upgrade) const {
    const auto found = std::ranges::find(upgrades, upgrade, &Taken::name);
    return found != upgrades.end() ? found->times : 0;
}

WeaponStats stats_of(const Entity& carrier, std::string_view weapon) {
    const Scene& scene = carrier.scene();
    WeaponStats stats = weapon_named(scene, weapon).stats;
    const auto* arsenal = carrier.find<Arsenal>();
    const auto taken = arsenal != nullptr ? std::span(arsenal->upgrades) : std::span<const Arsenal::Taken>();
    each_stat([&]<class T>(T WeaponStats::* stat) {
        auto sum = static_cast<float>(stats.*stat);
        float percent = 100;
        for (const Arsenal::Taken& one : taken) {
            const Upgrade& upgrade = upgrade_named(scene, one.name);
            if (!upgrade.weapon.empty() && upgrade.weapon != weapon) continue;
            sum += static_cast<float>(upgrade.add.*stat) * static_cast<float>(one.times);
            percent += static_cast<float>(upgrade.percent.*stat) * static_cast<float>(one.times);
        }
        constexpr float most = std::is_integral_v<T> ? most_of_a_count : largest_stat;
        stats.*stat = static_cast<T>(std::min(std::max(sum, 0.0F) * std::max(percent, 0.0F) / 100, most));
    });
    return stats;
}

void WeaponSystem::interact(Scene& scene) {
    if (scene.singleton<Run>().outcome != RunOutcome::open) return;
    scene.each<Arsenal, Without<combat::Dying>>([&](Entity& carrier, Arsenal& arsenal) {
        for (Arsenal::Carried& carried : arsenal.weapons) {
            carried.wait -= scene.dt();
            if (carried.wait > scene.dt() / 2) continue;
            const WeaponStats stats = stats_of(carrier, carried.name);
            const bool fired = stats.rate > 0 && fire(carrier, carried.name, stats);
            carried.wait = fired ? 1 / stats.rate : second_look;
            if (fired) scene.emit(WeaponFired{carrier.id(), carried.name});
        }
    });
}

} // namespace septet::survivors
