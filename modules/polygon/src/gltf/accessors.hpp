#pragma once

#include "gltf/document.hpp"

namespace septet::polygon::gltf {

/// Reads the numbers that accessors describe out of their buffers. Each function takes a field that holds an accessor's
/// index.
class Accessors {
public:
    /// Over all accessors, counting each use.
    static constexpr std::size_t max_numbers = std::size_t{1} << 27U;

    explicit Accessors(const Document& document) : document_(document) {}

    /// How many elements it has.
    std::size_t count(const Field& reference) const;
    /// How many numbers make one element.
    std::size_t width(const Field& reference) const;
    /// All finite, with sparse values in place and normalised ones from -1 or 0 to 1. Throws unless each element is
    /// `width` numbers.
    std::vector<float> floats(const Field& reference, std::size_t width);
    std::vector<std::uint32_t> integers(const Field& reference, std::size_t width);

private:
    template <class Number> std::vector<Number> numbers(const Field& reference, std::size_t wanted_width);

    const Document& document_;
    std::size_t numbers_read_ = 0;
};

} // namespace septet::polygon::gltf
