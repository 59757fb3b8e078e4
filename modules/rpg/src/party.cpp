#include <septet/rpg/party.hpp>

#include "lookup.hpp"

#include <septet/engine/data/visitor.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace septet::rpg {
namespace {

constexpr std::int64_t largest_stat = 9'999'999;
constexpr std::array all_stats{&Stats::health, &Stats::mana,       &Stats::attack,  &Stats::defense,
                               &Stats::magic,  &Stats::resistance, &Stats::speed,   &Stats::move,
                               &Stats::climb,  &Stats::evasion,    &Stats::critical};

} // namespace

StatSum::StatSum(const Rules& rules, std::string_view character, int level, const std::vector<std::string>& equipment) {
    const Character& kind = entry(rules.characters, character, "character");
    add(kind.stats);
    add(kind.growth, std::clamp(level, 1, max_level) - 1);
    for (const std::string& name : equipment) {
        if (const Equipment* worn = find_entry(rules.equipment, name)) add(worn->stats);
    }
}

void StatSum::add(const Stats& stats, int times) {
    for (const auto stat : all_stats) {
        const std::int64_t sum = sum_.*stat + std::int64_t{stats.*stat} * times;
        sum_.*stat = static_cast<int>(std::clamp(sum, -largest_stat, largest_stat));
    }
}

Stats StatSum::total() const {
    Stats total = sum_;
    for (const auto stat : all_stats) total.*stat = std::max(total.*stat, 0);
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

Stats stats_of(const Rules& rules, const Member& member) {
    return StatSum(rules, member.character, member.level, member.equipment).total();
}

std::string equip(const Rules& rules, Member& member, std::string_view equipment) {
    const std::string& slot = entry(rules.equipment, equipment, "equipment").slot;
    for (std::string& name : member.equipment) {
        const Equipment* worn = find_entry(rules.equipment, name);
        if (worn != nullptr && worn->slot == slot) return std::exchange(name, std::string(equipment));
    }
    member.equipment.emplace_back(equipment);
    return {};
}

} // namespace septet::rpg
