#include <septet/motion/touch.hpp>

#include "broad_phase.hpp"
#include "placed.hpp"
#include "scratch.hpp"

#include <septet/engine/scene/chunked_query.hpp>

namespace septet::motion {

struct RegionIndex::Parts {
    /// So many are quicker to go through than to sort.
    static constexpr std::size_t few = 16;
    /// Pixels. The grid's cells are as large as its boxes, and a search among points would cover countless cells.
    static constexpr float least_size = 16;

    std::vector<Region> regions = with_room<Region>(64);
    std::vector<Indexed> boxes = with_room<Indexed>(64); ///< Their swept bounds, and their layers.
    std::vector<Indexed> padded;
    BroadPhase sorted;
    bool is_sorted = false;
    std::vector<std::uint32_t> numbers = with_room<std::uint32_t>(64);
    std::vector<Region> found = with_room<Region>(64);

    void sort() {
        make_room(padded, boxes.size());
        sorted.grid().begin(chunks_for(boxes.size()));
        for (std::size_t first = 0; first < boxes.size(); first += chunk_size) {
            sorted.grid().fill(first / chunk_size, [&](auto add) {
                for (std::size_t i = first; i < std::min(first + chunk_size, boxes.size()); ++i) {
                    padded[i].bounds = {boxes[i].bounds.position, glm::max(boxes[i].bounds.size, least_size)};
                    add(padded[i].area(), boxes[i].layer, static_cast<std::uint32_t>(i));
                }
            });
        }
        sorted.build(executor_of(regions.front().entity->scene()), padded);
        is_sorted = true;
    }

    /// Calls `fn(number)` until it gives true.
    template <class Fn> bool any(const Rect& area, Layers mask, Fn fn) {
        if (!is_finite(area.position) || !is_finite(area.end())) return false;
        const auto meets = [&](std::uint32_t number) {
            const Rect& box = boxes[number].bounds;
            return (boxes[number].layer & mask) != 0 && box.left() <= area.right() && box.right() >= area.left() &&
                   box.top() <= area.bottom() && box.bottom() >= area.top() && fn(number);
        };
        if (boxes.size() <= few) {
            for (std::uint32_t number = 0; number < boxes.size(); ++number) {
                if (meets(number)) return true;
            }
            return false;
        }
        if (!is_sorted) sort();
        return sorted.any(lanes::join(glm::min(area.position, area.end()), glm::max(area.position, area.end())), mask,
                          meets);
    }
};

RegionIndex::RegionIndex() : parts_(std::make_unique<Parts>()) {}
RegionIndex::~RegionIndex() = default;

void RegionIndex::clear() {
    parts_->regions.clear();
    parts_->boxes.clear();
}

void RegionIndex::add(const Region& region, Layers layers) {
    const Rect bounds = swept_bounds(region);
    if (!is_finite(bounds.position) || !is_finite(bounds.end())) return;
    parts_->regions.push_back(region);
    parts_->boxes.push_back({.bounds = bounds, .layer = layers});
    parts_->is_sorted = false;
}

bool RegionIndex::empty() const {
    return parts_->regions.empty();
}

std::span<const Region> RegionIndex::around(const Rect& area, Layers mask) {
    Parts& parts = *parts_;
    parts.numbers.clear();
    parts.any(area, mask, [&](std::uint32_t number) {
        parts.numbers.push_back(number);
        return false;
    });
    if (parts.numbers.empty()) return {};
    std::sort(parts.numbers.begin(), parts.numbers.end());
    parts.found.clear();
    for (const std::uint32_t number : parts.numbers) parts.found.push_back(parts.regions[number]);
    return parts.found;
}

bool RegionIndex::any_around(const Rect& area, FunctionRef<bool(const Region&)> accept) {
    return parts_->any(area, ~layer::none, [&](std::uint32_t number) { return accept(parts_->regions[number]); });
}

} // namespace septet::motion
