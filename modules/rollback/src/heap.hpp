#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace septet::rollback {

inline constexpr std::size_t page_bytes = 4096;

/// An allocator that lies, with all of its bookkeeping, in the memory that it gives out. So copying that memory back
/// takes the allocator back too. Free blocks are listed by size and merge with their neighbours, as in TLSF.
class Heap {
public:
    /// Builds one at the start of its first region. Regions start and end on a page.
    static Heap& create(std::span<std::byte> region);
    /// How large a region must be to be sure of serving that request.
    static std::size_t region_bytes_for(std::size_t bytes, std::size_t alignment);

    void add_region(std::span<std::byte> region);
    bool has_region(const std::byte* start) const;

    /// Null if it needs another region.
    void* allocate(std::size_t bytes, std::size_t alignment);
    void free(void* memory);

    std::size_t live_bytes() const { return live_bytes_; }
    /// In order of address, each page that does not lie wholly inside a free block.
    void list_pages(std::vector<std::byte*>& pages) const;

private:
    struct Block;
    struct Region;

    static constexpr std::size_t bin_count = 384;

    Heap() = default;
    void add_region(std::span<std::byte> region, std::size_t taken);
    Block* find(std::size_t size) const;
    void link(Block* block, std::size_t size);
    void unlink(Block* block);

    std::array<Block*, bin_count> bins_{};
    std::array<std::uint64_t, bin_count / 64> filled_bins_{};
    Region* regions_ = nullptr;
    std::size_t live_bytes_ = 0;
};

} // namespace septet::rollback
