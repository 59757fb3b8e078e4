#pragma once

#include <septet/engine/scene/scene.hpp>
#include <septet/rpg/battle.hpp>

#include <string>
#include <vector>

// What the rules, the AI and the menus share.
namespace septet::rpg {

/// Scene component.
struct BattleRun {
    bool running = false;
    std::vector<RoutineHandle> holds;
};

/// Null if it has left the battle.
template <class AnyScene> auto* find_fighter(AnyScene& scene, EntityId id) {
    auto* entity = scene.find(id);
    return entity != nullptr && !entity->terminated() && entity->template has<Fighter>() ? entity : nullptr;
}

/// Calls `fn(entity, fighter)` for each that is in the battle, standing or fallen, admitted or not, in spawn order.
template <class AnyScene, class Fn> void each_fighter(AnyScene& scene, Fn fn) {
    for (const EntityId id : scene.template singleton<Battle>().fighters) {
        if (auto* entity = find_fighter(scene, id)) fn(*entity, entity->template get<Fighter>());
    }
}

inline bool is_standing(const Scene& scene, EntityId id) {
    const Entity* entity = find_fighter(scene, id);
    return entity != nullptr && entity->get<Fighter>().health > 0;
}

/// Throws for a name that the rules lack, or a level out of range.
void check_member(const Scene& scene, const Member& who);
/// The hero on the map who is that member of the party, or null.
const Entity* hero_of(const Scene& scene, std::size_t member);
/// Whose inventory the party's is. Null for the shared one.
EntityId inventory_holder(const Scene& scene);
/// The skill by which the item helps between battles, or null.
const Skill* remedy_in(const Rules& rules, std::string_view item);
/// Nothing if the item would do the member no good.
std::optional<Member> after_using(const Rules& rules, const Member& member, std::string_view item);

/// Null if no one does.
const Entity* standing_in(const Scene& scene, glm::ivec2 cell);
const Character& character_of(const Entity& fighter);
ReachOptions reach_options_of(const Entity& fighter);

/// The skill, if the fighter has it and can pay for it.
const Skill* usable_skill(const Entity& user, std::string_view name);
bool in_range(const Grid& grid, const Skill& skill, glm::ivec2 from, glm::ivec2 aim);
/// Whether the skill is for the likes of `other`, wherever they are.
bool suits(const Entity& user, const Skill& skill, const Entity& other);
bool in_area(const Grid& grid, const Skill& skill, glm::ivec2 aim, glm::ivec2 cell);
/// Pays for it and emits `SkillUsed`.
SkillUsed begin_skill(Entity& user, const Order& order);
/// Rolls the dice and applies the effects.
void finish_skill(Scene& scene, const SkillUsed& used);

/// Why the active fighter may not do that. Empty if it may.
std::string objection(const Entity& fighter, const Order& order);

/// Lets time pass until someone's charge is full, spends it, and gives who. Someone must be standing.
EntityId next_turn(Scene& scene);

} // namespace septet::rpg
