#pragma once

#include <septet/engine/base/error.hpp>
#include <septet/rpg/rules.hpp>

#include <fmt/format.h>

#include <array>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace septet::rpg {

template <class T> using Table = std::map<std::string, T, std::less<>>;

/// Null if there is none, as when a reload has taken away what a fighter still names.
template <class T> const T* find_entry(const Table<T>& table, std::string_view name) {
    const auto found = table.find(name);
    return found != table.end() ? &found->second : nullptr;
}

template <class T> std::vector<std::string> names_in(const Table<T>& table) {
    std::vector<std::string> names;
    names.reserve(table.size());
    for (const auto& each : table) names.push_back(each.first);
    return names;
}

/// `what` is the word for a `T` in the error.
template <class T> const T& entry(const Table<T>& table, std::string_view name, std::string_view what) {
    if (const T* found = find_entry(table, name)) return *found;
    throw Error(fmt::format("the rules have no {} \"{}\"{}", what, name, did_you_mean(name, names_in(table))));
}

Rules built_in_rules(Assets& assets);
/// Gives the scene that file's rules, or with no file the built-in ones.
void use_rules(Scene& scene, const std::string& file);

struct StatName {
    std::string_view name;
    int Stats::* member;
    bool main = true; ///< Whether menus always show it.
};

inline constexpr auto stat_names = std::to_array<StatName>({{"health", &Stats::health},
                                                            {"mana", &Stats::mana},
                                                            {"attack", &Stats::attack},
                                                            {"defense", &Stats::defense},
                                                            {"magic", &Stats::magic},
                                                            {"resistance", &Stats::resistance},
                                                            {"speed", &Stats::speed},
                                                            {"move", &Stats::move, false},
                                                            {"climb", &Stats::climb, false},
                                                            {"evasion", &Stats::evasion, false},
                                                            {"critical", &Stats::critical, false}});

/// An item with a slot, or a piece of the rules' own equipment. It is for use at once.
struct Worn {
    std::string_view slot;
    Stats stats;
    std::span<const std::string> skills;
};

std::optional<Worn> find_worn(const Rules& rules, std::string_view name);
/// Throws if there is none, or if it names a stat or a skill that the rules lack.
Worn require_worn(const Rules& rules, std::string_view name);

/// Sums stats without overflow.
class StatSum {
public:
    StatSum(const Rules& rules, std::string_view character, int level, const std::vector<std::string>& equipment);
    void add(const Stats& stats, int times = 1);
    /// Within the range that the rules can work with.
    Stats total() const;

private:
    Stats sum_{};
};

} // namespace septet::rpg
