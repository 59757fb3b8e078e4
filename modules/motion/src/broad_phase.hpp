#pragma once

#include <septet/motion/collider.hpp>

#include <glm/ext/vector_double2.hpp>

#include <algorithm>
#include <vector>

namespace septet::motion {

/// Finds the boxes near a box. Boxes of one layer and about one size form a group, which is counting-sorted by the cell
/// of each top left corner. Cells wrap into a table in proportion to the group's count, so empty space costs nothing,
/// and each row of cells that a search covers is one run of memory. Building it again reuses its memory.
class BroadPhase {
public:
    void clear();
    /// Boxes are numbered from 0 as they are added.
    void add(const Rect& box, Layers layer);
    void build();

    /// Calls `fn(number)` once for each box on a layer of `mask` that overlaps or touches `area`, until it gives false.
    template <class Fn> void each(const Rect& area, Layers mask, Fn&& fn) const {
        const glm::vec2 min = area.position;
        const glm::vec2 max = area.end();
        for (const Group& group : groups_) {
            if ((group.layer & mask) != 0 && meet(group.min, group.max, min, max) && !search(group, min, max, fn))
                return;
        }
    }

private:
    struct Item {
        glm::vec2 min;
        glm::vec2 max;
        std::uint32_t number;
        std::uint32_t row; ///< Tells it from the items of other rows that wrap to the same place.
    };
    struct Added {
        Item item;
        std::uint32_t group;
        std::uint32_t bucket;
    };
    struct Group {
        Layers layer = 0;
        int size_class = 0;
        glm::vec2 min{};
        glm::vec2 max{};
        glm::dvec2 cell_size{};
        glm::dvec2 cells_per_pixel{};
        std::uint32_t count = 0;
        std::uint32_t first_bucket = 0;
        std::uint32_t buckets = 0; ///< A power of two.
        std::uint64_t stride = 0;  ///< Buckets from one row to the next.

        std::uint64_t cell(double at, int axis) const {
            constexpr double last = 1e12;
            const double cells = std::clamp((at - min[axis]) * cells_per_pixel[axis], 0.0, last);
            return static_cast<std::uint64_t>(static_cast<std::int64_t>(cells));
        }
        std::uint32_t bucket(std::uint64_t column, std::uint64_t row) const {
            return static_cast<std::uint32_t>(row * stride + column) & (buckets - 1);
        }
    };

    static bool meet(glm::vec2 min, glm::vec2 max, glm::vec2 other_min, glm::vec2 other_max) {
        return min.x <= other_max.x && other_min.x <= max.x && min.y <= other_max.y && other_min.y <= max.y;
    }

    template <class Fn> bool search(const Group& group, glm::vec2 min, glm::vec2 max, Fn& fn) const {
        const std::uint32_t* const starts = starts_.data() + group.first_bucket;
        const auto scan = [&](std::uint32_t from, std::uint32_t to, bool any_row, std::uint64_t row) {
            for (std::uint32_t i = starts[from]; i < starts[to]; ++i) {
                const Item& item = items_[i];
                const bool in_row = any_row || item.row == static_cast<std::uint32_t>(row);
                if (meet(item.min, item.max, min, max) && in_row && !fn(item.number)) return false;
            }
            return true;
        };

        const std::uint64_t left = group.cell(min.x - group.cell_size.x, 0);
        const std::uint64_t top = group.cell(min.y - group.cell_size.y, 1);
        const std::uint64_t columns = group.cell(std::min(max.x, group.max.x), 0) - left + 1;
        const std::uint64_t rows = group.cell(std::min(max.y, group.max.y), 1) - top + 1;
        if (rows * 2 > group.count || columns > group.buckets / rows) return scan(0, group.buckets, true, 0);

        for (std::uint64_t row = top; row < top + rows; ++row) {
            const std::uint32_t from = group.bucket(left, row);
            const std::uint32_t to = from + static_cast<std::uint32_t>(columns);
            if (!scan(from, std::min(to, group.buckets), false, row)) return false;
            if (to > group.buckets && !scan(0, to - group.buckets, false, row)) return false;
        }
        return true;
    }

    std::vector<Group> groups_;
    std::vector<Added> added_;
    std::vector<Item> items_;
    std::vector<std::uint32_t> starts_; ///< By bucket, into `items_`.
};

} // namespace septet::motion
