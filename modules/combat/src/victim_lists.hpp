#pragma once

#include <septet/combat/hitbox.hpp>

#include <array>

namespace septet::combat {

/// Scene component: spare memory for `Hitbox::victims`, so that a steady stream of new shots allocates nothing.
class VictimLists {
public:
    using List = std::vector<Hitbox::Victim>;

    VictimLists() {
        for (std::size_t size = 0; size < sizes; ++size) restock(size);
    }

    void add(List& list, EntityId victim) {
        std::size_t size = 0;
        while (size < sizes && capacity_of(size) <= list.size()) ++size;
        if (list.size() == list.capacity() && size < sizes) {
            if (spare_[size].empty()) restock(size);
            List larger = std::move(spare_[size].back());
            spare_[size].pop_back();
            larger.assign(list.begin(), list.end());
            take_back(list);
            list = std::move(larger);
        }
        list.push_back({victim});
    }

    /// Leaves it empty.
    void take_back(List& list) {
        list.clear();
        for (std::size_t size = 0; size < sizes; ++size) {
            if (list.capacity() == capacity_of(size) && spare_[size].size() < made_[size]) {
                return spare_[size].push_back(std::exchange(list, {}));
            }
        }
    }

private:
    static constexpr std::size_t sizes = 4;
    static constexpr std::size_t capacity_of(std::size_t size) { return std::size_t{8} << (2 * size); }

    /// Doubles the lists of one size.
    void restock(std::size_t size) {
        const std::size_t more = std::max(made_[size], 2048 / capacity_of(size));
        made_[size] += more;
        spare_[size].reserve(made_[size]);
        for (std::size_t i = 0; i < more; ++i) spare_[size].emplace_back().reserve(capacity_of(size));
    }

    std::array<std::vector<List>, sizes> spare_;
    std::array<std::size_t, sizes> made_{};
};

} // namespace septet::combat
