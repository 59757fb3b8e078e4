// The store's components: adding, removing and destroying them.

#include <septet/engine/base/poison.hpp>
#include <septet/engine/scene/scene.hpp>

#include <fmt/format.h>

namespace septet::detail {

Pool& Store::make_pool(std::string_view name, const Layout& layout) {
    check_not_frozen();
    return *pools_.emplace_back(std::make_unique<Pool>(name, layout, nullptr));
}

Pool& Store::make_pool(const TypeInfo& type, const Layout& layout) {
    Pool& pool = make_pool(type.name(), layout);
    pool.type_ = &type;
    const std::uint32_t row = type.claim_row();
    if (row >= row_count_) {
        by_row_.resize(row + 1, &no_pool_);
        row_count_ = row + 1;
    }
    by_row_[row] = &pool;
    return pool;
}

void Store::throw_absent(std::string_view component, std::uint32_t slot) const {
    throw Error(fmt::format("{} has no {}", describe(slot), component));
}

void* Store::claim(Pool& pool, std::uint32_t slot) {
    touch();
    const std::uint32_t block = block_of(slot);
    if (block >= pool.page_count_ || pool.pages_[block].data == nullptr) {
        pool.carve_page(block);
        details_[block]->pools.push_back(&pool);
    }
    const Pool::Page& page = pool.pages_[block];
    if ((page.owned & bit_of(slot)) != 0) {
        throw Error(fmt::format("{} already has a {}; set() overwrites one", describe(slot), pool.name()));
    }
    if (pool.boxed() && pool.box(slot) == nullptr) pool.box(slot) = pool.take_box();
    if ((page.built & bit_of(slot)) != 0 && pool.layout_.destroy != nullptr) {
        // It was removed in this frame, and what it owns must last until the frame's end.
        void* refuge = pool.take_box();
        pool.layout_.move(pool.layout_.context, refuge, pool.address(slot));
        removed_.push_back({&pool, slot, refuge});
        pool.destroy(slot);
    }
    unpoison(pool.address(slot), pool.layout_.size);
    pool.occupy(slot);
    return pool.address(slot);
}

void Store::unclaim(Pool& pool, std::uint32_t slot) {
    touch();
    pool.pages_[block_of(slot)].owned &= ~bit_of(slot);
    pool.pages_[block_of(slot)].built &= ~bit_of(slot);
    pool.switch_off(block_of(slot), bit_of(slot));
}

void Store::remove(Pool& pool, std::uint32_t slot) {
    touch();
    pool.pages_[block_of(slot)].owned &= ~bit_of(slot);
    pool.switch_off(block_of(slot), bit_of(slot));
    if (pool.layout_.destroy != nullptr || poisoning()) removed_.push_back({&pool, slot, nullptr});
    if (pool.watchers_ != nullptr) tell_watchers(pool, slot, Loss::removed);
}

void Store::tell_watchers(const Pool& pool, std::uint32_t slot, Loss loss) {
    const LossNotice notice{&entity(slot), pool.address(slot), loss};
    scene_.dispatch(*pool.watchers_, &notice);
}

void Store::tell_watchers(std::uint32_t block) {
    // By index here and below, since what is called may add pools to the block.
    for (std::size_t i = 0; i < details_[block]->pools.size(); ++i) { // NOLINT(modernize-loop-convert)
        const Pool& pool = *details_[block]->pools[i];
        if (pool.watchers_ == nullptr) continue;
        for (Word slots = blocks_[block].leaving; (slots &= pool.owned(block)) != 0; slots &= slots - 1) {
            try {
                tell_watchers(pool, block * block_slots + lowest(slots), Loss::removed);
            } catch (...) {
                if (!failure_) failure_ = std::current_exception();
            }
        }
    }
}

void Store::strip_components(std::uint32_t block) {
    const Word leaving = blocks_[block].leaving;
    Revision seen{};
    do { // again if a destructor has added something
        seen = revision_;
        for (std::size_t i = details_[block]->pools.size(); i-- > 0;) {
            Pool& pool = *details_[block]->pools[i];
            if (pool.layout_.destroy != nullptr || poisoning()) {
                while (const Word slots = pool.pages_[block].built & leaving)
                    pool.destroy(block * block_slots + lowest(slots));
            }
            pool.pages_[block].built &= ~leaving;
            pool.pages_[block].owned &= ~leaving;
            pool.switch_off(block, leaving);
            for (Word slots = pool.boxed() ? leaving : 0; slots != 0; slots &= slots - 1) {
                if (void* box = std::exchange(pool.box(block * block_slots + lowest(slots)), nullptr))
                    pool.give_back_box(box);
            }
        }
    } while (seen != revision_);
}

void Store::destroy_removed() {
    for (std::size_t i = 0; i < removed_.size(); ++i) { // NOLINT(modernize-loop-convert): destructors may add more
        const auto [pool, slot, moved_to] = removed_[i];
        const Pool::Page& page = pool->pages_[block_of(slot)];
        if (moved_to != nullptr) {
            pool->layout_.destroy(pool->layout_.context, moved_to);
            pool->give_back_box(moved_to);
        } else if ((page.built & ~page.owned & bit_of(slot)) != 0) {
            pool->destroy(slot);
        }
    }
    removed_.clear();
}

} // namespace septet::detail
