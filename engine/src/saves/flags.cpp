#include <septet/engine/saves/flags.hpp>

#include <septet/engine/data/visitor.hpp>

namespace septet {

void Flags::set(std::string_view name, Value value) {
    auto found = values_.find(name);
    if (found == values_.end()) found = values_.emplace(name, Value()).first;
    found->second = std::move(value);
}

void Flags::clear(std::string_view name) {
    if (const auto found = values_.find(name); found != values_.end()) values_.erase(found);
}

bool Flags::is_set(std::string_view name) const {
    const Value& value = get(name);
    return !value.is_null() && value != Value(false) && value != Value(0);
}

const Value& Flags::get(std::string_view name) const {
    static const Value absent;
    const auto found = values_.find(name);
    return found == values_.end() ? absent : found->second;
}

void Flags::visit(IVisitor& v) {
    v.value(values_);
}

} // namespace septet
