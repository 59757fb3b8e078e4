#pragma once

#include <septet/engine/math/vectors.hpp>
#include <septet/engine/scene/entity_id.hpp>

#include <array>
#include <bit>
#include <memory>

namespace septet::lisp {

struct Native;
struct Object;

/// The false ones come first, and those on the heap last.
enum class Tag : std::uint8_t {
    nil,
    no,
    yes,
    number,
    vec2,
    vec3,
    entity,
    native,
    undefined, ///< A global before its definition has run, or a key removed from a map.
    text,
    command, ///< Points to its name.
    list,
    map,
    closure,
    handle,
    box,
};

/// A script's value. Numbers, vectors and entities fit in it, so arithmetic never allocates.
struct Datum {
    std::uint64_t bits = 0;
    float z = 0; ///< Counts only in a vec3.
    Tag tag = Tag::nil;

    static Datum of(bool truth) { return {0, 0, truth ? Tag::yes : Tag::no}; }
    static Datum of(double number) { return {std::bit_cast<std::uint64_t>(number), 0, Tag::number}; }
    static Datum of(glm::vec2 v) { return {std::bit_cast<std::uint64_t>(std::array{v.x, v.y}), 0, Tag::vec2}; }
    static Datum of(glm::vec3 v) { return {std::bit_cast<std::uint64_t>(std::array{v.x, v.y}), v.z, Tag::vec3}; }
    static Datum of(EntityId id) { return id ? Datum{id.bits(), 0, Tag::entity} : Datum{}; }
    /// For a `Native`, or a class on the heap.
    template <class T> static Datum of(const T* object) {
        return {reinterpret_cast<std::uintptr_t>(object), 0, T::tag};
    }
    static Datum count(std::size_t number) { return of(static_cast<double>(number)); }

    bool is_true() const { return tag > Tag::no; }
    bool is_number() const { return tag == Tag::number; }
    bool is_vector() const { return tag == Tag::vec2 || tag == Tag::vec3; }
    bool is_function() const { return tag == Tag::closure || tag == Tag::native || tag == Tag::command; }
    bool on_heap() const { return tag >= Tag::text; }

    double number() const { return std::bit_cast<double>(bits); }
    /// With a z of 0 for a vec2.
    glm::vec3 vector() const {
        const auto xy = std::bit_cast<std::array<float, 2>>(bits);
        return {xy[0], xy[1], tag == Tag::vec3 ? z : 0.0F};
    }
    EntityId entity() const { return EntityId::from_bits(bits); }
    template <class T> T& as() const { return *std::bit_cast<T*>(static_cast<std::uintptr_t>(bits)); }

    // These write member by member. Reading sixteen bytes at once just after smaller writes would stall the processor.
    void set(const Datum& other) {
        bits = other.bits;
        z = other.z;
        tag = other.tag;
    }
    void set_number(double number) {
        bits = std::bit_cast<std::uint64_t>(number);
        tag = Tag::number;
    }
};

/// Keeps a datum from the collector for as long as C++ holds it. Dropping it is safe after the machine has gone.
using Root = std::shared_ptr<Datum>;

/// Whether they are the same object, or equal values that are not on the heap. Equal texts are one object.
inline bool identical(const Datum& a, const Datum& b) {
    if (a.tag != b.tag) return false;
    if (a.is_number()) return a.number() == b.number();
    if (a.is_vector()) return a.vector() == b.vector();
    return a.tag <= Tag::yes || a.bits == b.bits;
}

} // namespace septet::lisp
