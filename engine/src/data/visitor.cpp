#include <septet/engine/data/visitor.hpp>

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <cstring>

namespace septet {
namespace {

/// Calls `use` with a zero of the integer's type.
template <class Use> void with_type_of(const IVisitor::Integer& integer, Use use) {
    const bool is_signed = integer.min < 0;
    switch (integer.bytes) {
    case 1: return is_signed ? use(std::int8_t{}) : use(std::uint8_t{});
    case 2: return is_signed ? use(std::int16_t{}) : use(std::uint16_t{});
    case 4: return is_signed ? use(std::int32_t{}) : use(std::uint32_t{});
    default: return is_signed ? use(std::int64_t{}) : use(std::uint64_t{});
    }
}

} // namespace

Value IVisitor::Integer::get() const {
    Value number;
    with_type_of(*this, [&](auto typed) {
        std::memcpy(&typed, address, sizeof typed);
        number = typed;
    });
    return number;
}

void IVisitor::Integer::set(const Value& number) const {
    const bool negative = number.as_real() < 0;
    if (negative ? number.as_integer() < min : number.as_unsigned() > max) {
        throw Error(fmt::format("expected a number from {} to {}, but found {}", min, max, number.describe()));
    }
    with_type_of(*this, [&](auto typed) {
        using Type = decltype(typed);
        typed = negative ? static_cast<Type>(number.as_integer()) : static_cast<Type>(number.as_unsigned());
        std::memcpy(address, &typed, sizeof typed);
    });
}

void IVisitor::visit_floats(float* first, std::size_t count) {
    on_floats({first, count});
}

} // namespace septet
