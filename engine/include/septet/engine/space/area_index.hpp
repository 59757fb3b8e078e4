#pragma once

#include <septet/engine/math/geometry.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace septet {

class Entity;

/// A broad phase: a spatial hash of entities by their area on the ground, so that a rule need not test every pair. Fill
/// it anew in each step; it keeps its memory.
class AreaIndex {
public:
    /// Empties the index, and makes room for `most` entities. `cell` is the side of the finest grid's cells.
    void reset(float cell, std::size_t most);
    /// An area that is not finite is never found. `team` is any number.
    void add(Entity& entity, const Rect& area, int team = 0);

    /// The entities whose areas overlap or touch `area`, in the order of queries. Entities of the team `but_team` are
    /// left out, unless it is 0. The span is valid until the next call.
    std::span<Entity* const> around(const Rect& area, int but_team = 0);

private:
    static constexpr std::uint32_t none = UINT32_MAX;
    /// Each of the usual teams has a grid for each size, so that a search passes its allies by unseen.
    static constexpr std::uint32_t teams = 8;
    static constexpr std::uint32_t sizes = 8;

    struct Entry {
        glm::vec2 low;
        glm::vec2 high;
        Entity* entity;
        int team;
        std::uint32_t grid = 0;
        glm::ivec2 cell{}; ///< That `low` is in.
        std::uint32_t next_in_bucket = none;
        std::uint32_t next_in_grid = none;
    };
    struct Grid {
        std::uint32_t first = none;
        std::uint32_t count = 0;
    };

    void sort();
    std::uint32_t& bucket(std::uint32_t grid, glm::ivec2 cell);

    float cell_ = 1;
    bool sorted_ = false;
    std::uint64_t filled_ = 0; ///< A bit for each grid.
    std::array<Grid, std::size_t{teams} * sizes> grids_{};
    std::vector<Entry> entries_;
    std::vector<std::uint32_t> buckets_;
    std::vector<Entity*> found_;
};

} // namespace septet
