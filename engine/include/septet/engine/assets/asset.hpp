#pragma once

#include <septet/engine/base/type_info.hpp>

#include <memory>
#include <string>
#include <utility>

namespace septet {
namespace detail {

struct AssetSlot {
    std::string path;
    std::shared_ptr<const void> value;
};

[[noreturn]] void throw_empty_asset(const TypeInfo& type);

} // namespace detail

/// A handle to a shared, read-only `T` from `Assets`. It may be empty. It is cheap to copy, keeps the `T` alive, and is
/// saved as its path. A live reload replaces the `T` between steps, so keep the handle and not a pointer to the `T`.
/// The old `T` stays alive for three more reloads, and for as long as any scene of the game that started with it.
template <class T> class Asset {
public:
    using Type = T;

    Asset() = default;

    explicit operator bool() const { return slot_ != nullptr; }
    /// Null if the handle is empty.
    const T* get() const { return slot_ ? static_cast<const T*>(slot_->value.get()) : nullptr; }
    /// Throws if the handle is empty.
    const T& operator*() const {
        if (!slot_) detail::throw_empty_asset(detail::type_info<T>);
        return *get();
    }
    const T* operator->() const { return &**this; }
    std::string_view path() const { return slot_ ? std::string_view(slot_->path) : std::string_view(); }

    bool operator==(const Asset&) const = default;

private:
    friend class Assets;
    explicit Asset(std::shared_ptr<const detail::AssetSlot> slot) : slot_(std::move(slot)) {}

    std::shared_ptr<const detail::AssetSlot> slot_;
};

} // namespace septet
