#include "heap.hpp"

#include <septet/engine/base/poison.hpp>

#include <algorithm>
#include <bit>
#include <new>

// Under AddressSanitizer all but the bytes that were asked for are poisoned, so the bookkeeping must go unchecked.
#define SEPTET_UNCHECKED [[gnu::no_sanitize_address]]

namespace septet::rollback {
namespace {

constexpr std::size_t granule = 16;
constexpr std::size_t header_bytes = 8;
constexpr std::size_t smallest_block = 32;
/// Each size below this has a bin, and from it on each doubling has eight.
constexpr std::size_t exact_below = 1024;
constexpr std::uint64_t is_free = 1;
constexpr std::uint64_t follows_free = 2;

constexpr std::size_t round_up(std::size_t value, std::size_t unit) {
    return (value + unit - 1) & ~(unit - 1);
}

/// How far apart the sizes of the bins round that size are.
std::size_t bin_width(std::size_t size) {
    return size < exact_below ? granule : std::bit_floor(size) / 8;
}

std::size_t bin_of(std::size_t size) {
    if (size < exact_below) return size / granule;
    const auto doublings = static_cast<std::size_t>(std::bit_width(size / exact_below)) - 1;
    return exact_below / granule + 8 * doublings + (size >> (doublings + 7)) - 8;
}

std::size_t block_size_for(std::size_t bytes) {
    return std::max(round_up(bytes + header_bytes, granule), smallest_block);
}

/// Room to move a block's start up to its alignment, and leave a free block before it.
std::size_t slack_for(std::size_t alignment) {
    return alignment > granule ? alignment + smallest_block : 0;
}

std::size_t gap_to(const std::byte* address, std::size_t alignment) {
    return -reinterpret_cast<std::uintptr_t>(address) & (alignment - 1);
}

} // namespace

/// A block in use has only `header`. A free one has its links, and its size again in its last eight bytes.
struct Heap::Block {
    std::uint64_t header;
    Block* next;
    Block* previous;

    static Block* at(std::byte* address) { return reinterpret_cast<Block*>(address); }
    std::byte* start() { return reinterpret_cast<std::byte*>(this); }
    SEPTET_UNCHECKED std::size_t size() const { return static_cast<std::size_t>(header & ~(is_free | follows_free)); }
    /// The header of the block that ends at `address`, which only a free one has there.
    static std::uint64_t* footer_before(std::byte* address) { return reinterpret_cast<std::uint64_t*>(address) - 1; }
};

struct Heap::Region {
    Region* next;
    std::size_t bytes;
};

Heap& Heap::create(std::span<std::byte> region) {
    constexpr std::size_t place = round_up(sizeof(Region), granule);
    Heap& heap = *::new (region.data() + place) Heap;
    heap.add_region(region, place + sizeof(Heap));
    return heap;
}

std::size_t Heap::region_bytes_for(std::size_t bytes, std::size_t alignment) {
    const std::size_t size = block_size_for(bytes) + slack_for(alignment);
    return size + 2 * bin_width(size) + page_bytes;
}

void Heap::add_region(std::span<std::byte> region) {
    detail::unpoison(region.data(), sizeof(Region));
    add_region(region, sizeof(Region));
}

SEPTET_UNCHECKED void Heap::add_region(std::span<std::byte> region, std::size_t taken) {
    Region** place = &regions_;
    while (*place != nullptr && std::less()(reinterpret_cast<std::byte*>(*place), region.data()))
        place = &(*place)->next;
    *place = ::new (region.data()) Region{*place, region.size()};

    std::byte* const first = region.data() + round_up(taken, granule) + header_bytes;
    std::byte* const last = region.data() + region.size() - header_bytes;
    *Block::footer_before(last + header_bytes) = 0; // the header of an empty block in use, at which merging stops
    link(Block::at(first), static_cast<std::size_t>(last - first));
    detail::poison(first, static_cast<std::size_t>(last - first));
}

bool Heap::has_region(const std::byte* start) const {
    for (const Region* region = regions_; region != nullptr; region = region->next) {
        if (reinterpret_cast<const std::byte*>(region) == start) return true;
    }
    return false;
}

SEPTET_UNCHECKED void Heap::link(Block* block, std::size_t size) {
    const std::size_t bin = bin_of(size);
    block->header = size | is_free;
    block->next = bins_[bin];
    block->previous = nullptr;
    if (block->next != nullptr) block->next->previous = block;
    bins_[bin] = block;
    filled_bins_[bin / 64] |= std::uint64_t{1} << (bin % 64);
    *Block::footer_before(block->start() + size) = size;
    Block::at(block->start() + size)->header |= follows_free;
}

SEPTET_UNCHECKED void Heap::unlink(Block* block) {
    if (block->next != nullptr) block->next->previous = block->previous;
    if (block->previous != nullptr) {
        block->previous->next = block->next;
        return;
    }
    const std::size_t bin = bin_of(block->size());
    bins_[bin] = block->next;
    if (block->next == nullptr) filled_bins_[bin / 64] &= ~(std::uint64_t{1} << (bin % 64));
}

/// From the first bin whose every block is large enough.
Heap::Block* Heap::find(std::size_t size) const {
    const std::size_t first = bin_of(round_up(size, bin_width(size)));
    for (std::size_t word = first / 64; word < filled_bins_.size(); ++word) {
        const std::uint64_t filled = filled_bins_[word] & (~std::uint64_t{0} << (word == first / 64 ? first % 64 : 0));
        if (filled != 0) return bins_[64 * word + static_cast<std::size_t>(std::countr_zero(filled))];
    }
    return nullptr;
}

SEPTET_UNCHECKED void* Heap::allocate(std::size_t bytes, std::size_t alignment) {
    std::size_t size = block_size_for(bytes);
    Block* block = find(size + slack_for(alignment));
    if (block == nullptr) return nullptr;
    unlink(block);
    std::size_t room = block->size();
    std::uint64_t flags = 0;
    if (std::size_t gap = gap_to(block->start() + header_bytes, alignment); gap != 0) {
        if (gap < smallest_block) gap += alignment;
        link(block, gap);
        block = Block::at(block->start() + gap);
        room -= gap;
        flags = follows_free;
    }
    if (room - size >= smallest_block) {
        link(Block::at(block->start() + size), room - size);
    } else {
        size = room;
        Block::at(block->start() + size)->header &= ~follows_free;
    }
    block->header = size | flags;
    live_bytes_ += size;
    detail::unpoison(block->start() + header_bytes, bytes);
    return block->start() + header_bytes;
}

SEPTET_UNCHECKED void Heap::free(void* memory) {
    Block* block = Block::at(static_cast<std::byte*>(memory) - header_bytes);
    std::size_t size = block->size();
    live_bytes_ -= size;
    detail::poison(block, size);
    if (Block* after = Block::at(block->start() + size); (after->header & is_free) != 0) {
        unlink(after);
        size += after->size();
    }
    if ((block->header & follows_free) != 0) {
        block = Block::at(block->start() - *Block::footer_before(block->start()));
        unlink(block);
        size += block->size();
    }
    link(block, size);
}

SEPTET_UNCHECKED void Heap::list_pages(std::vector<std::byte*>& pages) const {
    std::vector<std::pair<std::byte*, std::byte*>> holes;
    for (std::size_t bin = bin_of(page_bytes); bin < bin_count; ++bin) {
        for (Block* block = bins_[bin]; block != nullptr; block = block->next) {
            std::byte* const inside = block->start() + sizeof(Block);
            std::byte* const first_page = inside + gap_to(inside, page_bytes);
            std::byte* const end = block->start() + block->size() - header_bytes;
            if (first_page < end) holes.emplace_back(first_page, end);
        }
    }
    std::ranges::sort(holes);
    pages.clear();
    auto hole = holes.begin();
    for (Region* region = regions_; region != nullptr; region = region->next) {
        auto* page = reinterpret_cast<std::byte*>(region);
        for (const std::byte* const end = page + region->bytes; page != end;) {
            if (hole != holes.end() && hole->first == page) {
                page += static_cast<std::size_t>(hole->second - page) / page_bytes * page_bytes;
                ++hole;
            } else {
                pages.push_back(page);
                page += page_bytes;
            }
        }
    }
}

} // namespace septet::rollback
