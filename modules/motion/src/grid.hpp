#pragma once

#include "cell_group.hpp"
#include "key_sort.hpp"

#include <bit>

namespace septet::motion {

/// Sorts numbered boxes by place: those of one layer and about one size form a `CellGroup`, and each group is sorted by
/// bucket. The boxes themselves are the user's to keep, in that order.
class Grid {
public:
    /// Empties it. `fill` the chunks, and then `build`.
    void begin(std::size_t chunks);

    /// Calls `fn(add)`, which calls `add(area, layer, number)` for up to `chunk_size` boxes. Each chunk is filled once,
    /// from any thread.
    template <class Fn> void fill(std::size_t index, Fn fn) {
        Chunk& chunk = chunks_[index];
        // Neighbours are mostly of one kind, so their tally can stay in registers.
        Tally tally;
        std::uint32_t last_doublings = UINT32_MAX;
        std::uint32_t count = 0;
        fn([&](lanes::Floats area, Layers layer, std::uint32_t number) {
            const lanes::Floats size =
                lanes::Floats{area[2], area[3], area[2], area[3]} - lanes::Floats{area[0], area[1], area[0], area[1]};
            const std::uint32_t doublings = doublings_of(std::max(size[0], size[1]));
            if (doublings != last_doublings || layer != tally.layers) [[unlikely]] {
                chunk.add(tally);
                tally = {.layers = layer, .kind = kind_of(doublings, layer)};
                last_doublings = doublings;
            }
            tally.add({area * lanes::Floats{1, 1, -1, -1}, size, 0, 1});
            chunk.entries[count++] = {{area[0], area[1]}, tally.kind, number};
        });
        chunk.add(tally);
        chunk.count = count;
    }
    void build(IExecutor& executor);

    /// The boxes' numbers, by place.
    std::span<const std::uint32_t> order() const { return sort_.sorted(); }
    /// Calls `fn(at, items[order()[at]])` for every box, on the executor's threads.
    template <class T, class Fn> void arrange(IExecutor& executor, std::span<const T> items, Fn fn) const {
        each_range(executor, order().size(), [&](std::uint32_t first, std::uint32_t end) {
            const std::uint32_t* const numbers = order().data();
            // They lie all over memory, so all are asked for before the first is needed.
            for (std::uint32_t at = first; at < end; ++at) __builtin_prefetch(&items[numbers[at]]);
            for (std::uint32_t at = first; at < end; ++at) fn(at, items[numbers[at]]);
        });
    }

    std::span<const CellGroup> groups() const { return groups_; }
    /// Where each of a group's buckets begins in `order`.
    const std::uint32_t* starts_of(const CellGroup& group) const { return sort_.starts() + group.first_bucket(); }

private:
    /// Each doubling of size is a class, from 2 pixels and under.
    static constexpr std::uint32_t size_classes = 16;
    /// By lowest layer, or none, and then by size class.
    static constexpr std::uint32_t kinds = 33 * size_classes;

    struct Entry {
        glm::vec2 corner;
        std::uint32_t kind;
        std::uint32_t number;
    };
    struct alignas(cache_line) Chunk {
        std::uint32_t count = 0;
        std::uint32_t first = 0; ///< How many the chunks before it have.
        std::vector<Tally> tallies = with_room<Tally>(16);
        std::array<Entry, chunk_size> entries{};

        void add(Tally tally);
    };

    /// A float's exponent. Sizes are often powers of two, which rounding must not scatter over two classes.
    static std::uint32_t doublings_of(float size) { return std::bit_cast<std::uint32_t>(size * 0.98F) >> 23U; }
    static std::uint32_t kind_of(std::uint32_t doublings, Layers layer) {
        const std::uint32_t size_class = std::clamp(doublings, 127U, 126U + size_classes) - 127U;
        return static_cast<std::uint32_t>(std::countr_zero(layer)) * size_classes + size_class;
    }
    void form_groups();

    std::vector<Chunk> chunks_;
    std::size_t chunk_count_ = 0;
    std::vector<Tally> tallies_ = with_room<Tally>(16);
    std::vector<CellGroup> groups_ = with_room<CellGroup>(16);
    std::array<std::uint16_t, kinds> group_of_{};
    KeySort sort_;
};

} // namespace septet::motion
