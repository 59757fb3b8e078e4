#pragma once

#include <septet/engine/base/error.hpp>
#include <septet/engine/data/visitor.hpp>

namespace septet {

struct WriteOptions {
    /// What stands for an entity reference. By default `EntityId::bits()`, or null.
    std::function<Value(EntityId)> entity{};
};

struct ReadOptions {
    /// The start of every message, with the value's line if it has one: `items.json:12: `.
    std::string_view file{};
    /// The start of the field's path in messages: `Health`.
    std::string_view name{};
    /// Needed to read an `Asset`.
    Assets* assets = nullptr;
    /// The reverse of `WriteOptions::entity`. Not called for null.
    std::function<EntityId(const Value&)> entity{};
    /// For what people type into an editor. The names of fields and enum values match by `same_name`, and a text such
    /// as "9" or "true" is accepted where a number or a bool is wanted.
    bool typed_by_hand = false;
    /// Refuses a number for an enum value that has a name, so that `1` is not taken for the key B.
    bool enums_by_name = false;
};

/// Warnings about an object's members whose names are near one of `known`: `no property "musci"; did you mean "music"?`
std::vector<std::string> misspelt_properties(const Value& properties, std::span<const std::string> known);

/// The untyped forms of `to_value` and `read_value`: `visit` calls `IVisitor::value` once.
Value write_visited(FunctionRef<void(IVisitor&)> visit, const WriteOptions& options = {});
void read_visited(const Value& source, FunctionRef<void(IVisitor&)> visit, const ReadOptions& options = {});

/// Anything that `IVisitor` can visit, as a `Value`.
template <class T> Value to_value(const T& item, const WriteOptions& options = {}) {
    return write_visited([&](IVisitor& v) { v.value(const_cast<T&>(item)); }, options);
}

/// A default `T`, with the fields that `source` gives.
template <class T> T from_value(const Value& source, const ReadOptions& options = {}) {
    T item{};
    read_visited(source, [&](IVisitor& v) { v.value(item); }, options);
    return item;
}

/// Reads `source` into `item`. Fields that `source` leaves out keep their values, and lists and maps are replaced
/// whole. An unknown field, a value of the wrong kind or a number out of range throws, and leaves `item` as it was.
template <class T> void read_value(const Value& source, T& item, const ReadOptions& options = {}) {
    from_value<T>(source, options); // a trial, so that a failure changes nothing
    read_visited(source, [&](IVisitor& v) { v.value(item); }, options);
}

} // namespace septet
