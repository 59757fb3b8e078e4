#include <septet/engine/scene/pool.hpp>

#include <septet/engine/base/poison.hpp>

#include <algorithm>
#include <cstring>

namespace septet::detail {
namespace {

constexpr std::size_t largest_slab_bytes = std::size_t{128} << 10U;
/// A page starts a cache line, so that threads on neighbouring blocks share none.
constexpr std::size_t cache_line_bytes = 64;

std::align_val_t slab_alignment(const Layout& layout) {
    return std::align_val_t{std::max(layout.alignment, cache_line_bytes)};
}

} // namespace

Pool::Pool(std::string_view name, const Layout& layout, const TypeInfo* type)
    : stride_(layout.size > max_inline_bytes ? sizeof(void*) : layout.size),
      layout_(layout),
      type_(type),
      name_(name) {}

Pool::~Pool() {
    for (void* memory : allocations_) ::operator delete(memory, slab_alignment(layout_));
}

void* Pool::allocate(std::size_t bytes) {
    allocations_.push_back(nullptr);
    allocations_.back() = ::operator new(bytes, slab_alignment(layout_));
    poison(allocations_.back(), bytes);
    return allocations_.back();
}

void Pool::carve_page(std::uint32_t block) {
    if (block >= page_count_) {
        pages_.resize(block + 1);
        summary_.resize(block / block_slots + 1);
        page_count_ = block + 1;
        quick_pages_ = boxed() || poisoning() ? 0 : page_count_;
    }
    const std::size_t page_bytes = stride_ * block_slots;
    if (slab_pages_left_ == 0) {
        // Slabs double, so that a rare type costs one page and a common one lies in long runs.
        slab_pages_ = std::clamp<std::size_t>(2 * slab_pages_, 1, largest_slab_bytes / page_bytes);
        slab_next_ = static_cast<std::byte*>(allocate(slab_pages_ * page_bytes));
        slab_pages_left_ = slab_pages_;
    }
    pages_[block] = {.built = 0, .data = slab_next_};
    if (boxed()) {
        unpoison(slab_next_, page_bytes);
        std::memset(slab_next_, 0, page_bytes);
    }
    slab_next_ += page_bytes;
    --slab_pages_left_;
}

void* Pool::take_box() {
    if (spare_boxes_.empty()) spare_boxes_.push_back(allocate(layout_.size));
    void* box = spare_boxes_.back();
    spare_boxes_.pop_back();
    unpoison(box, layout_.size);
    return box;
}

void Pool::give_back_box(void* box) {
    poison(box, layout_.size);
    spare_boxes_.push_back(box);
}

void Pool::destroy(std::uint32_t slot) {
    void* value = address(slot);
    Page& page = pages_[block_of(slot)];
    page.built &= ~bit_of(slot);
    page.owned &= ~bit_of(slot);
    switch_off(block_of(slot), bit_of(slot));
    if (layout_.destroy != nullptr) layout_.destroy(layout_.context, value);
    if ((owned(block_of(slot)) & bit_of(slot)) == 0) poison(value, layout_.size);
}

} // namespace septet::detail
