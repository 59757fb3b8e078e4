#include "key_sort.hpp"

#include "lanes.hpp"

namespace septet::motion {
namespace {

/// Adds to each number `before` and all those before it.
void add_up(std::span<std::uint32_t> numbers, std::uint32_t before) {
    const lanes::Words zero{};
    lanes::Words carried = zero + before;
    std::size_t at = 0;
    for (; at + lanes::width <= numbers.size(); at += lanes::width) {
        lanes::Words sums = lanes::load(&numbers[at]);
        sums += __builtin_shufflevector(zero, sums, 0, 4, 5, 6);
        sums += __builtin_shufflevector(zero, sums, 0, 1, 4, 5);
        const lanes::Words totals = sums + carried;
        std::memcpy(&numbers[at], &totals, sizeof totals);
        carried += sums[3];
    }
    for (before = carried[0]; at < numbers.size(); ++at) {
        before += numbers[at];
        numbers[at] = before;
    }
}

} // namespace

void KeySort::begin(std::size_t count, std::uint32_t buckets) {
    count_ = static_cast<std::uint32_t>(count);
    buckets_ = buckets;
    make_room(keys_, count);
    make_room(numbers_, count);
    make_room(sorted_, count);
    make_room(starts_, std::size_t{buckets} + 1);
}

template <class IndexOf>
void KeySort::place(std::uint32_t low, std::uint32_t high, std::uint32_t first, std::uint32_t count, IndexOf index_of) {
    std::uint32_t* const starts = starts_.data();
    const std::uint32_t* const keys = keys_.data();
    std::fill(starts + low, starts + high, 0U);
    for (std::uint32_t i = 0; i < count; ++i) ++starts[keys[index_of(i)]];
    add_up({starts + low, starts + high}, first);
    // Filled from its end, each bucket is left pointing at its start.
    for (std::uint32_t i = count; i-- > 0;) {
        const std::uint32_t index = index_of(i);
        sorted_[--starts[keys[index]]] = numbers_[index];
    }
}

void KeySort::sort_part(std::uint32_t low, std::uint32_t high, std::vector<std::uint32_t>& own) {
    std::uint32_t* const indices = own.data();
    std::uint32_t before = 0;
    std::uint32_t count = 0;
    for (std::uint32_t i = 0, end = count_; i < end; ++i) {
        const std::uint32_t key = keys_[i];
        indices[count] = i;
        count += key - low < high - low ? 1 : 0;
        before += key < low ? 1 : 0;
    }
    place(low, high, before, count, [indices](std::uint32_t i) { return indices[i]; });
}

void KeySort::sort(IExecutor& executor) {
    constexpr std::size_t least_in_a_part = 4096;
    const std::size_t threads = std::min(static_cast<std::size_t>(executor.threads()), most_parts);
    const std::size_t parts = std::min(threads, count_ / least_in_a_part);
    starts_[buckets_] = count_;
    if (parts < 2) return place(0, buckets_, 0, count_, [](std::uint32_t i) { return i; });

    // A sample says where to cut, so that clumps are shared out evenly. The result is the same for any cuts.
    std::array<std::uint32_t, 128> sample{};
    for (std::size_t i = 0; i < sample.size(); ++i) sample[i] = keys_[i * count_ / sample.size()];
    std::sort(sample.begin(), sample.end());
    const auto cut = [&](std::size_t part) {
        return part == 0 ? 0 : (part == parts ? buckets_ : sample[part * sample.size() / parts]);
    };
    for (std::size_t part = 0; part < parts; ++part) make_room(own_[part], count_);
    each_chunk(executor, parts, [&](std::size_t part) { sort_part(cut(part), cut(part + 1), own_[part]); });
}

} // namespace septet::motion
