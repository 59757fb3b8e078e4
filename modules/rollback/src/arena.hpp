#pragma once

#include "heap_watch.hpp"
#include "holds.hpp"
#include "page_store.hpp"

#include <septet/engine/platform/snapshots.hpp>

#include <atomic>

namespace septet::detail {

/// The pages that an arena had in use, in order of address.
struct ArenaImage {
    struct Page {
        std::byte* address;
        rollback::PageStore::Copy* copy;
    };

    explicit ArenaImage(std::shared_ptr<rollback::PageStore> source) : store(std::move(source)) {}
    ArenaImage(const ArenaImage&) = delete;
    ArenaImage& operator=(const ArenaImage&) = delete;
    ~ArenaImage();

    std::shared_ptr<rollback::PageStore> store;
    std::vector<Page> pages;
    std::shared_ptr<rollback::Holds::Table> holds;
};

} // namespace septet::detail

namespace septet::rollback {

class Arena final : public detail::IArena {
public:
    /// It outlives the pointer for as long as any of its memory is in use, as by an exception that is on its way out.
    static std::shared_ptr<Arena> create();

    /// On any thread. Throws `std::bad_alloc`.
    void* allocate(std::size_t bytes, std::size_t alignment);
    void free(void* memory) noexcept;

    std::shared_ptr<const detail::ArenaImage> save() override;
    void restore(const std::shared_ptr<const detail::ArenaImage>& image) override;
    std::uint64_t restore_count() const override { return restores_; }
    std::size_t live_bytes() const override { return heap_->live_bytes(); }
    std::size_t image_bytes() const override;

    void hold(std::shared_ptr<const void> object, std::size_t bytes) override { holds_.hold(std::move(object), bytes); }
    void let_go(const void* object) override { holds_.let_go(object); }
    std::shared_ptr<const void> owner_of(const void* object) override { return holds_.owner_of(object); }
    std::uint64_t holds_begun() const override { return holds_.begun(); }

    void begin_watch() override;
    Change end_watch() override;
    std::optional<std::uintptr_t> find_static() const override;

private:
    Arena();
    ~Arena() override;
    void abandon();
    void grow(std::size_t bytes);

    std::atomic_flag busy_;
    std::vector<std::span<std::byte>> regions_; ///< Also those that only a state which was left has used.
    Heap* heap_ = nullptr;
    bool abandoned_ = false;

    Holds holds_;
    std::shared_ptr<PageStore> store_ = std::make_shared<PageStore>();
    std::shared_ptr<const detail::ArenaImage> latest_; ///< Saved or restored, and so the likeliest to have equal pages.
    std::vector<std::byte*> pages_;
    std::uint64_t restores_ = 0;

    std::shared_ptr<const detail::ArenaImage> watched_from_;
    std::optional<HeapWatch> watch_;
};

} // namespace septet::rollback
