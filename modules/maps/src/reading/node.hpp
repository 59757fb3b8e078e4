#pragma once

#include <septet/engine/data/value.hpp>

#include <memory>

namespace septet::maps {

/// No coordinate or length in a map may be larger, in pixels. Past it a float cannot tell pixels apart.
inline constexpr int max_coordinate = 1 << 24;

/// A value in a file, read with checks. Whatever fails throws `file:line: place: cause`. A null member counts as
/// absent, and numbers and flags may be written as text, as all of XML's are. The value must outlive the node.
class Node {
public:
    Node(const Value& value, std::string file);

    const Value& value() const { return *value_; }
    const std::string& file() const { return context_->file; }
    /// The start of a message about it.
    std::string where() const;
    [[noreturn]] void fail(std::string_view cause) const;

    /// The same, with more said about its place: `layer "walls"`.
    Node in(std::string_view place) const;
    /// Another value of the same file and place.
    Node part(const Value& value) const;

    bool has(std::string_view key) const { return member(key) != nullptr; }
    Node at(std::string_view key) const;
    /// Of this, which must be a list.
    std::vector<Node> items() const;
    /// A member whose name a user typed, as `Value::find_property` finds it. Empty also for null.
    std::optional<Node> property(std::string_view name) const;
    /// None if it is absent.
    std::vector<Node> list(std::string_view key) const;
    /// A list of exactly `count`.
    std::vector<Node> tuple(std::string_view key, std::size_t count) const;

    std::string text() const;
    bool flag() const;
    double real() const;
    float number() const;
    std::int64_t whole(std::int64_t min, std::int64_t max) const;
    int integer(int min = -max_coordinate, int max = max_coordinate) const { return static_cast<int>(whole(min, max)); }

    std::string text(std::string_view key, std::string_view fallback = {}) const;
    bool flag(std::string_view key, bool fallback) const { return has(key) ? at(key).flag() : fallback; }
    float number(std::string_view key, float fallback = 0) const { return has(key) ? at(key).number() : fallback; }
    int integer(std::string_view key, int fallback, int min = -max_coordinate, int max = max_coordinate) const {
        return has(key) ? at(key).integer(min, max) : fallback;
    }

private:
    struct Context {
        std::string file;
        std::string place;
    };

    const Value* member(std::string_view key) const;
    [[noreturn]] void expected(std::string_view what) const;

    const Value* value_;
    std::string_view key_; ///< The name of the member that this is, if known.
    std::shared_ptr<const Context> context_;
};

/// As `Value::set` for each, in a time that does not grow with the product of their numbers.
void set_members(Value& object, Value::Object members);
/// The same for properties over those that they inherit, where `Health` also takes the place of `health`.
void override_properties(Value& inherited, Value::Object own);

/// Without white space at either end.
std::string_view trimmed(std::string_view text);
/// The parts between any of `separators`, leaving out empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
/// In double quotes, on one line and of bounded length, for a message.
std::string in_quotes(std::string_view text);

} // namespace septet::maps
