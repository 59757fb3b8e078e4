#include <septet/engine/data/value.hpp>

#include <septet/engine/base/error.hpp>
#include <septet/engine/base/text.hpp>
#include <septet/engine/data/json.hpp>

#include "base/float_text.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <memory>

namespace septet {
namespace {

[[noreturn]] void throw_wrong_kind(const char* wanted, const Value& found) {
    throw Error(std::string("expected ") + wanted + ", but found " + found.describe());
}

double shortest_double(float value) {
    if (!std::isfinite(value)) return value;
    std::array<char, 32> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), value).ptr;
    double wide = 0;
    detail::number_from_chars(text.data(), end, wide);
    // Rounding twice moves a very few floats to their neighbour.
    return static_cast<float>(wide) == value ? wide : value;
}

} // namespace

Value::Value() noexcept : integer_(0) {}
Value::Value(float value) : Value(shortest_double(value)) {}
Value::Value(double value) : held_(Held::real), real_(value) {}
Value::Value(std::string value) : held_(Held::string), string_(std::move(value)) {}
Value::Value(std::string_view value) : held_(Held::string), string_(value) {}
Value::Value(const char* value) : held_(Held::string), string_(value) {}
Value::Value(List value) : held_(Held::list), list_(std::move(value)) {}
Value::Value(Object value) : held_(Held::object), object_(std::move(value)) {}

template <class Other> void Value::take(Other&& other) {
    held_ = other.held_;
    line_ = other.line_;
    switch (held_) {
    case Held::null: break;
    case Held::boolean: boolean_ = other.boolean_; break;
    case Held::integer:
    case Held::huge: integer_ = other.integer_; break;
    case Held::real: real_ = other.real_; break;
    case Held::string: std::construct_at(&string_, std::forward<Other>(other).string_); break;
    case Held::list: std::construct_at(&list_, std::forward<Other>(other).list_); break;
    case Held::object: std::construct_at(&object_, std::forward<Other>(other).object_); break;
    }
}

void Value::destroy() noexcept {
    if (held_ == Held::string) std::destroy_at(&string_);
    if (held_ == Held::list) std::destroy_at(&list_);
    if (held_ == Held::object) std::destroy_at(&object_);
}

Value::Value(const Value& other) : integer_(0) {
    take(other);
}

Value::Value(Value&& other) noexcept : integer_(0) {
    take(std::move(other));
}

Value::~Value() {
    destroy();
}

Value& Value::operator=(Value other) noexcept {
    destroy();
    take(std::move(other));
    return *this;
}

Value::Kind Value::kind() const {
    constexpr std::array kinds{Kind::null, Kind::boolean, Kind::integer, Kind::integer,
                               Kind::real, Kind::string,  Kind::list,    Kind::object};
    return kinds[static_cast<std::size_t>(held_)];
}

bool Value::as_bool() const {
    if (held_ != Held::boolean) throw_wrong_kind("true or false", *this);
    return boolean_;
}

std::int64_t Value::as_integer() const {
    if (held_ == Held::real && std::trunc(real_) == real_ && std::abs(real_) < 0x1p63) {
        return static_cast<std::int64_t>(real_);
    }
    if (held_ != Held::integer) throw_wrong_kind(held_ == Held::huge ? "a smaller number" : "a whole number", *this);
    return integer_;
}

std::uint64_t Value::as_unsigned() const {
    if (held_ == Held::huge) return static_cast<std::uint64_t>(integer_);
    const std::int64_t number = as_integer();
    if (number < 0) throw_wrong_kind("a number that is not negative", *this);
    return static_cast<std::uint64_t>(number);
}

double Value::as_real() const {
    if (held_ == Held::integer) return static_cast<double>(integer_);
    if (held_ == Held::huge) return static_cast<double>(as_unsigned());
    if (held_ != Held::real) throw_wrong_kind("a number", *this);
    return real_;
}

const std::string& Value::as_string() const {
    if (held_ != Held::string) throw_wrong_kind("a text", *this);
    return string_;
}

const Value::List& Value::as_list() const {
    if (held_ != Held::list) throw_wrong_kind("a list", *this);
    return list_;
}

Value::List& Value::as_list() {
    return const_cast<List&>(std::as_const(*this).as_list());
}

const Value::Object& Value::as_object() const {
    if (held_ != Held::object) throw_wrong_kind("an object", *this);
    return object_;
}

Value::Object& Value::as_object() {
    return const_cast<Object&>(std::as_const(*this).as_object());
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

const Value* Value::find_property(std::string_view name) const {
    const Value* found = nullptr;
    if (!is_object()) return found;
    for (const auto& [key, member] : as_object()) {
        if (key == name) return &member;
        if (same_name(key, name)) found = &member;
    }
    return found;
}

const Value& Value::at(std::string_view key) const {
    if (!is_object()) throw_wrong_kind("an object", *this);
    const Value* member = find(key);
    if (member == nullptr) throw Error("\"" + std::string(key) + "\" is missing");
    return *member;
}

Value& Value::set(std::string_view key, Value value) {
    if (is_null()) {
        std::construct_at(&object_);
        held_ = Held::object;
    }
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
    if (a.held_ != b.held_) return false;
    switch (a.kind()) {
    case Value::Kind::null: break;
    case Value::Kind::boolean: return a.boolean_ == b.boolean_;
    case Value::Kind::integer: return a.integer_ == b.integer_;
    case Value::Kind::real: return a.real_ == b.real_;
    case Value::Kind::string: return a.string_ == b.string_;
    case Value::Kind::list: return a.list_ == b.list_;
    case Value::Kind::object: return a.object_ == b.object_;
    }
    return true;
}

} // namespace septet
