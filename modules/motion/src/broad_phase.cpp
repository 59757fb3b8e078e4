#include "broad_phase.hpp"

#include <bit>
#include <numeric>

namespace septet::motion {
namespace {

/// Sizes up to 16 pixels are one class, and each doubling past that is another.
int size_class_of(glm::vec2 size) {
    constexpr unsigned mantissa_bits = 23;
    return static_cast<int>((std::bit_cast<std::uint32_t>(std::max({size.x, size.y, 16.0F})) - 1) >> mantissa_bits);
}

} // namespace

void BroadPhase::clear() {
    groups_.clear();
    added_.clear();
}

void BroadPhase::add(const Rect& box, Layers layer) {
    const Item item{box.position, box.end(), static_cast<std::uint32_t>(added_.size()), 0};
    const int size_class = size_class_of(box.size);
    const auto fits = [&](const Group& group) { return group.layer == layer && group.size_class == size_class; };
    auto index = added_.empty() ? 0 : added_.back().group;
    if (groups_.empty() || !fits(groups_[index])) {
        index = static_cast<std::uint32_t>(std::find_if(groups_.begin(), groups_.end(), fits) - groups_.begin());
        if (index == groups_.size()) groups_.push_back({layer, size_class, item.min, item.max, {4, 4}});
    }

    Group& group = groups_[index];
    group.min = glm::min(group.min, item.min);
    group.max = glm::max(group.max, item.max);
    group.cell_size = glm::max(group.cell_size, glm::dvec2(item.max) - glm::dvec2(item.min));
    ++group.count;
    added_.push_back({item, index, 0});
}

void BroadPhase::build() {
    std::uint32_t buckets = 0;
    for (Group& group : groups_) {
        group.cells_per_pixel = 1.0 / group.cell_size;
        group.first_bucket = buckets;
        group.buckets = std::bit_ceil(group.count * 2);
        buckets += group.buckets;

        // A group that fits its table lies in it row by row. For another, a stride of the golden ratio spreads the
        // rows evenly.
        const std::uint64_t columns = group.cell(group.max.x, 0) + 1;
        const std::uint64_t rows = group.cell(group.max.y, 1) + 1;
        const auto golden = static_cast<std::uint64_t>(group.buckets * 0.6180339887) | 1U;
        group.stride = columns <= group.buckets / rows ? columns : golden;
    }

    // Each count goes two places on, so that placing the items leaves every bucket's start in its own place.
    starts_.clear();
    starts_.resize(std::size_t{buckets} + 2);
    for (Added& added : added_) {
        const Group& group = groups_[added.group];
        const std::uint64_t row = group.cell(added.item.min.y, 1);
        added.item.row = static_cast<std::uint32_t>(row);
        added.bucket = group.first_bucket + group.bucket(group.cell(added.item.min.x, 0), row);
        ++starts_[added.bucket + 2];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    items_.resize(added_.size());
    for (const Added& added : added_) items_[starts_[added.bucket + 1]++] = added.item;
}

} // namespace septet::motion
