#include <septet/survivors/experience.hpp>

#include "parts.hpp"
#include "pictures.hpp"

#include <septet/combat/damage.hpp>
#include <septet/engine/space/space.hpp>
#include <septet/props/magnet.hpp>
#include <septet/props/pickup.hpp>
#include <septet/survivors/mover.hpp>
#include <septet/survivors/weapons.hpp>

#include <algorithm>

namespace septet::survivors {
namespace {

constexpr int big_gem_experience = 5;
constexpr std::int64_t most_experience = 1'000'000'000;

int capped(std::int64_t experience) {
    return static_cast<int>(std::min(experience, most_experience));
}

/// Scene component: the gems that a new one may take in, as a heap with the furthest on top.
struct SpareGems {
    std::vector<std::pair<float, EntityId>> heap;
    std::optional<std::uint64_t> frame;
};

/// Takes away the gem that lies furthest from a point, and gives what it was worth. The step's first point stands for
/// them all, so that many deaths need only one look at the gems.
int take_furthest_gem(Scene& scene, glm::vec3 from) {
    auto& spare = scene.singleton<SpareGems>();
    if (std::exchange(spare.frame, scene.frame()) != scene.frame()) {
        spare.heap.clear();
        scene.each<const Gem, const props::Pickup>([&](Entity& entity, const Gem&, const props::Pickup& pickup) {
            const glm::vec3 gap = entity.position - from;
            if (pickup.item.empty()) spare.heap.emplace_back(glm::dot(gap, gap), entity.id());
        });
        std::make_heap(spare.heap.begin(), spare.heap.end());
    }
    while (!spare.heap.empty()) {
        std::pop_heap(spare.heap.begin(), spare.heap.end());
        Entity* furthest = scene.find(spare.heap.back().second);
        spare.heap.pop_back();
        if (furthest == nullptr || furthest->terminated() || !furthest->has<Gem>()) continue;
        furthest->terminate();
        return furthest->get<Gem>().experience;
    }
    return 0;
}

void leave_gem(Scene& scene, glm::vec3 place, int experience) {
    if (experience <= 0) return;
    const bool full = std::cmp_greater_equal(scene.count<Gem>(), scene.singleton<Rules>().max_gems);
    Entity* dropped = spawn_part(scene, "survivors/gem", make_gem, place);
    if (dropped == nullptr || !dropped->owns<Gem>()) return;
    const int worth = capped(std::int64_t{experience} + (full ? take_furthest_gem(scene, place) : 0));
    dropped->get<Gem>().experience = worth;
    if (worth >= big_gem_experience && dimensions_of(scene) == Dimensions::two) {
        feedback::show_picture(*dropped, picture_named(scene, "big_gem"));
    }
}

/// One level a step at most, which bounds the work whatever a gem is worth.
void learn(Entity& survivor, Learner& learner) {
    const int needed = experience_needed(survivor.scene(), learner.level);
    if (learner.experience < needed) return;
    learner.experience -= needed;
    ++learner.choices;
    survivor.scene().emit(LevelReached{survivor.id(), ++learner.level});
}

bool can_take(const Entity& taker, const std::string& name, const Upgrade& upgrade) {
    if ((upgrade.speed != 0 && !taker.has<Mover>()) || (upgrade.recovery != 0 && !taker.has<Survivor>()) ||
        (upgrade.magnet != 0 && !taker.has<props::Magnet>())) {
        return false;
    }
    const auto& arsenal = taker.get<Arsenal>();
    return upgrade.weight > 0 && (upgrade.times == 0 || arsenal.times_taken(name) < upgrade.times) &&
           (upgrade.grants.empty() || !arsenal.carries(upgrade.grants)) &&
           (upgrade.weapon.empty() || upgrade.weapon == upgrade.grants || arsenal.carries(upgrade.weapon));
}

} // namespace

void Gem::visit(IVisitor& v) {
    v.field("experience", experience, {.min = 0});
}

void Learner::visit(IVisitor& v) {
    v.field("level", level, {.min = 1, .max = most_experience});
    v.field("experience", experience, {.min = 0});
    v.field("choices", choices, {.min = 0, .max = most_experience});
}

void LevelReached::visit(IVisitor& v) {
    v.field("survivor", survivor);
    v.field("level", level);
}

int experience_needed(const Scene& scene, int level) {
    const auto& rules = scene.singleton<Rules>();
    return capped(std::max<std::int64_t>(rules.first_level + rules.level_step * (std::int64_t{level} - 1), 1));
}

std::vector<std::string> offer_upgrades(Entity& survivor) {
    Scene& scene = survivor.scene();
    const auto& rules = scene.singleton<Rules>();
    // A race in which each runs at its weight is a weighted draw without putting back.
    std::vector<std::tuple<bool, float, std::string>> race;
    for (const auto& [name, upgrade] : rules.upgrades) {
        if (!can_take(survivor, name, upgrade)) continue;
        race.emplace_back(upgrade.times == 0, -std::log(1 - scene.random().real()) / upgrade.weight, name);
    }
    std::ranges::sort(race);
    std::vector<std::string> offered;
    for (auto& runner : race) {
        if (std::cmp_less(offered.size(), rules.choices)) offered.push_back(std::move(std::get<std::string>(runner)));
    }
    return offered;
}

void give_upgrade(Entity& survivor, std::string_view name) {
    const Upgrade& upgrade = upgrade_named(survivor.scene(), name);
    auto& arsenal = survivor.get<Arsenal>();
    if (!upgrade.grants.empty() && !arsenal.carries(upgrade.grants)) arsenal.weapons.push_back({upgrade.grants});
    const auto taken = std::ranges::find(arsenal.upgrades, name, &Arsenal::Taken::name);
    if (taken != arsenal.upgrades.end()) {
        ++taken->times;
    } else {
        arsenal.upgrades.push_back({std::string(name)});
    }
    const auto raise = [](float& stat, float by) { stat = std::max(stat + by, 0.0F); };
    if (auto* mover = survivor.find<Mover>()) raise(mover->speed, upgrade.speed);
    if (auto* magnet = survivor.find<props::Magnet>()) {
        magnet->radius = space_of(survivor).measure(magnet->radius, props::Magnet::usual_radius);
        raise(magnet->radius, upgrade.magnet);
    }
    if (auto* self = survivor.find<Survivor>()) raise(self->recovery, upgrade.recovery);
    if (auto* health = survivor.find<combat::Health>(); health != nullptr && health->current > 0) {
        health->max = std::max(health->max + upgrade.health, 1.0F);
        health->current = std::min(health->current + std::max(upgrade.health, 0.0F) + upgrade.heal, health->max);
    }
}

void GemSystem::init(Scene& scene) {
    scene.on<combat::Died>([&scene](const combat::Died& died) {
        const auto* hunter = scene.find<Hunter>(died.entity);
        if (hunter == nullptr || scene.singleton<Run>().outcome != RunOutcome::open) return;
        const glm::vec3 place = scene.find(died.entity)->position;
        if (scene.random().chance(hunter->food)) spawn_part(scene, "survivors/food", make_food, place);
        leave_gem(scene, place, hunter->experience);
    });
    scene.on<combat::Damaged>([&scene](const combat::Damaged& hit) {
        if (!hit.fatal || scene.find<Learner>(hit.damage.source) == nullptr) return;
        const Entity* fallen = scene.find(hit.damage.target);
        if (fallen == nullptr || !fallen->has<combat::Team>() || fallen->has<Hunter>() || fallen->has<Player>()) return;
        leave_gem(scene, fallen->position, Gem{}.experience);
    });
    scene.on<props::PickedUp>([&scene](const props::PickedUp& picked) {
        const auto* gem = scene.find<Gem>(picked.pickup);
        if (gem == nullptr || gem->experience <= 0) return;
        scene.emit(GemTaken{picked.collector, gem->experience});
        if (auto* learner = scene.find<Learner>(picked.collector)) {
            learner->experience = capped(std::int64_t{learner->experience} + gem->experience);
        }
    });
}

void GemSystem::interact(Scene& scene) {
    scene.each<const Gem, Without<props::Pickup>>(
        [](Entity& entity, const Gem&) { entity.get_or_add<props::Pickup>(); });
    // Room for a full field, so that the first death on one allocates nothing.
    if (auto& heap = scene.singleton<SpareGems>().heap; heap.capacity() < scene.count<Gem>()) {
        heap.reserve(std::max<std::size_t>(4 * scene.count<Gem>(), 1024));
    }
    scene.each<Learner>(learn);
}

} // namespace septet::survivors
