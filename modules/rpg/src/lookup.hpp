#pragma once

#include <septet/engine/base/error.hpp>
#include <septet/rpg/rules.hpp>

#include <fmt/format.h>

#include <map>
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
