#include <septet/rpg/equipment.hpp>

#include "lookup.hpp"
#include "roster.hpp"

#include <septet/engine/input/intent.hpp>

#include <algorithm>
#include <cmath>

namespace septet::rpg {
namespace {

Member& member_at(Scene& scene, int place) {
    std::vector<Member>& members = party_of(scene).members;
    if (place >= 0 && place < std::ssize(members)) return members[static_cast<std::size_t>(place)];
    throw Error(fmt::format("the party has {} members, and none at place {}", members.size(), place));
}

// Neither `give` nor `take`: the party keeps the item, so its limit and its effects do not apply.
void change_count(Scene& scene, const std::string& item, int by) {
    auto& counts = party_inventory(scene).counts;
    counts[item] += by;
    if (counts[item] <= 0) counts.erase(item);
}

int restored(std::optional<int> now, double by, int most) {
    return static_cast<int>(std::min<double>(std::min(now.value_or(most), most) + std::round(by), most));
}

} // namespace

EntityId inventory_holder(const Scene& scene) {
    for (auto [entity, player, own] : scene.query<const Player, const props::OwnInventory>()) {
        if (player.index == 0) return entity.id();
    }
    return {};
}

props::Inventory& party_inventory(Scene& scene) {
    return props::inventory_of(scene, inventory_holder(scene));
}

const props::Inventory& party_inventory(const Scene& scene) {
    return props::inventory_of(scene, inventory_holder(scene));
}

bool wear(Scene& scene, int member, std::string_view item) {
    const std::string name(item);
    Member& wearer = member_at(scene, member);
    require_worn(rules_of(scene), name);
    if (party_inventory(scene).count(name) <= 0) return false;
    change_count(scene, name, -1);
    if (const std::string old = equip(rules_of(scene), wearer, name); !old.empty()) change_count(scene, old, 1);
    return true;
}

bool take_off(Scene& scene, int member, std::string_view item) {
    std::vector<std::string>& worn = member_at(scene, member).equipment;
    const auto found = std::ranges::find(worn, item);
    if (found == worn.end()) return false;
    change_count(scene, *found, 1);
    worn.erase(found);
    return true;
}

const Skill* remedy_in(const Rules& rules, std::string_view item) {
    for (const auto& [name, skill] : rules.skills) {
        const bool helps = skill.kind == SkillKind::healing || (skill.kind == SkillKind::support && skill.restores > 0);
        if (skill.item == item && helps && skill.target != Target::foe) return &skill;
    }
    return nullptr;
}

std::optional<Member> after_using(const Rules& rules, const Member& member, std::string_view item) {
    const Skill* skill = remedy_in(rules, item);
    const Stats most = stats_of(rules, member);
    const int health = restored(member.health, 0, most.health);
    const int mana = restored(member.mana, 0, most.mana);
    if (skill == nullptr || skill->cost > mana || (health <= 0) != (skill->target == Target::fallen)) return {};
    Member after = member;
    const double healing = skill->kind == SkillKind::healing ? most.magic * (skill->power / 100.0) + skill->flat : 0;
    after.health = restored(health, healing, most.health);
    after.mana = std::max(restored(mana, skill->restores - skill->cost, most.mana), 0);
    return *after.health > health || *after.mana > mana ? std::optional(after) : std::nullopt;
}

bool use_item(Scene& scene, int member, std::string_view item) {
    Member& patient = member_at(scene, member);
    const std::optional<Member> after = after_using(rules_of(scene), patient, item);
    if (!after || !props::take(scene, item, 1, inventory_holder(scene))) return false;
    patient = *after;
    return true;
}

} // namespace septet::rpg
