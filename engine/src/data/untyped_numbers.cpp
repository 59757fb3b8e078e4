#include "data/untyped_numbers.hpp"

#include <cmath>

namespace septet::detail {
namespace {

constexpr std::string_view number_key = "$number";

/// Inner parts first.
void each_part(Value& value, void (*fn)(Value&)) {
    if (value.is_list()) {
        for (Value& item : value.as_list()) each_part(item, fn);
    } else if (value.is_object()) {
        for (auto& member : value.as_object()) each_part(member.second, fn);
    }
    fn(value);
}

} // namespace

Value with_numbers_marked(Value value) {
    each_part(value, [](Value& part) {
        if (part.kind() != Value::Kind::real || std::isfinite(part.as_real())) return;
        const char* name = std::isnan(part.as_real()) ? "nan" : part.as_real() > 0 ? "inf" : "-inf";
        part = Value::Object{{std::string(number_key), name}};
    });
    return value;
}

Value with_numbers_restored(Value value) {
    each_part(value, [](Value& part) {
        const Value* name = part.is_object() && part.as_object().size() == 1 ? part.find(number_key) : nullptr;
        if (name == nullptr || !(*name == "nan" || *name == "inf" || *name == "-inf")) return;
        part = *name == "nan" ? std::nan("") : *name == "inf" ? HUGE_VAL : -HUGE_VAL;
    });
    return value;
}

} // namespace septet::detail
