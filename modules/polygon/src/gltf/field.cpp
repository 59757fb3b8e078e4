#include "gltf/field.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>

namespace septet::polygon::gltf {

Field::Field(const Value* value, std::string place)
    : value_(value && !value->is_null() ? value : nullptr), place_(std::move(place)) {}

void Field::fail(std::string_view cause) const {
    throw Error(fmt::format("{}: {}", place_, cause));
}

void Field::expect(bool fine, std::string_view wanted) const {
    if (!fine) fail(fmt::format("it must be {}, not {}", wanted, value_->describe()));
}

const Value& Field::value() const {
    if (!value_) fail("it is missing");
    return *value_;
}

Field Field::operator[](std::string_view key) const {
    if (value_) expect(value_->is_object(), "an object");
    return {value_ ? value_->find(key) : nullptr, fmt::format("{}.{}", place_, key)};
}

std::size_t Field::size() const {
    if (!value_) return 0;
    expect(value_->is_list(), "a list");
    return value_->as_list().size();
}

Field Field::item(std::size_t index) const {
    return {index < size() ? &value_->as_list()[index] : nullptr, fmt::format("{}[{}]", place_, index)};
}

bool Field::flag() const {
    if (!value_) return false;
    expect(value_->kind() == Value::Kind::boolean, "true or false");
    return value_->as_bool();
}

const std::string& Field::text() const {
    expect(value().is_string(), "text");
    return value_->as_string();
}

std::size_t Field::whole() const {
    const double real = value().is_number() ? value_->as_real() : -1;
    expect(real >= 0 && real <= std::numeric_limits<int>::max() && real == std::floor(real),
           "a whole number from 0 to 2147483647");
    return static_cast<std::size_t>(real);
}

double Field::number() const {
    expect(value().is_number() && std::abs(value_->as_real()) <= std::numeric_limits<float>::max(),
           "a number that fits a float");
    return value_->as_real();
}

std::vector<double> Field::numbers(std::size_t count) const {
    if (size() != count) fail(fmt::format("it must be a list of {} numbers", count));
    std::vector<double> all;
    all.reserve(count);
    for (const Value& part : value_->as_list()) all.push_back(Field(&part, place_).number());
    return all;
}

} // namespace septet::polygon::gltf
