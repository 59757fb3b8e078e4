#include "page_store.hpp"

#include <septet/engine/base/poison.hpp>

#include <cstdlib>
#include <cstring>
#include <new>

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the sanitizer's own name
extern "C" [[gnu::weak]] void __asan_get_shadow_mapping(std::size_t* scale, std::size_t* offset);

namespace septet::rollback {
namespace {

constexpr std::size_t most_spare_copies = 4096;

/// AddressSanitizer has one byte for each eight, to say which are poisoned. That is part of the page's state.
using PoisonMap = std::array<std::uint64_t, page_bytes / 8 / sizeof(std::uint64_t)>;

volatile std::uint64_t* poison_map_of(const std::byte* page) {
    std::size_t scale = 0;
    std::size_t offset = 0;
    __asan_get_shadow_mapping(&scale, &offset);
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return reinterpret_cast<volatile std::uint64_t*>((reinterpret_cast<std::uintptr_t>(page) >> scale) + offset);
}

[[gnu::no_sanitize_address]] void copy_poison_map(volatile std::uint64_t* to, const volatile std::uint64_t* from) {
    for (std::size_t i = 0; i < std::tuple_size_v<PoisonMap>; ++i) to[i] = from[i];
}

} // namespace

struct PageStore::Copy {
    std::array<std::byte, page_bytes> bytes;
    std::size_t shares;
    PoisonMap poison; ///< Only allocated under AddressSanitizer.
};

PageStore::~PageStore() {
    for (Copy* copy : spare_) std::free(copy);
}

PageStore::Copy* PageStore::save(const std::byte* page, Copy* earlier) {
    PoisonMap poison;
    if (detail::poisoning()) {
        copy_poison_map(poison.data(), poison_map_of(page));
        detail::unpoison(page, page_bytes);
        if (earlier != nullptr && earlier->poison != poison) earlier = nullptr;
    }
    Copy* copy = earlier;
    if (earlier == nullptr || std::memcmp(earlier->bytes.data(), page, page_bytes) != 0) {
        if (spare_.empty()) {
            spare_.reserve(most_spare_copies);
            copy = static_cast<Copy*>(std::malloc(detail::poisoning() ? sizeof(Copy) : offsetof(Copy, poison)));
            if (copy == nullptr) throw std::bad_alloc();
        } else {
            copy = spare_.back();
            spare_.pop_back();
        }
        std::memcpy(copy->bytes.data(), page, page_bytes);
        if (detail::poisoning()) copy->poison = poison;
        copy->shares = 0;
        ++used_;
    }
    if (detail::poisoning()) copy_poison_map(poison_map_of(page), poison.data());
    ++copy->shares;
    return copy;
}

void PageStore::restore(const Copy& copy, std::byte* page) {
    detail::unpoison(page, page_bytes);
    std::memcpy(page, copy.bytes.data(), page_bytes);
    if (detail::poisoning()) copy_poison_map(poison_map_of(page), copy.poison.data());
}

const std::byte* PageStore::bytes_of(const Copy& copy) {
    return copy.bytes.data();
}

void PageStore::release(Copy* copy) {
    if (--copy->shares > 0) return;
    --used_;
    spare_.size() < spare_.capacity() ? spare_.push_back(copy) : std::free(copy);
}

} // namespace septet::rollback
