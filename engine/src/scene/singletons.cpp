#include <septet/engine/scene/singletons.hpp>

#include <utility>

namespace septet {

void* Singletons::insert(const detail::TypeInfo& type, void* value, void (*destroy)(void*)) {
    const std::uint32_t row = type.claim_row();
    if (row >= by_row_.size()) by_row_.resize(row + 1);
    owned_.push_back({row, destroy});
    return by_row_[row] = value;
}

void Singletons::clear() {
    while (!owned_.empty()) {
        const Owned last = owned_.back();
        owned_.pop_back();
        last.destroy(std::exchange(by_row_[last.row], nullptr));
    }
}

Singletons::Singletons(Singletons* session) : session_(session) {}

Singletons::~Singletons() {
    clear();
}

} // namespace septet
