#include <septet/survivors/weapons.hpp>

#include "parts.hpp"
#include "pictures.hpp"

#include <septet/combat/hitbox.hpp>
#include <septet/combat/projectile.hpp>
#include <septet/engine/core/core_bundle.hpp>
#include <septet/engine/core/pose.hpp>
#include <septet/engine/space/area_index.hpp>
#include <septet/engine/space/space.hpp>
#include <septet/pixel/animation.hpp>
#include <septet/pixel/sprite.hpp>

#include <algorithm>
#include <bit>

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

struct Target {
    Entity* entity;
    glm::vec3 middle;
};

/// Scene component: the enemies that a weapon has in range. It keeps its memory.
struct Targets {
    /// So many volleys in a step each look at every enemy, which costs less than making the index.
    static constexpr int few_searches = 8;

    std::vector<Target> all;
    int searches = 0; ///< In this step.
    AreaIndex index;
};

/// One weapon of one carrier, about to go off.
class Volley {
public:
    Volley(Entity& carrier, const std::string& name, const WeaponStats& stats)
        : scene_(carrier.scene()),
          space_(space_of(carrier)),
          carrier_(carrier),
          name_(name),
          weapon_(weapon_named(scene_, name)),
          stats_(stats),
          center_(space_.center_of(carrier)),
          team_(carrier.get<combat::Team>()) {}

    /// False if it has nothing to fire at.
    bool fire() {
        switch (weapon_.form) {
        case WeaponForm::aimed: return fire_at_nearest();
        case WeaponForm::ahead:
            fan(space_.from_ground(carrier_.has<Intent>() ? carrier_.get<Intent>().aim : glm::vec2(0)));
            break;
        case WeaponForm::orbit: fan({}); break;
        case WeaponForm::pulse: blast(center_); break;
        case WeaponForm::strike: return strike();
        }
        return true;
    }

private:
    std::vector<Target>& targets() {
        auto& known = scene_.singleton<Targets>();
        known.all.clear();
        known.all.reserve(std::bit_ceil(2 * scene_.count<combat::Hurtbox>()));
        const auto consider = [&](Entity& entity, const combat::Hurtbox& hurtbox, const combat::Team& team) {
            const glm::vec3 middle = middle_of(entity, hurtbox);
            const glm::vec3 gap = middle - center_;
            if (!(glm::dot(gap, gap) <= stats_.range * stats_.range) || entity.terminated()) return;
            if (team.id != team_.id && team.id != combat::teams::none) known.all.push_back({&entity, middle});
        };
        if (++known.searches <= Targets::few_searches) {
            scene_.each<const combat::Hurtbox, const combat::Team, Without<combat::Dying>>(consider);
            return known.all;
        }
        if (known.searches == Targets::few_searches + 1) fill(known.index);
        const Rect range = Rect{space_.ground_of(center_), {}}.grown(glm::vec2(stats_.range + 1));
        for (Entity* entity : known.index.around(range, team_.id))
            consider(*entity, entity->get<combat::Hurtbox>(), entity->get<combat::Team>());
        return known.all;
    }

    glm::vec3 middle_of(const Entity& entity, const combat::Hurtbox& hurtbox) const {
        return space_.is_3d() ? space_.center_of(entity)
                              : glm::vec3(glm::vec2(entity.position) + hurtbox.area.center(), 0);
    }

    void fill(AreaIndex& index) const {
        index.reset(space_.pixels(64), scene_.count<combat::Hurtbox>());
        scene_.each<const combat::Hurtbox, const combat::Team, Without<combat::Dying>>(
            [&](Entity& entity, const combat::Hurtbox& hurtbox, const combat::Team& team) {
                index.add(entity, {space_.ground_of(middle_of(entity, hurtbox)), {}}, team.id);
            });
    }

    static auto distance_from(glm::vec3 from) {
        return [from](const Target& one) { return std::pair(glm::distance(from, one.middle), one.entity->id()); };
    }

    bool fire_at_nearest() {
        auto& found = targets();
        std::ranges::sort(found, {}, distance_from(center_));
        // Sight stops only at walls, and a shot at any solid.
        const auto open = std::ranges::find_if(found, [&](const Target& one) {
            return space_.sees(carrier_, *one.entity) &&
                   space_.is_exposed({.entity = one.entity,
                                      .area = one.entity->get<combat::Hurtbox>().area,
                                      .fitted = space_.is_3d()},
                                     center_, &carrier_);
        });
        if (open != found.end()) fan(open->middle - center_);
        return open != found.end();
    }

    bool strike() {
        const auto& found = targets();
        for (int i = 0; i < stats_.shots && !found.empty(); ++i) {
            const glm::vec2 way = scene_.random().direction();
            const glm::vec3 spot = center_ + space_.from_ground(way * (stats_.range * scene_.random().real()));
            blast(std::ranges::min(found, {}, distance_from(spot)).middle);
        }
        return !found.empty();
    }

    /// With no `aim`, the way that the carrier faces.
    void fan(glm::vec3 aim) {
        if (space_.ground_of(aim) == glm::vec2(0)) aim = space_.front_of(carrier_).value_or(space_.from_ground({0, 1}));
        const glm::vec2 level = space_.ground_of(aim);
        const float pitch = std::atan2(space_.height_of(aim), glm::length(level));
        const auto shots = static_cast<float>(stats_.shots);
        // One always flies true, or an even number would pass either side of the target.
        const float middle = std::floor((shots - 1) / 2);
        for (int i = 0; i < stats_.shots; ++i) {
            const float apart = weapon_.form == WeaponForm::orbit ? full_turn / shots : weapon_.spread;
            launch(rotated(direction_of(level), (static_cast<float>(i) - middle) * apart), pitch);
        }
    }

    void launch(glm::vec2 direction, float pitch) {
        const bool orbits = weapon_.form == WeaponForm::orbit;
        const glm::vec3 from = orbits ? center_ + space_.from_ground(direction * stats_.range) : center_;
        Entity* shot = spawn_part(scene_, "survivors/missile", make_shot, from);
        if (shot == nullptr) return;
        arm(*shot);
        if (!space_.is_3d()) feedback::show_picture(*shot, picture_of(scene_, name_, weapon_));
        // Its scale enlarges the hitbox with the picture.
        const float drawn_size = weapon_.stats.size > 0 ? weapon_.stats.size : stats_.size;
        if (drawn_size > 0) shot->set<Scale>({glm::vec3(stats_.size / drawn_size)});
        shot->set<Lifetime>({stats_.seconds});
        auto& hitbox = shot->set<combat::Hitbox>({.area = shot_area(drawn_size),
                                                  .damage = stats_.damage,
                                                  .kind = name_,
                                                  .knockback = stats_.knockback,
                                                  .owner = carrier_.id(),
                                                  .through_walls = weapon_.through_walls});
        shot->set<Orientation>({});
        space_.turn_to(*shot, space_.from_ground(orbits ? glm::vec2(-direction.y, direction.x) : direction));
        if (orbits) {
            hitbox.repeat = seconds_between_cuts(shot->set(orbit_of(stats_, direction)));
            return;
        }
        shot->set<combat::Projectile>({.speed = stats_.speed,
                                       .direction = direction,
                                       .range = stats_.speed * stats_.seconds + 1,
                                       .pierce = stats_.pierce,
                                       .pitch = pitch});
        if (stats_.bounce > 0) shot->set<combat::Bounce>({.times = stats_.bounce});
        if (stats_.split > 0) shot->set<combat::Split>({.count = stats_.split});
    }

    void blast(glm::vec3 at) {
        Entity& entity = scene_.spawn(at);
        arm(entity);
        entity.add<combat::Explosion>({.radius = stats_.size,
                                       .damage = stats_.damage,
                                       .knockback = stats_.knockback,
                                       .kind = name_,
                                       .owner = carrier_.id(),
                                       .through_walls = weapon_.through_walls});
    }

    /// What shots and blasts share.
    void arm(Entity& entity) const {
        entity.set(team_);
        if (stats_.chain > 0) entity.set<combat::Chain>({.leaps = stats_.chain});
    }

    Scene& scene_;
    const ISpace& space_;
    Entity& carrier_;
    const std::string& name_;
    const Weapon& weapon_;
    WeaponStats stats_;
    glm::vec3 center_;
    combat::Team team_;
};

template <class... Parts> void copy_parts(const Entity& from, Entity& to) {
    ((from.has<Parts>() ? void(to.set(from.get<Parts>())) : void()), ...);
}

} // namespace

combat::Orbit orbit_of(const WeaponStats& stats, glm::vec2 from_center) {
    return {.radius = stats.range,
            .speed = stats.speed / std::max(stats.range, 1.0F),
            .angle = std::atan2(from_center.y, from_center.x)};
}

float seconds_between_cuts(const combat::Orbit& orbit) {
    return full_turn / 2 / std::max(orbit.speed, 1.0F);
}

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

void WeaponSystem::init(Scene& scene) {
    // A shot's picture is its weapon's, and not its prefab's.
    scene.on<combat::Splintered>([&scene](const combat::Splintered& split) {
        const auto* hitbox = scene.find<combat::Hitbox>(split.shot);
        Entity* splinter = scene.find(split.splinter);
        if (hitbox == nullptr || splinter == nullptr || scene.find<Arsenal>(hitbox->owner) == nullptr) return;
        if (!scene.singleton<Rules>().weapons.contains(hitbox->kind)) return;
        copy_parts<pixel::Sprite, pixel::Animator>(*scene.find(split.shot), *splinter);
    });
}

void WeaponSystem::interact(Scene& scene) {
    if (scene.singleton<Run>().outcome != RunOutcome::open) return;
    scene.singleton<Targets>().searches = 0;
    scene.each<Arsenal, Without<combat::Dying>>([&](Entity& carrier, Arsenal& arsenal) {
        carrier.get_or_add<combat::Team>({combat::teams::players});
        for (Arsenal::Carried& carried : arsenal.weapons) {
            carried.wait -= scene.dt();
            if (carried.wait > scene.dt() / 2) continue;
            const WeaponStats stats = stats_of(carrier, carried.name);
            const bool fired = stats.rate > 0 && Volley(carrier, carried.name, stats).fire();
            carried.wait = fired ? 1 / stats.rate : second_look;
            if (fired) scene.emit(WeaponFired{carrier.id(), carried.name});
        }
    });
}

} // namespace septet::survivors
