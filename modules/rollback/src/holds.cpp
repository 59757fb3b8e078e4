#include "holds.hpp"

#include <septet/engine/platform/arena.hpp>

namespace septet::rollback {

Holds::Table& Holds::own_table() {
    if (table_.use_count() > 1) table_ = std::make_shared<Table>(*table_);
    return *table_;
}

void Holds::hold(std::shared_ptr<const void> object, std::size_t bytes) {
    const auto outside = ArenaScope::outside();
    const std::scoped_lock lock(changing_);
    Hold& hold = own_table()[object.get()];
    if (hold.shares++ > 0) return;
    if (bytes > 0) {
        std::erase_if(weights_, [](const Weight& weight) { return weight.object.expired(); });
        weights_.push_back({object, bytes});
    }
    hold.owner = std::move(object);
    ++begun_;
}

void Holds::let_go(const void* object) {
    const auto outside = ArenaScope::outside();
    const std::scoped_lock lock(changing_);
    Table& table = own_table();
    const auto found = table.find(object);
    if (--found->second.shares == 0) table.extract(found);
}

std::shared_ptr<const void> Holds::owner_of(const void* object) {
    const std::scoped_lock lock(changing_);
    return table_->at(object).owner;
}

std::size_t Holds::bytes_left_to_images() const {
    std::size_t sum = 0;
    for (const Weight& weight : weights_) {
        const std::shared_ptr<const void> object = weight.object.lock();
        if (object && !table_->contains(object.get())) sum += weight.bytes;
    }
    return sum;
}

} // namespace septet::rollback
