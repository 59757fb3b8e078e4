#pragma once

#include "world/placement.hpp"

#include <cstring>

namespace septet::polygon {

/// Neighbours among a scene's visuals that look alike, in clumps that can be culled and listed whole. A copy that
/// stands as it did in the last picture keeps its matrix, and a clump of such copies its box.
class Clumps {
public:
    static constexpr std::size_t most_in_one = 64;

    struct Clump {
        std::span<const Entity* const> entities;
        std::span<const MeshInstance> instances;
        Bounds box;     ///< Round them all.
        float widest;   ///< The greatest of their extents along x and z together.
        bool irregular; ///< Whether any is mirrored, or is not a number.
    };

    void begin_picture() {
        measured_.resize(closed_); // the copies of an older clump may have been overwritten
        used_ = first_ = closed_ = 0;
    }

    /// To the open clump.
    void add(const Entity& entity, const Stance& stance, Color color, Color flash) {
        const bool is_new = used_ == stances_.size();
        if (is_new) {
            stances_.emplace_back();
            instances_.emplace_back();
        }
        static_assert(sizeof(Stance) == 16 * sizeof(float));
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): equal bits give an equal matrix.
        if (is_new || std::memcmp(&stances_[used_], &stance, sizeof stance) != 0) {
            stances_[used_] = stance;
            instances_[used_].transform = stance.matrix();
            changed_ = true;
        }
        instances_[used_].color = color;
        instances_[used_].flash = flash;
        entities_[used_++ - first_] = &entity;
    }
    std::size_t open_count() const { return used_ - first_; }
    /// Ends the open clump, whose copies have this box of their own. The result lasts until the next `add`.
    Clump close(const Bounds& each);

private:
    struct Measured {
        std::size_t first = 0;
        std::size_t end = 0;
        Bounds each{};
        Bounds box{};
        float widest = 0;
        bool irregular = false;
    };

    std::vector<Stance> stances_;
    std::vector<MeshInstance> instances_;
    std::vector<Measured> measured_;
    std::array<const Entity*, most_in_one> entities_{};
    std::size_t used_ = 0;
    std::size_t first_ = 0; ///< Of the open clump.
    std::size_t closed_ = 0;
    bool changed_ = false;
};

} // namespace septet::polygon
