#include "machine/heap.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace septet::lisp {

Heap::~Heap() {
    while (objects_ != nullptr) destroy(std::exchange(objects_, objects_->next));
}

void Heap::destroy(Object* object) {
    if (object->is_text) texts_.erase(static_cast<Text*>(object)->text);
    used_ -= object->bytes;
    object->~Object();
    ::operator delete(object);
}

Datum Heap::text(std::string_view text) {
    steps_ -= static_cast<std::int64_t>(text.size() / 8);
    if (const auto found = texts_.find(text); found != texts_.end()) return Datum::of(found->second);
    constexpr std::size_t table_entry_bytes = 48;
    Text* made = make<Text>();
    grow(*made, text.size() + table_entry_bytes);
    made->text = text;
    texts_.emplace(made->text, made);
    made->is_text = 1;
    return Datum::of(made);
}

void Heap::grow(Object& object, std::size_t bytes) {
    charge(bytes);
    object.bytes = (object.bytes + bytes) & size_mask;
}

void Heap::check_room(std::size_t bytes) const {
    // What is in use may be mostly garbage, so only a collection can hold scripts to the limit itself.
    if (bytes > limit_ || (used_ + bytes) / 4 > limit_) throw_full();
}

void Heap::throw_full() const {
    throw Error(fmt::format("scripts would hold more than {} KB of memory", limit_ >> 10U));
}

void Heap::sweep(std::size_t elsewhere) {
    while (!to_trace_.empty()) {
        const Object* object = to_trace_.back();
        to_trace_.pop_back();
        object->trace(*this);
    }
    for (Object** link = &objects_; *link != nullptr;) {
        Object* object = *link;
        if (object->marked) {
            object->marked = 0;
            link = &object->next;
        } else {
            *link = object->next;
            destroy(object);
        }
    }

    const std::size_t live = used_ + elsewhere;
    next_collection_ = used_ + std::max(least_between_collections, std::min(live, limit_ / 4));
    if (live <= limit_) {
        excused_ = 0;
    } else if (live > excused_) {
        excused_ = live + limit_ / 8;
        throw_full();
    }
}

} // namespace septet::lisp
