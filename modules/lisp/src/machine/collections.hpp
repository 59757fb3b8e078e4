#pragma once

#include "machine/heap.hpp"

namespace septet::lisp {

/// The memory of lists.
struct Buffer final : Object {
    std::size_t capacity = 0;
    std::size_t front = 0; ///< How many places at the start no list uses.
    bool shared = false;

    Datum* items() { return reinterpret_cast<Datum*>(this + 1); }
    void trace(Heap& heap) const override;
};

/// An array. `cons` and `cdr` take constant time by sharing a buffer, which a list copies before it changes.
struct List final : Object {
    static constexpr Tag tag = Tag::list;
    Buffer* buffer = nullptr;
    Datum* first = nullptr;
    std::size_t size = 0;

    static List* make(Heap& heap, std::span<const Datum> items, std::size_t capacity = 0);
    std::span<const Datum> items() const { return {first, size}; }
    List* with_first(Heap& heap, const Datum& item) const;
    /// It must not be empty.
    List* without_first(Heap& heap) const;

    void push(Heap& heap, const Datum& item) {
        if (buffer == nullptr || buffer->shared || first + size == buffer->items() + buffer->capacity) {
            move_to_buffer(heap, size < 2 ? 4 : size * 2);
        }
        first[size++].set(item);
    }
    std::span<Datum> change(Heap& heap) {
        if (buffer != nullptr && buffer->shared) move_to_buffer(heap, size);
        return {first, size};
    }
    Datum erase(Heap& heap, std::size_t index);

    void trace(Heap& heap) const override { heap.mark(buffer); }

private:
    void move_to_buffer(Heap& heap, std::size_t capacity, std::size_t front = 0);
};

/// A hash table that keeps the order in which keys were added, so that no result depends on an address.
class Map final : public Object {
public:
    static constexpr Tag tag = Tag::map;

    std::size_t size() const { return size_; }
    /// Null if there is none.
    const Datum* find(const Datum& key) const;
    void put(Heap& heap, const Datum& key, const Datum& value);
    void erase(const Datum& key);
    /// `fn(key, value)` must not change the map.
    template <class Fn> void each(Fn fn) const {
        for (const Entry& entry : entries_) {
            if (entry.key.tag != Tag::undefined) fn(entry.key, entry.value);
        }
    }

    void trace(Heap& heap) const override;

private:
    struct Entry {
        Datum key;
        Datum value;
    };

    const Entry* find_entry(const Datum& key) const;
    void make_room(Heap& heap);
    void add_to_index(std::size_t entry);

    std::vector<Entry> entries_;
    std::vector<std::uint32_t> index_; ///< Open addressing; one more than an entry's place. Small maps have none.
    std::size_t size_ = 0;
};

} // namespace septet::lisp
