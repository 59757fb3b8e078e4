#pragma once

#include "lanes.hpp"

#include <septet/motion/collider.hpp>

#include <algorithm>

namespace septet::motion {

/// What is known of some boxes.
struct Tally {
    lanes::Floats extent = lanes::all(INFINITY); ///< Left and top, and the right and bottom negated.
    lanes::Floats largest{};                     ///< The width and height, and the same again.
    Layers layers = 0;
    std::uint32_t count = 0;
    std::uint32_t kind = 0;

    void add(const Tally& more) {
        extent = lanes::at_most(extent, more.extent);
        largest = lanes::at_least(largest, more.largest);
        layers |= more.layers;
        count += more.count;
    }
    float longest() const { return std::max(largest[0], largest[1]); }
    /// Here and below, an area is its left, top, right and bottom.
    bool misses(lanes::Floats area) const {
        return lanes::bits(extent > lanes::Floats{area[2], area[3], area[0], area[1]} * lanes::Floats{1, 1, -1, -1}) !=
               0;
    }
};

/// Boxes of about one size, each in the bucket of the cell that its top left corner is in. The cells wrap into a table
/// in proportion to their count, so empty space costs nothing, and a row of cells is a run of buckets.
class CellGroup : public Tally {
public:
    /// The buckets that a search must look in: `rows` runs of `columns` each, `stride` apart and then wrapped.
    struct Window {
        std::uint32_t bucket = 0;
        std::uint32_t columns = 0;
        std::uint32_t rows = 0;
    };

    explicit CellGroup(const Tally& tally) : Tally(tally) {}

    /// Chooses the cells, once the tally is complete. Its buckets follow `first_bucket`.
    void lay_out(std::uint32_t first_bucket);
    std::uint32_t first_bucket() const { return first_bucket_; }
    std::uint32_t buckets() const { return buckets_; }
    static std::size_t most_buckets(std::size_t count) { return 4 * count + 32; }

    std::uint32_t bucket_at(glm::vec2 corner) const {
        const lanes::Words cell = cells_at(lanes::join(corner, corner));
        return first_bucket_ + wrapped(cell[1] * stride_ + cell[0]);
    }
    Window window_on(lanes::Floats area) const {
        const lanes::Words cells = cells_at(area - reach_);
        return {cells[1] * stride_ + cells[0], cells[2] - cells[0] + 1, cells[3] - cells[1] + 1};
    }

    /// The same for four at once. Each that `meets` the group, and is `simple`, has just these two runs of buckets.
    /// The runs of the others are empty.
    struct Windows {
        lanes::Ints meets{};
        lanes::Ints simple{};
        lanes::Words upper_first{};
        lanes::Words upper_end{};
        lanes::Words lower_first{};
        lanes::Words lower_end{};
    };
    [[gnu::always_inline]] Windows windows_on(const lanes::Floats* areas, lanes::Words masks) const {
        using lanes::Ints, lanes::Words;
        const auto [left, top, right, bottom] = lanes::transposed(areas);
        const Ints meets = ((masks & layers) != 0U) & (right >= extent[0]) & (bottom >= extent[1]) &
                           (left <= -extent[2]) & (top <= -extent[3]);
        if (lanes::bits(meets) == 0) return {};
        const Ints column = cells_along<0>(left - reach_[0]);
        const Ints row = cells_along<1>(top - reach_[1]);
        const Ints columns = cells_along<0>(right) - column + 1;
        const Ints more_rows = cells_along<1>(bottom) - row;
        const Words bucket = reinterpret_cast<Words>(row) * stride_ + reinterpret_cast<Words>(column);
        const Ints two_rows = more_rows == 1;
        const Words upper = bucket & wrap_;
        const Words lower = (bucket + stride_) & wrap_ & reinterpret_cast<Words>(two_rows);
        const Ints last_start = static_cast<std::int32_t>(buckets_) - columns;
        const Ints simple = meets & (more_rows <= 1) & (columns <= static_cast<std::int32_t>(clear_columns_)) &
                            (reinterpret_cast<Ints>(upper) <= last_start) &
                            (reinterpret_cast<Ints>(lower) <= last_start);
        const auto kept = reinterpret_cast<Words>(simple);
        return {meets,        simple,
                upper & kept, (upper + reinterpret_cast<Words>(columns)) & kept,
                lower & kept, (lower + reinterpret_cast<Words>(columns & two_rows)) & kept};
    }

    /// Calls `fn(first, end, cells)` with runs of boxes, and how many cells each takes in. They hold each box that
    /// overlaps or touches the window's area, among others, and none twice. `starts` are those of its own buckets.
    template <class Fn> void each_run(Window window, const std::uint32_t* starts, Fn&& fn) const {
        if (!is_small(window) && !worth_rows(window)) window = {0, buckets_, 1};
        // One call of `fn` serves both parts of a row that passes the table's end, so that it can be inlined.
        for (std::uint32_t done = 0; window.rows > 0;) {
            const std::uint32_t from = wrapped(window.bucket + done);
            const std::uint32_t to = std::min(from + window.columns - done, buckets_);
            fn(starts[from], starts[to], to - from);
            done += to - from;
            if (done == window.columns) {
                done = 0;
                window.bucket += stride_;
                --window.rows;
            }
        }
    }

private:
    /// Keeps the world's origin away from zero, where truncation makes a double cell.
    static constexpr float shift = 32768;

    /// In cells.
    lanes::Floats scaled(lanes::Floats points) const { return points * cells_per_pixel_ + shift; }
    /// The column and row of two points. Rounding never puts a later point in an earlier cell, which is all that a
    /// search relies on.
    lanes::Words cells_at(lanes::Floats points) const {
        const lanes::Floats cells = lanes::at_most(lanes::at_least(scaled(points), first_cell_), last_cell_);
        return reinterpret_cast<lanes::Words>(lanes::truncate(cells) - origin_);
    }
    /// The same for four points along one axis.
    template <int axis> lanes::Ints cells_along(lanes::Floats points) const {
        const lanes::Floats cells = points * cells_per_pixel_[axis] + shift;
        return lanes::truncate(lanes::at_most(lanes::at_least(cells, lanes::all(first_cell_[axis])),
                                              lanes::all(last_cell_[axis]))) -
               origin_[axis];
    }
    std::uint32_t wrapped(std::uint32_t bucket) const { return bucket & wrap_; }
    /// Whether its rows share no bucket, as a glance can tell.
    bool is_small(const Window& window) const { return window.rows <= 3 && window.columns <= clear_columns_; }
    /// Whether the rows share no bucket, and are less work than the whole group.
    bool worth_rows(const Window& window) const;
    std::uint32_t room_between(std::uint32_t rows) const;
    /// Gives how many cells that makes.
    std::uint64_t divide(glm::vec2 cell_size);

    lanes::Floats reach_{}; ///< How far before an area a box that meets it can begin.
    lanes::Floats cells_per_pixel_{};
    lanes::Floats first_cell_{};
    lanes::Floats last_cell_{};
    lanes::Ints origin_{};
    std::uint32_t first_bucket_ = 0;
    std::uint32_t buckets_ = 0;
    std::uint32_t wrap_ = 0;          ///< All ones if the cells fit the table.
    std::uint32_t stride_ = 0;        ///< Buckets from one row to the next.
    std::uint32_t clear_columns_ = 0; ///< Three rows of so many share no bucket.
};

} // namespace septet::motion
