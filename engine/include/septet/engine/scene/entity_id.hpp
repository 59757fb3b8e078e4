#pragma once

#include <compare>
#include <cstdint>
#include <functional>

namespace septet {

/// A handle to an entity that is safe to keep: `scene.find(id)` gives the entity, or null once it is removed. No two
/// entities of a scene ever have the same id. `EntityId{}` is null.
class EntityId {
public:
    constexpr EntityId() = default;

    /// For storing an id as a number.
    constexpr std::uint64_t bits() const { return bits_; }
    static constexpr EntityId from_bits(std::uint64_t bits) {
        EntityId id;
        id.bits_ = bits;
        return id;
    }

    /// An index for side tables: a small number that no other living entity has, but a later entity may reuse.
    constexpr std::uint32_t slot() const { return static_cast<std::uint32_t>(bits_); }

    /// Whether it is not null. The entity may be long gone.
    constexpr explicit operator bool() const { return bits_ != 0; }
    constexpr auto operator<=>(const EntityId&) const = default;

private:
    std::uint64_t bits_ = 0;
};

} // namespace septet

template <> struct std::hash<septet::EntityId> {
    std::size_t operator()(septet::EntityId id) const noexcept { return std::hash<std::uint64_t>{}(id.bits()); }
};
