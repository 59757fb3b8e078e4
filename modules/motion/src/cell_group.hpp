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
    std::uint32_t stride() const { return stride_; }
    std::uint32_t wrapped(std::uint32_t bucket) const { return bucket & wrap_; }
    /// Whether its rows share no bucket, as a glance can tell.
    bool is_small(const Window& window) const { return window.rows <= 3 && window.columns <= clear_columns_; }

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
    /// In cells. The shift keeps the world's origin away from zero, where truncation makes a double cell.
    lanes::Floats scaled(lanes::Floats points) const { return points * cells_per_pixel_ + 32768.0F; }
    /// The column and row of two points. Rounding never puts a later point in an earlier cell, which is all that a
    /// search relies on.
    lanes::Words cells_at(lanes::Floats points) const {
        const lanes::Floats cells = lanes::at_most(lanes::at_least(scaled(points), first_cell_), last_cell_);
        return reinterpret_cast<lanes::Words>(lanes::truncate(cells) - origin_);
    }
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
