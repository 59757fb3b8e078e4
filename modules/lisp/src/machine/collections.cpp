#include "machine/collections.hpp"

#include <septet/engine/base/error.hpp>

#include <algorithm>

namespace septet::lisp {
namespace {

constexpr std::size_t largest_unindexed_map = 8;

std::size_t hash_of(const Datum& key) {
    std::uint64_t bits = key.tag <= Tag::yes ? 0 : key.bits;
    // Adding zero turns -0 into 0, which it equals.
    if (key.is_number()) bits = Datum::of(key.number() + 0.0).bits;
    if (key.is_vector()) {
        const Datum plain = Datum::of(key.vector() + 0.0F);
        bits = plain.bits + std::bit_cast<std::uint32_t>(plain.z) * std::uint64_t{0x9E3779B9};
    }
    bits = (bits ^ bits >> 32U) * 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 32U) * 0x9E3779B97F4A7C15;
    return bits >> 32U;
}

} // namespace

void Buffer::trace(Heap& heap) const {
    for (const Datum& item : std::span(const_cast<Buffer*>(this)->items(), capacity)) heap.mark(item);
}

List* List::make(Heap& heap, std::span<const Datum> items, std::size_t capacity) {
    List* list = heap.make<List>();
    capacity = std::max(capacity, items.size());
    if (capacity == 0) return list;
    list->move_to_buffer(heap, capacity);
    std::ranges::copy(items, list->first);
    list->size = items.size();
    return list;
}

void List::move_to_buffer(Heap& heap, std::size_t capacity, std::size_t front) {
    auto* fresh = heap.make<Buffer>(capacity);
    fresh->capacity = capacity;
    fresh->front = front;
    std::ranges::copy(items(), fresh->items() + front);
    buffer = fresh;
    first = fresh->items() + front;
}

List* List::with_first(Heap& heap, const Datum& item) const {
    List* longer = heap.make<List>();
    longer->buffer = buffer;
    longer->first = first;
    longer->size = size;
    if (buffer != nullptr && buffer->front > 0 && first == buffer->items() + buffer->front) {
        buffer->shared = true;
    } else {
        longer->move_to_buffer(heap, size * 2 + 2, size + 2);
    }
    --longer->buffer->front;
    *--longer->first = item;
    ++longer->size;
    return longer;
}

List* List::without_first(Heap& heap) const {
    List* rest = heap.make<List>();
    buffer->shared = true;
    rest->buffer = buffer;
    rest->first = first + 1;
    rest->size = size - 1;
    return rest;
}

Datum List::erase(Heap& heap, std::size_t index) {
    const std::span<Datum> all = change(heap);
    const Datum item = all[index];
    std::ranges::copy(all.subspan(index + 1), first + index);
    first[--size] = {};
    return item;
}

const Map::Entry* Map::find_entry(const Datum& key) const {
    if (index_.empty()) {
        for (const Entry& entry : entries_) {
            if (identical(entry.key, key)) return &entry;
        }
        return nullptr;
    }
    const std::size_t mask = index_.size() - 1;
    for (std::size_t at = hash_of(key) & mask; index_[at] != 0; at = (at + 1) & mask) {
        const Entry& entry = entries_[index_[at] - 1];
        if (identical(entry.key, key)) return &entry;
    }
    return nullptr;
}

const Datum* Map::find(const Datum& key) const {
    const Entry* entry = find_entry(key);
    return entry == nullptr ? nullptr : &entry->value;
}

void Map::put(Heap& heap, const Datum& key, const Datum& value) {
    if (const Entry* entry = find_entry(key)) {
        const_cast<Entry*>(entry)->value.set(value);
        return;
    }
    if (!identical(key, key)) throw Error("nan cannot be a map's key");
    if (entries_.size() == entries_.capacity()) make_room(heap);
    entries_.push_back({key, value});
    ++size_;
    if (!index_.empty()) add_to_index(entries_.size() - 1);
}

void Map::erase(const Datum& key) {
    if (const Entry* entry = find_entry(key)) {
        *const_cast<Entry*>(entry) = {{0, 0, Tag::undefined}, {}};
        --size_;
    }
}

void Map::make_room(Heap& heap) {
    const std::size_t capacity = std::max<std::size_t>(4, std::bit_ceil(size_ + size_ / 2 + 1));
    if (capacity > entries_.capacity()) {
        heap.grow(*this, (capacity - entries_.capacity()) * (sizeof(Entry) + 2 * sizeof(std::uint32_t)));
    }
    std::erase_if(entries_, [](const Entry& entry) { return entry.key.tag == Tag::undefined; });
    entries_.reserve(capacity);
    if (entries_.capacity() <= largest_unindexed_map) return;
    index_.assign(std::bit_ceil(entries_.capacity() * 2), 0);
    for (std::size_t entry = 0; entry < entries_.size(); ++entry) add_to_index(entry);
}

void Map::add_to_index(std::size_t entry) {
    const std::size_t mask = index_.size() - 1;
    std::size_t at = hash_of(entries_[entry].key) & mask;
    while (index_[at] != 0) at = (at + 1) & mask;
    index_[at] = static_cast<std::uint32_t>(entry + 1);
}

void Map::trace(Heap& heap) const {
    for (const Entry& entry : entries_) {
        heap.mark(entry.key);
        heap.mark(entry.value);
    }
}

} // namespace septet::lisp
