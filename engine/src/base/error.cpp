#include <septet/engine/base/error.hpp>

#include <septet/engine/base/text.hpp>

#include <algorithm>
#include <numeric>
#include <vector>

namespace septet {
namespace {

/// How many letters must be added, dropped, changed or swapped with a neighbour.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0U : 1U)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::string did_you_mean(std::string_view name, std::span<const std::string> known) {
    constexpr std::size_t longest_compared = 100;
    const std::string wanted = to_lower(name.substr(0, longest_compared));
    const std::string* nearest = nullptr;
    std::size_t best = wanted.size() / 3 + 2;
    for (const std::string& candidate : known) {
        const std::string lower = to_lower(std::string_view(candidate).substr(0, longest_compared));
        std::size_t distance = edit_distance(wanted, lower);
        const bool shortened =
            std::min(wanted.size(), lower.size()) >= 3 && (lower.starts_with(wanted) || wanted.starts_with(lower));
        if (shortened) distance = std::min<std::size_t>(distance, 2);
        if (distance < best && distance < std::max(wanted.size(), lower.size())) {
            best = distance;
            nearest = &candidate;
        }
    }
    return nearest == nullptr ? "" : "; did you mean \"" + *nearest + "\"?";
}

const std::string* misspelling_of(std::string_view name, std::span<const std::string> known) {
    constexpr std::size_t longest_compared = 100;
    if (name.size() > longest_compared) return nullptr;
    const std::string typed = folded_name(name);
    const std::string* nearest = nullptr;
    std::size_t best = 3;
    for (const std::string& candidate : known) {
        const std::string meant = folded_name(candidate);
        const std::size_t shorter = std::min(typed.size(), meant.size());
        const std::size_t longer = std::max(typed.size(), meant.size());
        if (shorter < 2 || longer < 3) continue;
        // Short words lie close together: two slips turn "door" into "loop".
        const std::size_t allowed = longer >= 6 && typed.front() == meant.front() ? 2 : 1;
        if (longer - shorter > allowed) continue;
        if (const std::size_t distance = edit_distance(typed, meant); distance <= allowed && distance < best) {
            best = distance;
            nearest = &candidate;
        }
    }
    return nearest;
}

} // namespace septet
