#include "regions.hpp"

#include <septet/engine/base/poison.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <new>

namespace septet::rollback {
namespace {

// Regions are whole units, so a table of two levels tells the owner of any address.
constexpr unsigned unit_bits = 20;
constexpr unsigned leaf_bits = 18;
constexpr unsigned address_bits = 48;
constexpr std::size_t unit_bytes = std::size_t{1} << unit_bits;
constexpr std::size_t least_region_bytes = 4 * unit_bytes;

using Leaf = std::array<std::atomic<Arena*>, std::size_t{1} << (sizeof(void*) == 8 ? leaf_bits : 32 - unit_bits)>;
constinit std::array<std::atomic<Leaf*>, std::size_t{1} << (address_bits - leaf_bits - unit_bits)> leaves{};

std::uint64_t unit_of(const void* address) {
    return std::uint64_t{reinterpret_cast<std::uintptr_t>(address)} >> unit_bits;
}

void set_owner(std::span<std::byte> region, Arena* owner) {
    for (std::uint64_t unit = unit_of(region.data()); unit <= unit_of(&region.back()); ++unit) {
        std::atomic<Leaf*>& leaf = leaves.at(static_cast<std::size_t>(unit >> leaf_bits));
        if (leaf.load() == nullptr) {
            auto* made = static_cast<Leaf*>(std::calloc(1, sizeof(Leaf))); // untouched pages take no memory
            if (made == nullptr) throw std::bad_alloc();
            if (Leaf* none = nullptr; !leaf.compare_exchange_strong(none, made)) std::free(made);
        }
        (*leaf.load())[static_cast<std::size_t>(unit % std::tuple_size_v<Leaf>)].store(owner);
    }
}

} // namespace

void* system_allocate(std::size_t bytes, std::size_t alignment) {
#ifdef _WIN32
    return _aligned_malloc(bytes, alignment);
#else
    void* memory = nullptr;
    return posix_memalign(&memory, std::max(alignment, sizeof(void*)), bytes) == 0 ? memory : nullptr;
#endif
}

void system_free_aligned(void* memory) {
#ifdef _WIN32
    _aligned_free(memory);
#else
    std::free(memory);
#endif
}

std::span<std::byte> take_region(std::size_t bytes, Arena& owner) {
    bytes = std::max((bytes + unit_bytes - 1) / unit_bytes * unit_bytes, least_region_bytes);
    void* const memory = system_allocate(bytes, unit_bytes);
    if (memory == nullptr) throw std::bad_alloc();
    const std::span region(static_cast<std::byte*>(memory), bytes);
    set_owner(region, &owner);
    return region;
}

void return_region(std::span<std::byte> region) {
    set_owner(region, nullptr);
    detail::unpoison(region.data(), region.size());
    system_free_aligned(region.data());
}

Arena* region_owner(const void* address) {
    const std::uint64_t unit = unit_of(address);
    if (unit >> leaf_bits >= leaves.size()) return nullptr;
    const Leaf* leaf = leaves[static_cast<std::size_t>(unit >> leaf_bits)].load(std::memory_order_acquire);
    if (leaf == nullptr) return nullptr;
    return (*leaf)[static_cast<std::size_t>(unit % std::tuple_size_v<Leaf>)].load(std::memory_order_relaxed);
}

} // namespace septet::rollback
