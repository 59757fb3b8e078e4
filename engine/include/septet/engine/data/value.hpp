#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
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

    Value() noexcept;
    template <std::same_as<bool> Bool> Value(Bool value) : held_(Held::boolean), boolean_(value) {}
    template <std::signed_integral Integer> Value(Integer value) : held_(Held::integer), integer_(value) {}
    template <std::unsigned_integral Integer>
        requires(!std::same_as<Integer, bool>)
    Value(Integer value)
        : held_(std::cmp_greater(std::uint64_t{value}, INT64_MAX) ? Held::huge : Held::integer),
          integer_(static_cast<std::int64_t>(value)) {}
    /// Kept as its shortest decimal, so that `0.1F` is written as 0.1.
    Value(float value);
    Value(double value);
    Value(std::string value);
    Value(std::string_view value);
    Value(const char* value);
    Value(List value);
    Value(Object value);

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

    /// An object's member; null if there is none, or this is no object. It searches the members one by one.
    const Value* find(std::string_view key) const;
    Value* find(std::string_view key);
    /// As `find`, for names that people type: `Air Jumps` is `air_jumps`. The exact spelling wins, and otherwise the
    /// last member that has the `same_name`.
    const Value* find_property(std::string_view name) const;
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
    /// `huge` is an integer above `INT64_MAX`, whose bits are in `integer_`.
    enum class Held : std::uint8_t { null, boolean, integer, huge, real, string, list, object };

    /// Copies or moves into a union that has no member alive, as `destroy` leaves it.
    template <class Other> void take(Other&& other);
    void destroy() noexcept;

    Held held_ = Held::null;
    std::uint32_t line_ = 0;
    // Not a `std::variant`, which would be the slowest thing to compile in the engine's headers.
    union {
        bool boolean_;
        std::int64_t integer_;
        double real_;
        std::string string_;
        List list_;
        Object object_;
    };
};

} // namespace septet
