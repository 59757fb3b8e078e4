#include <septet/rpg/party.hpp>

#include "lookup.hpp"

#include <septet/engine/scene/scene.hpp>

#include <algorithm>
#include <utility>

namespace septet::rpg {
namespace {

constexpr std::int64_t largest_stat = 9'999'999;

} // namespace

StatSum::StatSum(const Rules& rules, std::string_view character, int level, const std::vector<std::string>& equipment) {
    const Character& kind = entry(rules.characters, character, "character");
    add(kind.stats);
    add(kind.growth, std::clamp(level, 1, max_level) - 1);
    for (const std::string& name : equipment) {
        if (const std::optional<Worn> worn = find_worn(rules, name)) add(worn->stats);
    }
}

void StatSum::add(const Stats& stats, int times) {
    for (const StatName& named : stat_names) {
        const auto stat = named.member;
        const std::int64_t sum = sum_.*stat + std::int64_t{stats.*stat} * times;
        sum_.*stat = static_cast<int>(std::clamp(sum, -largest_stat, largest_stat));
    }
}

Stats StatSum::total() const {
    Stats total = sum_;
    for (const StatName& stat : stat_names) total.*stat.member = std::max(total.*stat.member, 0);
    total.health = std::max(total.health, 1);
    total.speed = std::max(total.speed, 1);
    return total;
}

void Member::visit(IVisitor& v) {
    v.field("character", character);
    v.field("name", name);
    v.field("level", level, {.min = 1, .max = max_level});
    v.field("experience", experience, {.min = 0});
    v.field("equipment", equipment);
    v.field("health", health, {.min = 0});
    v.field("mana", mana, {.min = 0});
}

void Party::visit(IVisitor& v) {
    v.field("members", members);
}

Party& party_of(Scene& scene) {
    auto& party = scene.session<Party>();
    if (party.members.empty()) {
        for (const std::string& character : rules_of(scene).party) party.members.push_back({character});
    }
    return party;
}

Stats stats_of(const Rules& rules, const Member& member) {
    return StatSum(rules, member.character, member.level, member.equipment).total();
}

std::string equip(const Rules& rules, Member& member, std::string_view equipment) {
    const std::string_view slot = require_worn(rules, equipment).slot;
    for (std::string& name : member.equipment) {
        const std::optional<Worn> worn = find_worn(rules, name);
        if (worn && worn->slot == slot) return std::exchange(name, std::string(equipment));
    }
    member.equipment.emplace_back(equipment);
    return {};
}

} // namespace septet::rpg
