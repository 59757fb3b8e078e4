#include <septet/survivors/experience.hpp>

#include "looks.hpp"
#include "parts.hpp"

#include <septet/combat/damage.hpp>
#include <septet/survivors/hunter.hpp>
#include <septet/survivors/weapons.hpp>

#include <algorithm>

namespace septet::survivors {
namespace {

constexpr float gem_acceleration = 420; ///< Pixels a second squared.
constexpr float gem_reach = 5;          ///< Pixels within which it is taken.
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
int take_furthest_gem(Scene& scene, glm::vec2 from) {
    auto& spare = scene.singleton<SpareGems>();
    if (std::exchange(spare.frame, scene.frame()) != scene.frame()) {
        spare.heap.clear();
        scene.each<const Gem>([&](Entity& entity, const Gem& gem) {
            const glm::vec2 gap = glm::vec2(entity.position) - from;
            if (gem.health <= 0) spare.heap.emplace_back(glm::dot(gap, gap), entity.id());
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

/// Whether the survivor has come within so many pixels of the gem in this step, with no wall between.
bool attracts(Entity& survivor, float magnet, Entity& gem) {
    constexpr Rect gem_area{{-2, -4}, {4, 4}};
    const motion::Region field{&survivor, Circle{{}, magnet}.bounds(), motion::Shape::circle};
    if (glm::distance(gem.position, survivor.position) <= magnet) {
        return motion::is_exposed({&gem, gem_area}, motion::center_of(survivor), &survivor);
    }
    return glm::distance(survivor.position, survivor.previous_position()) > gem_reach &&
           motion::reach(field, {&gem, gem_area});
}

void leave_loot(Scene& scene, const Entity& fallen, const Hunter& hunter) {
    if (scene.random().chance(hunter.food)) scene.spawn_prefab("survivors/food", fallen.position);
    if (hunter.experience <= 0) return;
    const bool full = std::cmp_greater_equal(scene.count<Gem>(), scene.singleton<Rules>().max_gems);
    Entity* dropped = scene.spawn_prefab("survivors/gem", fallen.position);
    if (dropped == nullptr || !dropped->owns<Gem>()) return;
    const int worth = capped(std::int64_t{hunter.experience} + (full ? take_furthest_gem(scene, fallen.position) : 0));
    dropped->get<Gem>().experience = worth;
    if (worth >= big_gem_experience) set_sprite(*dropped, find_look(scene, "big_gem"));
}

void collect(Entity& survivor, const Gem& gem) {
    Scene& scene = survivor.scene();
    scene.emit(GemTaken{survivor.id(), gem.experience, gem.health});
    if (gem.health > 0) scene.emit(combat::Heal{survivor.id(), gem.health});
    auto* learner = survivor.find<Learner>();
    if (learner == nullptr) return;
    learner->experience = capped(std::int64_t{learner->experience} + gem.experience);
}

/// One level a step at most, which bounds the work whatever a gem is worth.
void learn(Entity& survivor, Learner& learner) {
    const int needed = experience_needed(survivor.scene(), learner.level);
    if (learner.experience < needed) return;
    learner.experience -= needed;
    ++learner.choices;
    survivor.scene().emit(LevelReached{survivor.id(), ++learner.level});
}

bool can_take(const Arsenal& arsenal, const std::string& name, const Upgrade& upgrade) {
    return upgrade.weight > 0 && (upgrade.times == 0 || arsenal.times_taken(name) < upgrade.times) &&
           (upgrade.grants.empty() || !arsenal.carries(upgrade.grants)) &&
           (upgrade.weapon.empty() || upgrade.weapon == upgrade.grants || arsenal.carries(upgrade.weapon));
}

} // namespace

void Gem::visit(IVisitor& v) {
    v.field("experience", experience, {.min = 0});
    v.field("health", health, {.min = 0});
    v.field("speed", speed, {.min = 0});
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
        if (!can_take(survivor.get<Arsenal>(), name, upgrade)) continue;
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
    if (auto* self = survivor.find<Survivor>()) {
        *self = {std::max(self->speed + upgrade.speed, 0.0F), std::max(self->magnet + upgrade.magnet, 0.0F),
                 std::max(self->recovery + upgrade.recovery, 0.0F)};
    }
    if (auto* health = survivor.find<combat::Health>(); health != nullptr && health->current > 0) {
        health->max = std::max(health->max + upgrade.health, 1.0F);
        health->current = std::min(health->current + std::max(upgrade.health, 0.0F) + upgrade.heal, health->max);
    }
}

void GemSystem::init(Scene& scene) {
    scene.on<combat::Died>([&scene](const combat::Died& died) {
        const auto* hunter = scene.find<Hunter>(died.entity);
        if (hunter == nullptr || scene.singleton<Run>().outcome != RunOutcome::open) return;
        leave_loot(scene, *scene.find(died.entity), *hunter);
    });
}

void GemSystem::interact(Scene& scene) {
    std::array<std::pair<Entity*, float>, max_players> magnets{};
    std::size_t count = 0;
    scene.each<const Survivor, Without<combat::Dying>>([&](Entity& entity, const Survivor& survivor) {
        if (count < magnets.size()) magnets[count++] = {&entity, survivor.magnet};
    });
    // Room for a full field, so that the first death on one allocates nothing.
    if (auto& heap = scene.singleton<SpareGems>().heap; heap.capacity() < scene.count<Gem>()) {
        heap.reserve(std::max<std::size_t>(4 * scene.count<Gem>(), 1024));
    }
    scene.each<Gem>([&](Entity& entity, Gem& gem) {
        Entity* taker = nullptr;
        float distance = 0;
        for (const auto& [survivor, magnet] : std::span(magnets).first(count)) {
            const float gap = glm::distance(entity.position, survivor->position);
            if (taker != nullptr && gap >= distance) continue;
            if (gem.speed <= 0 && !attracts(*survivor, std::max(magnet, gem_reach), entity)) continue;
            taker = survivor;
            distance = gap;
        }
        if (taker == nullptr || entity.terminated()) return;
        gem.speed += gem_acceleration * scene.dt();
        entity.position = approach(entity.position, taker->position, gem.speed * scene.dt());
        if (distance > gem_reach) return;
        collect(*taker, gem);
        entity.terminate();
    });
    scene.each<Learner>(learn);
}

} // namespace septet::survivors
