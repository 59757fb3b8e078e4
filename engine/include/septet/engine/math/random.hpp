#pragma once

#include <septet/engine/math/geometry.hpp>

#include <cstdint>
#include <iterator>
#include <utility>

namespace septet {

/// Seeded random numbers (SplitMix64). Unlike the standard distributions, they are the same with every compiler.
/// Draw one number a statement: C++ leaves the order of a call's arguments open.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : state_(seed) {}

    std::uint64_t bits();
    /// From `low` to `high`, both included. Throws if `high` is less than `low`.
    int integer(int low, int high);
    /// From `low` up to but not including `high`.
    float real(float low = 0, float high = 1);
    bool chance(float probability) { return real() < probability; }
    /// A vector of length one.
    glm::vec2 direction();
    glm::vec2 point_in(const Rect& area);

    /// One element of an array, vector or span. Throws if there is none.
    template <class Items> decltype(auto) pick(Items& items) { return items[index(std::size(items))]; }

    template <class Items> void shuffle(Items& items) {
        using std::swap;
        for (std::size_t left = std::size(items); left > 1; --left) swap(items[left - 1], items[index(left)]);
    }

    bool operator==(const Random&) const = default;
    void visit(IVisitor& v);

private:
    std::size_t index(std::size_t count);

    std::uint64_t state_;
};

} // namespace septet
