#include "arena.hpp"

#include "regions.hpp"
#include "statics.hpp"

#include <algorithm>
#include <new>
#include <thread>

namespace septet::detail {

ArenaImage::~ArenaImage() {
    for (const Page& page : pages) store->release(page.copy);
}

} // namespace septet::detail

namespace septet::rollback {
namespace {

using detail::ArenaImage;

/// Threads rarely allocate at once, and hold it only for a moment.
class SpinLock {
public:
    explicit SpinLock(std::atomic_flag& flag) : flag_(flag) {
        while (flag_.test_and_set(std::memory_order_acquire)) std::this_thread::yield();
    }
    SpinLock(const SpinLock&) = delete;
    SpinLock& operator=(const SpinLock&) = delete;
    ~SpinLock() { flag_.clear(std::memory_order_release); }

private:
    std::atomic_flag& flag_;
};

/// Finds an image's copies of pages that are asked for in order of address.
class PageFinder {
public:
    explicit PageFinder(const ArenaImage* image)
        : rest_(image != nullptr ? image->pages : std::span<const ArenaImage::Page>()) {}

    PageStore::Copy* operator()(const std::byte* address) {
        while (!rest_.empty() && std::less()(rest_.front().address, address)) rest_ = rest_.subspan(1);
        return !rest_.empty() && rest_.front().address == address ? rest_.front().copy : nullptr;
    }

private:
    std::span<const ArenaImage::Page> rest_;
};

bool has_new_pointer(const PageStore::Copy& before, const PageStore::Copy& after, const HeapWatch& watch) {
    const auto* old_words = reinterpret_cast<const std::uintptr_t*>(PageStore::bytes_of(before));
    const auto* words = reinterpret_cast<const std::uintptr_t*>(PageStore::bytes_of(after));
    for (std::size_t i = 0; i < page_bytes / sizeof(std::uintptr_t); ++i) {
        if (words[i] != old_words[i] && watch.contains(words[i])) return true;
    }
    return false;
}

} // namespace

std::shared_ptr<Arena> Arena::create() {
    const auto outside = ArenaScope::outside();
    return {new Arena, [](Arena* arena) { arena->abandon(); }};
}

Arena::Arena() : regions_{take_region(0, *this)}, heap_(&Heap::create(regions_.front())) {}

Arena::~Arena() {
    for (const std::span<std::byte> region : regions_) return_region(region);
}

void Arena::abandon() {
    watch_.reset();
    watched_from_ = latest_ = nullptr;
    abandoned_ = true;
    if (live_bytes() == 0) delete this;
}

void* Arena::allocate(std::size_t bytes, std::size_t alignment) {
    constexpr std::size_t largest_request = std::size_t{1} << (sizeof(void*) == 8 ? 40U : 30U);
    if (bytes > largest_request) throw std::bad_alloc();
    const SpinLock lock(busy_);
    if (void* memory = heap_->allocate(bytes, alignment)) return memory;
    grow(Heap::region_bytes_for(bytes, alignment));
    return heap_->allocate(bytes, alignment);
}

void Arena::grow(std::size_t bytes) {
    const auto outside = ArenaScope::outside();
    const auto spare = std::ranges::find_if(regions_, [&](std::span<std::byte> region) {
        return region.size() >= bytes && !heap_->has_region(region.data());
    });
    heap_->add_region(spare != regions_.end() ? *spare : regions_.emplace_back(take_region(bytes, *this)));
}

void Arena::free(void* memory) noexcept {
    bool was_last = false;
    {
        const SpinLock lock(busy_);
        heap_->free(memory);
        was_last = abandoned_ && live_bytes() == 0;
    }
    if (was_last) delete this;
}

std::shared_ptr<const ArenaImage> Arena::save() {
    const auto outside = ArenaScope::outside();
    const auto image = std::make_shared<ArenaImage>(store_);
    heap_->list_pages(pages_);
    image->pages.reserve(pages_.size());
    PageFinder earlier(latest_.get());
    for (std::byte* page : pages_) image->pages.push_back({page, store_->save(page, earlier(page))});
    image->holds = holds_.table();
    return latest_ = image;
}

void Arena::restore(const std::shared_ptr<const ArenaImage>& image) {
    const auto outside = ArenaScope::outside();
    for (const ArenaImage::Page& page : image->pages) PageStore::restore(*page.copy, page.address);
    holds_.restore(image->holds);
    latest_ = image;
    ++restores_;
}

std::size_t Arena::image_bytes() const {
    const auto images = static_cast<std::size_t>(store_.use_count() - 1);
    return store_->bytes() + images * pages_.size() * sizeof(ArenaImage::Page) + holds_.bytes_left_to_images();
}

void Arena::begin_watch() {
    watched_from_ = save();
    watch_.emplace();
}

Arena::Change Arena::end_watch() {
    if (!watch_) return Change::none;
    Change change = Change::none;
    PageFinder earlier(watched_from_.get());
    for (const std::shared_ptr<const ArenaImage> now = save(); const ArenaImage::Page& page : now->pages) {
        const PageStore::Copy* before = earlier(page.address);
        if (before == page.copy || change == Change::escaped) continue;
        change = before != nullptr && has_new_pointer(*before, *page.copy, *watch_) ? Change::escaped : Change::inside;
    }
    watch_.reset();
    watched_from_.reset();
    return change;
}

[[gnu::no_sanitize_address]] std::optional<std::uintptr_t> Arena::find_static() const {
    const Statics statics = program_statics();
    for (const void* const& word : statics.words) {
        const void* const target = word;
        if (target == nullptr || region_owner(target) != this) continue;
        // An allocator that is linked into the program may know where a region starts.
        if (!heap_->has_region(static_cast<const std::byte*>(target)))
            return reinterpret_cast<std::uintptr_t>(&word) - statics.load_offset;
    }
    return std::nullopt;
}

} // namespace septet::rollback
