#pragma once

#include "machine/datum.hpp"

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace septet::lisp {

class Heap;

struct Object {
    Object() = default;
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;
    virtual ~Object() = default;

    /// Marks what it refers to.
    virtual void trace(Heap& /*heap*/) const {}

    Object* next = nullptr;
    std::uint64_t bytes : 62 = 0;
    mutable std::uint64_t marked : 1 = 0;
    std::uint64_t is_text : 1 = 0;
};

struct Text final : Object {
    static constexpr Tag tag = Tag::text;
    std::string text;
};

/// Owns the scripts' objects, and frees those that cannot be reached, cycles too. It collects only when told to, which
/// the interpreter does between instructions, so C++ may hold new objects until it returns to it.
class Heap {
public:
    /// Allocating takes from `steps`, so that an endless loop of large allocations ends as soon as any other.
    Heap(std::int64_t& steps, const std::size_t& limit) : steps_(steps), limit_(limit) {}
    Heap(const Heap&) = delete;
    Heap& operator=(const Heap&) = delete;
    ~Heap();

    /// A `T` followed by room for `trailing` data, which are nil.
    template <class T> T* make(std::size_t trailing = 0) {
        const std::size_t bytes = sizeof(T) + trailing * sizeof(Datum);
        charge(bytes);
        void* memory = ::operator new(bytes);
        T* object = ::new (memory) T();
        std::uninitialized_value_construct_n(reinterpret_cast<Datum*>(object + 1), trailing);
        object->bytes = bytes & size_mask;
        object->next = objects_;
        objects_ = object;
        return object;
    }
    Datum text(std::string_view text);
    /// Call before an object takes more memory of its own.
    void grow(Object& object, std::size_t bytes);
    /// Throws if so many more bytes would be far past the limit.
    void check_room(std::size_t bytes) const;

    bool collection_due() const { return used_ > next_collection_; }
    void mark(const Datum& datum) {
        if (datum.on_heap()) mark(&datum.as<Object>());
    }
    void mark(const Object* object) {
        if (object == nullptr || object->marked) return;
        object->marked = 1;
        to_trace_.push_back(object);
    }
    /// Frees all that is not reached from what was marked. Throws if the rest, with `elsewhere` bytes, is too much.
    void sweep(std::size_t elsewhere);

private:
    static constexpr std::size_t size_mask = SIZE_MAX >> 2U;
    static constexpr std::size_t least_between_collections = std::size_t{256} << 10U;

    void charge(std::size_t bytes) {
        if (used_ + bytes > next_collection_) check_room(bytes);
        used_ += bytes;
        steps_ -= static_cast<std::int64_t>(bytes / 32);
    }
    void destroy(Object* object);
    [[noreturn]] void throw_full() const;

    std::int64_t& steps_;
    const std::size_t& limit_;
    Object* objects_ = nullptr;
    std::size_t used_ = 0;
    std::size_t next_collection_ = least_between_collections;
    std::size_t excused_ = 0; ///< What a stopped script left behind is not held against the others.
    std::vector<const Object*> to_trace_;
    std::unordered_map<std::string_view, Text*> texts_;
};

} // namespace septet::lisp
