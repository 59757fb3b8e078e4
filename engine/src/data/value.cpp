#include <septet/engine/data/value.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/data/json.hpp>

#include <array>
#include <charconv>
#include <cmath>

namespace septet {
namespace {

[[noreturn]] void throw_wrong_kind(const char* wanted, const Value& found) {
    throw Error(std::string("expected ") + wanted + ", but found " + found.describe());
}

template <class T, class Variant> auto& alternative(Variant& data, const char* wanted, const Value& whole) {
    auto* found = std::get_if<T>(&data);
    if (found == nullptr) throw_wrong_kind(wanted, whole);
    return *found;
}

double shortest_double(float value) {
    if (!std::isfinite(value)) return value;
    std::array<char, 32> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), value).ptr;
    double wide = 0;
    std::from_chars(text.data(), end, wide);
    // Rounding twice moves a very few floats to their neighbour.
    return static_cast<float>(wide) == value ? wide : value;
}

} // namespace

Value::Value(float value) : data_(shortest_double(value)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value::~Value() = default;

Value& Value::operator=(Value other) noexcept {
    data_ = std::move(other.data_);
    line_ = other.line_;
    return *this;
}

Value::Kind Value::kind() const {
    constexpr std::array kinds{Kind::null, Kind::boolean, Kind::integer, Kind::integer,
                               Kind::real, Kind::string,  Kind::list,    Kind::object};
    return kinds[data_.index()];
}

bool Value::as_bool() const {
    return alternative<bool>(data_, "true or false", *this);
}

std::int64_t Value::as_integer() const {
    const double* real = std::get_if<double>(&data_);
    if (real != nullptr && std::trunc(*real) == *real && std::abs(*real) < 0x1p63) {
        return static_cast<std::int64_t>(*real);
    }
    const bool huge = std::holds_alternative<std::uint64_t>(data_);
    return alternative<std::int64_t>(data_, huge ? "a smaller number" : "a whole number", *this);
}

std::uint64_t Value::as_unsigned() const {
    if (const auto* huge = std::get_if<std::uint64_t>(&data_)) return *huge;
    const std::int64_t number = as_integer();
    if (number < 0) throw_wrong_kind("a number that is not negative", *this);
    return static_cast<std::uint64_t>(number);
}

double Value::as_real() const {
    if (const auto* integer = std::get_if<std::int64_t>(&data_)) return static_cast<double>(*integer);
    if (const auto* huge = std::get_if<std::uint64_t>(&data_)) return static_cast<double>(*huge);
    return alternative<double>(data_, "a number", *this);
}

const std::string& Value::as_string() const {
    return alternative<std::string>(data_, "a text", *this);
}

const Value::List& Value::as_list() const {
    return alternative<List>(data_, "a list", *this);
}

Value::List& Value::as_list() {
    return alternative<List>(data_, "a list", *this);
}

const Value::Object& Value::as_object() const {
    return alternative<Object>(data_, "an object", *this);
}

Value::Object& Value::as_object() {
    return alternative<Object>(data_, "an object", *this);
}

const Value* Value::find(std::string_view key) const {
    if (!is_object()) return nullptr;
    for (const auto& [name, member] : as_object()) {
        if (name == key) return &member;
    }
    return nullptr;
}

Value* Value::find(std::string_view key) {
    return const_cast<Value*>(std::as_const(*this).find(key));
}

const Value& Value::at(std::string_view key) const {
    if (!is_object()) throw_wrong_kind("an object", *this);
    const Value* member = find(key);
    if (member == nullptr) throw Error("\"" + std::string(key) + "\" is missing");
    return *member;
}

Value& Value::set(std::string_view key, Value value) {
    if (is_null()) data_ = Object{};
    if (Value* member = find(key)) return *member = std::move(value);
    return as_object().emplace_back(key, std::move(value)).second;
}

void Value::erase(std::string_view key) {
    std::erase_if(as_object(), [key](const auto& member) { return member.first == key; });
}

std::string Value::describe() const {
    constexpr std::size_t longest_shown = 40;
    if (is_list()) return "a list";
    if (is_object()) return "an object";
    if (is_string() && as_string().size() > longest_shown) {
        return "the text " + to_json(as_string().substr(0, longest_shown) + "...", JsonStyle::one_line);
    }
    return (is_string() ? "the text " : is_number() ? "the number " : "") + to_json(*this, JsonStyle::one_line);
}

bool operator==(const Value& a, const Value& b) {
    if (a.is_number() && b.is_number() && a.kind() != b.kind()) return a.as_real() == b.as_real();
    return a.data_ == b.data_;
}

} // namespace septet
