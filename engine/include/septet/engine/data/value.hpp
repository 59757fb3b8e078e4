#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace septet {

/// Data whose shape is known only at run time, as in JSON: a prefab's arguments, a map's properties, a save.
/// Each `as_` function throws if the value is of another kind.
class Value {
public:
    enum class Kind : std::uint8_t { null, boolean, integer, real, string, list, object };
    using List = std::vector<Value>;
    /// Members keep the order in which they were added.
    using Object = std::vector<std::pair<std::string, Value>>;

    Value() = default;
    template <std::same_as<bool> Bool> Value(Bool value) : data_(value) {}
    template <std::integral Integer>
        requires(!std::same_as<Integer, bool>)
    Value(Integer value) : data_(static_cast<std::int64_t>(value)) {
        if (std::cmp_greater(value, INT64_MAX)) data_ = static_cast<std::uint64_t>(value);
    }
    /// Kept as its shortest decimal, so that `0.1F` is written as 0.1.
    Value(float value);
    Value(double value) : data_(value) {}
    Value(std::string value) : data_(std::move(value)) {}
    Value(std::string_view value) : data_(std::string(value)) {}
    Value(const char* value) : data_(std::string(value)) {}
    Value(List value) : data_(std::move(value)) {}
    Value(Object value) : data_(std::move(value)) {}

    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(Value other) noexcept;
    ~Value();

    Kind kind() const;
    bool is_null() const { return kind() == Kind::null; }
    bool is_number() const { return kind() == Kind::integer || kind() == Kind::real; }
    bool is_string() const { return kind() == Kind::string; }
    bool is_list() const { return kind() == Kind::list; }
    bool is_object() const { return kind() == Kind::object; }

    bool as_bool() const;
    /// Also takes a real number with no fraction.
    std::int64_t as_integer() const;
    std::uint64_t as_unsigned() const;
    /// Takes either kind of number.
    double as_real() const;
    const std::string& as_string() const;
    const List& as_list() const;
    List& as_list();
    const Object& as_object() const;
    Object& as_object();

    /// An object's member; null if there is none, or this is no object. Takes time in proportion to their number.
    const Value* find(std::string_view key) const;
    Value* find(std::string_view key);
    /// An object's member. Throws if there is none.
    const Value& at(std::string_view key) const;
    /// Adds or overwrites a member. A null value first becomes an object.
    Value& set(std::string_view key, Value value);
    void erase(std::string_view key);

    /// The line of the file that it was read from, or 0. It plays no part in comparison.
    std::uint32_t line() const { return line_; }
    void set_line(std::uint32_t line) { line_ = line; }
    /// For messages: `the number 3`, `the text "abc"`, `a list`.
    std::string describe() const;

    /// 1 equals 1.0. The order of members counts.
    friend bool operator==(const Value& a, const Value& b);

private:
    std::variant<std::monostate, bool, std::int64_t, std::uint64_t, double, std::string, List, Object> data_;
    std::uint32_t line_ = 0;
};

} // namespace septet
