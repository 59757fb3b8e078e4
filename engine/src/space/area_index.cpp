#include <septet/engine/space/area_index.hpp>

#include <septet/engine/scene/entity.hpp>

#include <algorithm>
#include <bit>

namespace septet {
namespace {

glm::ivec2 grid_cell_at(glm::vec2 point, float cell) {
    return glm::floor(glm::clamp(point / cell, -1e9F, 1e9F));
}

bool is_finite_area(const Rect& area) {
    const glm::vec2 end = area.end();
    return std::isfinite(end.x) && std::isfinite(end.y);
}

} // namespace

void AreaIndex::reset(float cell, std::size_t most) {
    cell_ = cell;
    entries_.clear();
    sorted_ = false;
    if (most <= entries_.capacity()) return;
    const std::size_t room = std::bit_ceil(most + most / 2 + 32);
    entries_.reserve(room);
    buckets_.reserve(room);
    found_.reserve(room);
}

void AreaIndex::add(Entity& entity, const Rect& area, int team) {
    if (!is_finite_area(area)) return;
    entries_.push_back({glm::min(area.position, area.end()), glm::max(area.position, area.end()), &entity, team});
    sorted_ = false;
}

std::uint32_t& AreaIndex::bucket(std::uint32_t grid, glm::ivec2 cell) {
    const std::uint32_t row = static_cast<std::uint32_t>(cell.y) * 0x9e3779b1U + grid * 0x85ebca6bU;
    return buckets_[((row >> 8U) + static_cast<std::uint32_t>(cell.x)) & (buckets_.size() - 1)];
}

// An entry goes into the finest grid whose cells are as large as it is. Each grid is four times as coarse as the last,
// and the coarsest is a plain list.
void AreaIndex::sort() {
    sorted_ = true;
    filled_ = 0;
    grids_.fill({});
    buckets_.assign(std::bit_ceil(entries_.size()), none);
    for (std::uint32_t i = 0; i < entries_.size(); ++i) {
        Entry& entry = entries_[i];
        const float longer = std::max(entry.high.x - entry.low.x, entry.high.y - entry.low.y);
        std::uint32_t size = 0;
        float cell = cell_;
        for (; longer > cell && size + 1 < sizes; ++size) cell *= 4;
        const auto team = static_cast<std::uint32_t>(entry.team);
        entry.grid = (team < teams ? team : 0) * sizes + size;
        entry.cell = grid_cell_at(entry.low, cell);
        entry.next_in_bucket = std::exchange(bucket(entry.grid, entry.cell), i);
        entry.next_in_grid = std::exchange(grids_[entry.grid].first, i);
        ++grids_[entry.grid].count;
        filled_ |= std::uint64_t{1} << entry.grid;
    }
}

std::span<Entity* const> AreaIndex::around(const Rect& area, int but_team) {
    found_.clear();
    if (entries_.empty() || !is_finite_area(area)) return {};
    if (!sorted_) sort();
    const glm::vec2 low = glm::min(area.position, area.end());
    const glm::vec2 high = glm::max(area.position, area.end());
    const auto consider = [&](const Entry& entry) {
        const bool meets =
            entry.low.x <= high.x && entry.high.x >= low.x && entry.low.y <= high.y && entry.high.y >= low.y;
        if (meets && (but_team == 0 || entry.team != but_team)) found_.push_back(entry.entity);
    };
    for (std::uint64_t left = filled_; left != 0; left &= left - 1) {
        const auto grid = static_cast<std::uint32_t>(std::countr_zero(left));
        if (but_team != 0 && std::cmp_equal(grid / sizes, but_team)) continue;
        const float cell = cell_ * static_cast<float>(1U << (2 * (grid % sizes)));
        const glm::vec2 span = (high - low) / cell + 2.0F;
        if (grid % sizes == sizes - 1 || span.x * span.y >= static_cast<float>(grids_[grid].count)) {
            for (std::uint32_t i = grids_[grid].first; i != none; i = entries_[i].next_in_grid) consider(entries_[i]);
            continue;
        }
        const glm::ivec2 first = grid_cell_at(low, cell) - 1;
        const glm::ivec2 last = grid_cell_at(high, cell);
        for (glm::ivec2 at = first; at.y <= last.y; ++at.y) {
            for (at.x = first.x; at.x <= last.x; ++at.x) {
                for (std::uint32_t i = bucket(grid, at); i != none; i = entries_[i].next_in_bucket) {
                    if (entries_[i].grid == grid && entries_[i].cell == at) consider(entries_[i]);
                }
            }
        }
    }
    std::ranges::sort(found_, {}, [](const Entity* entity) { return entity->id().slot(); });
    return found_;
}

} // namespace septet
