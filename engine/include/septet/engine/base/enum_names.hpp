#pragma once

#include <septet/engine/base/type_info.hpp>

#include <array>
#include <optional>
#include <span>
#include <utility>

namespace septet {
namespace detail {

template <auto Value> constexpr std::string_view enumerator_name() {
    const std::string_view text = template_argument(__PRETTY_FUNCTION__);
    const std::size_t cut = text.find_last_of(":)");
    if (cut == std::string_view::npos) return text;
    return text[cut] == ')' ? std::string_view{} : text.substr(cut + 1); // a value with no name prints as a cast
}

template <class E, std::size_t... Values>
constexpr std::array<std::string_view, sizeof...(Values)> enumerator_names(std::index_sequence<Values...> /*all*/) {
    static_assert(requires { E{0}; }, "to be named, an enum must be an enum class or have an underlying type");
    return {enumerator_name<static_cast<E>(Values)>()...};
}

} // namespace detail

/// The names of an enum's values from 0 to 127, by value; empty where there is no such value.
template <class E> std::span<const std::string_view> enum_names() {
    static constexpr auto names = detail::enumerator_names<E>(std::make_index_sequence<128>{});
    return names;
}

/// A value's name as written in the source, or empty.
template <class E> std::string_view enum_name(E value) {
    const auto index = static_cast<std::size_t>(value);
    return index < enum_names<E>().size() ? enum_names<E>()[index] : std::string_view{};
}

template <class E> std::optional<E> enum_from_name(std::string_view name) {
    const auto names = enum_names<E>();
    for (std::size_t i = 0; i < names.size() && !name.empty(); ++i) {
        if (names[i] == name) return static_cast<E>(i);
    }
    return std::nullopt;
}

} // namespace septet
