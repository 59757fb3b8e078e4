#pragma once

#include <septet/engine/base/error.hpp>
#include <septet/engine/data/value.hpp>

#include <glm/vec4.hpp>

#include <ranges>

namespace septet::polygon::gltf {

/// A place in a file's JSON, such as `nodes[2].scale`, and the value there if it has one. Reading checks the value's
/// type and range, and throws `place: cause`. A function with no default throws if the value is absent.
class Field {
public:
    /// `value` must outlive the field. Null, and JSON's null, are absent.
    Field(const Value* value, std::string place);

    explicit operator bool() const { return value_ != nullptr; }
    const std::string& place() const { return place_; }
    [[noreturn]] void fail(std::string_view cause) const;

    /// An object's member. Those of an absent object are absent.
    Field operator[](std::string_view key) const;
    Field required() const { return {&value(), place_}; }
    /// A list's length. An absent list is empty.
    std::size_t size() const;
    Field item(std::size_t index) const;
    auto items() const {
        return std::views::iota(std::size_t{0}, size()) |
               std::views::transform([list = *this](std::size_t index) { return list.item(index); });
    }

    /// All of it, or null if it is absent.
    Value copy() const { return value_ ? *value_ : Value(); }
    /// False if it is absent.
    bool flag() const;
    const std::string& text() const;
    std::string text_or(std::string_view otherwise) const { return value_ ? text() : std::string(otherwise); }
    /// From 0 to 2,147,483,647.
    std::size_t whole() const;
    std::size_t whole_or(std::size_t otherwise) const { return value_ ? whole() : otherwise; }
    /// Within the range of a float.
    double number() const;
    float number_or(float otherwise) const { return value_ ? static_cast<float>(number()) : otherwise; }
    std::vector<double> numbers(std::size_t count) const;
    template <glm::length_t N, class T> glm::vec<N, T> vector_or(glm::vec<N, T> vector) const {
        if (!value_) return vector;
        for (glm::length_t i = 0; const double part : numbers(N)) vector[i++] = static_cast<T>(part);
        return vector;
    }

private:
    const Value& value() const;
    void expect(bool fine, std::string_view wanted) const;

    const Value* value_;
    std::string place_;
};

/// Runs `action`, and puts `place: ` before what it throws, unless that names the place or a part of it already.
template <class Action> auto within(const std::string& place, Action action) {
    try {
        return action();
    } catch (const Error& error) {
        const std::string_view message = error.what();
        if (message.starts_with(place + ":") || (place.ends_with(']') && message.starts_with(place + "."))) throw;
        throw Error(place + ": " + error.what());
    }
}

} // namespace septet::polygon::gltf
