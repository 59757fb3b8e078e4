#pragma once

#include <atomic>
#include <cstdint>
#include <string_view>

namespace septet::detail {

/// The text that the compiler prints for the one template argument in a function's signature.
constexpr std::string_view template_argument(std::string_view signature) {
    const std::size_t start = signature.find("= ") + 2;
    const std::size_t end = signature.find(';', start);
    return signature.substr(start, (end == std::string_view::npos ? signature.size() - 1 : end) - start);
}

template <class T> constexpr std::string_view type_name() {
    return template_argument(__PRETTY_FUNCTION__);
}

/// A type's identity, and its row in each scene's tables. Rows are given out on first use and never decide an order.
class TypeInfo {
public:
    constexpr explicit TypeInfo(std::string_view name) : name_(name) {}

    /// With namespaces.
    std::string_view name() const { return name_; }
    /// Without.
    std::string_view short_name() const;
    /// Zero until some scene has stored the type; row zero of every table is empty.
    std::uint32_t row() const { return row_.load(std::memory_order_relaxed); }
    std::uint32_t claim_row() const;

private:
    std::string_view name_;
    mutable std::atomic<std::uint32_t> row_ = 0;
};

template <class T> inline constinit const TypeInfo type_info{type_name<T>()};

} // namespace septet::detail
