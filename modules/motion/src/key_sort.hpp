#pragma once

#include "scratch.hpp"

#include <array>
#include <span>

namespace septet::motion {

/// A stable counting sort of numbers by their buckets. Threads take a range of buckets each.
class KeySort {
public:
    /// Makes room for `count` numbers, each of which must then be `set`, from any thread.
    void begin(std::size_t count, std::uint32_t buckets);
    void reserve_buckets(std::size_t buckets) {
        if (buckets >= starts_.capacity()) starts_.reserve(buckets + buckets / 2 + 1);
    }
    void set(std::size_t index, std::uint32_t bucket, std::uint32_t number) {
        keys_[index] = bucket;
        numbers_[index] = number;
    }
    void sort(IExecutor& executor);

    std::span<const std::uint32_t> sorted() const { return {sorted_.data(), count_}; }
    /// Where each bucket begins in `sorted`, and last its size.
    const std::uint32_t* starts() const { return starts_.data(); }

private:
    /// Every part reads all the keys, so more would gain nothing.
    static constexpr std::size_t most_parts = 8;

    void sort_part(std::uint32_t low, std::uint32_t high, std::vector<std::uint32_t>& own);
    template <class IndexOf>
    void place(std::uint32_t low, std::uint32_t high, std::uint32_t first, std::uint32_t count, IndexOf index_of);

    std::uint32_t count_ = 0;
    std::uint32_t buckets_ = 0;
    std::vector<std::uint32_t> keys_;
    std::vector<std::uint32_t> numbers_;
    std::vector<std::uint32_t> sorted_;
    std::vector<std::uint32_t> starts_;
    std::array<std::vector<std::uint32_t>, most_parts> own_; ///< By part: the indices of its keys.
};

} // namespace septet::motion
