#pragma once

#include <septet/engine/base/type_info.hpp>

#include <bit>
#include <cstddef>
#include <new>
#include <string>
#include <utility>
#include <vector>

namespace septet::detail {

/// One bit for each slot of a block, or in a summary, for each of 64 blocks.
using Word = std::uint64_t;
inline constexpr std::uint32_t block_slots = 64;
/// Larger components sit behind pointers, or a few scattered ones would reserve a page each.
inline constexpr std::size_t max_inline_bytes = 256;

constexpr std::uint32_t block_of(std::uint32_t slot) {
    return slot / block_slots;
}
constexpr Word bit_of(std::uint32_t slot) {
    return Word{1} << (slot % block_slots);
}
constexpr std::uint32_t lowest(Word bits) {
    return static_cast<std::uint32_t>(std::countr_zero(bits));
}
/// The bits above bit `index`.
constexpr Word above(std::uint32_t index) {
    return ~Word{1} << index;
}

/// How to handle values of a type that is not known here. `context` is for types made at run time.
struct Layout {
    std::size_t size = 0;
    std::size_t alignment = 1;
    bool plain_bytes = false;
    void (*destroy)(const void* context, void* value) = nullptr; ///< Null if there is nothing to do.
    void (*move)(const void* context, void* to, void* from) = nullptr;
    const void* context = nullptr;
};

template <class T> constexpr Layout layout_of() {
    static_assert(std::is_same_v<T, std::remove_cvref_t<T>> && std::is_move_constructible_v<T>,
                  "a component must be a plain, movable type");
    Layout layout{sizeof(T), alignof(T), std::is_trivially_copyable_v<T>};
    if constexpr (!std::is_trivially_destructible_v<T>) {
        layout.destroy = [](const void*, void* value) { static_cast<T*>(value)->~T(); };
        layout.move = [](const void*, void* to, void* from) { ::new (to) T(std::move(*static_cast<T*>(from))); };
    }
    return layout;
}

/// All components of one type, in pages that share their index with the blocks of entities and never move.
class Pool {
public:
    struct Page {
        Word enabled = 0;
        Word owned = 0;
        Word built = ~Word{0}; ///< Holds a value: is owned, or was removed in this frame. All, until it has data.
        std::byte* data = nullptr;
    };

    Pool(std::string_view name, const Layout& layout, const TypeInfo* type);
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;
    ~Pool();

    const std::string& name() const { return name_; }
    const Layout& layout() const { return layout_; }
    /// Null for a type made at run time.
    const TypeInfo* type() const { return type_; }

    Word enabled(std::uint32_t block) const { return block < page_count_ ? pages_[block].enabled : 0; }
    Word owned(std::uint32_t block) const { return block < page_count_ ? pages_[block].owned : 0; }
    /// Which of the 64 blocks round `block` have something enabled.
    Word summary(std::uint32_t block) const { return block < page_count_ ? summary_[block / block_slots] : 0; }

    /// Lets the compiler drop the tests above, for a block that is known to have a page.
    void assume_page(std::uint32_t block) const {
        if (block >= page_count_) __builtin_unreachable();
    }
    /// Where a page starts. The block must have one.
    std::byte* page(std::uint32_t block) const { return pages_[block].data; }
    template <class T> static T& item(std::byte* page, std::uint32_t index) {
        if constexpr (sizeof(T) > max_inline_bytes) {
            return *static_cast<T*>(reinterpret_cast<void**>(page)[index]);
        } else {
            return reinterpret_cast<T*>(page)[index];
        }
    }
    template <class T> T& at(std::uint32_t slot) const { return item<T>(page(block_of(slot)), slot % block_slots); }
    void* address(std::uint32_t slot) const { return boxed() ? box(slot) : cell(slot); }

private:
    friend class Store;

    bool boxed() const { return layout_.size > max_inline_bytes; }
    std::byte* cell(std::uint32_t slot) const { return page(block_of(slot)) + (slot % block_slots) * stride_; }
    void*& box(std::uint32_t slot) const { return *reinterpret_cast<void**>(cell(slot)); }

    void switch_on(std::uint32_t slot) {
        const std::uint32_t block = block_of(slot);
        if (pages_[block].enabled == 0) summary_[block_of(block)] |= bit_of(block);
        pages_[block].enabled |= bit_of(slot);
    }
    void occupy(std::uint32_t slot) {
        Page& page = pages_[block_of(slot)];
        const Page before = page;
        page.enabled = before.enabled | bit_of(slot);
        page.owned = before.owned | bit_of(slot);
        page.built = before.built | bit_of(slot);
        if (before.enabled == 0) summary_[block_of(block_of(slot))] |= bit_of(block_of(slot));
    }
    void switch_off(std::uint32_t block, Word slots) {
        pages_[block].enabled &= ~slots;
        if (pages_[block].enabled == 0) summary_[block_of(block)] &= ~bit_of(block);
    }

    void carve_page(std::uint32_t block);
    /// Memory for one value outside the pages.
    void* take_box();
    void give_back_box(void* box);
    void destroy(std::uint32_t slot);
    void* allocate(std::size_t bytes);

    std::vector<Page> pages_;
    std::vector<Word> summary_;
    std::uint32_t page_count_ = 0;
    std::uint32_t quick_pages_ = 0; ///< The same, or 0 if filling a slot takes more than setting its bits.
    std::size_t stride_;
    Layout layout_;
    const TypeInfo* watchers_ = nullptr; ///< The event that tells of losses, if anyone listens.
    const TypeInfo* type_;
    std::string name_;
    std::vector<void*> allocations_;
    std::vector<void*> spare_boxes_;
    std::byte* slab_next_ = nullptr;
    std::size_t slab_pages_left_ = 0;
    std::size_t slab_pages_ = 0;
};

} // namespace septet::detail
