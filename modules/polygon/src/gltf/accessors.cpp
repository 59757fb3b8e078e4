#include "gltf/accessors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

namespace septet::polygon::gltf {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's numbers are copied as they are");

/// Evenly spaced elements in a buffer view.
struct Run {
    std::string_view bytes{};
    std::size_t offset = 0;
    std::size_t stride = 0; ///< Zero is packed.
    std::size_t count = 0;
    std::size_t width = 1;
    std::size_t component_type = 0;
    bool normalized = false;
};

template <class Stored, class Number> std::vector<Number> read_stored(const Run& run) {
    const std::size_t size = run.width * sizeof(Stored);
    const std::size_t stride = run.stride == 0 ? size : run.stride;
    if (stride < size) throw Error(fmt::format("its elements are {} bytes long, but {} apart", size, stride));
    const std::uint64_t end = run.count == 0 ? 0 : run.offset + std::uint64_t{stride} * (run.count - 1) + size;
    if (end > run.bytes.size()) {
        throw Error(fmt::format("it ends at byte {} of a bufferView of {}", end, run.bytes.size()));
    }
    std::vector<Number> numbers;
    numbers.reserve(run.count * run.width);
    for (std::size_t element = 0; element < run.count; ++element) {
        for (std::size_t i = 0; i < run.width; ++i) {
            Stored stored{};
            std::memcpy(&stored, &run.bytes[run.offset + element * stride + i * sizeof stored], sizeof stored);
            auto number = static_cast<Number>(stored);
            if constexpr (std::is_floating_point_v<Stored>) {
                if (!std::isfinite(stored)) throw Error(fmt::format("element {} is not a finite number", element));
            } else if constexpr (std::is_floating_point_v<Number>) {
                constexpr auto full = static_cast<Number>(std::numeric_limits<Stored>::max());
                if (run.normalized) number = std::max(number / full, Number{-1});
            }
            numbers.push_back(number);
        }
    }
    return numbers;
}

template <class Number> std::vector<Number> read_run(const Run& run) {
    if (run.component_type == 5121) return read_stored<std::uint8_t, Number>(run);
    if (run.component_type == 5123) return read_stored<std::uint16_t, Number>(run);
    if (run.component_type == 5125) return read_stored<std::uint32_t, Number>(run);
    if constexpr (std::is_floating_point_v<Number>) {
        if (run.component_type == 5120) return read_stored<std::int8_t, Number>(run);
        if (run.component_type == 5122) return read_stored<std::int16_t, Number>(run);
        if (run.component_type == 5126) return read_stored<float, Number>(run);
    }
    throw Error(fmt::format("its componentType cannot be {} here", run.component_type));
}

/// `run` in the bytes that `holder` names by its `bufferView` and `byteOffset`.
template <class Number> std::vector<Number> read_view(const Document& document, const Field& holder, Run run) {
    const Field view = document.follow(holder["bufferView"], "bufferViews");
    run.bytes = document.view_bytes(view);
    run.offset = holder["byteOffset"].whole_or(0);
    run.stride = view["byteStride"].whole_or(0);
    return read_run<Number>(run);
}

template <class Number>
void replace_sparse(const Document& document, const Field& sparse, Run run, std::vector<Number>& all) {
    const std::size_t elements = std::exchange(run.count, sparse["count"].whole());
    if (run.count > elements) throw Error(fmt::format("it replaces {} of {} elements", run.count, elements));
    const auto places =
        read_view<std::uint32_t>(document, sparse["indices"],
                                 {.count = run.count, .component_type = sparse["indices"]["componentType"].whole()});
    const auto values = read_view<Number>(document, sparse["values"], run);
    for (std::size_t i = 0; i < run.count; ++i) {
        if (places[i] >= elements)
            throw Error(fmt::format("its sparse index {} is past its {} elements", places[i], elements));
        std::copy_n(&values[i * run.width], run.width, &all[places[i] * run.width]);
    }
}

} // namespace

std::size_t Accessors::count(const Field& reference) const {
    return document_.follow(reference.required(), "accessors")["count"].whole();
}

std::size_t Accessors::width(const Field& reference) const {
    constexpr auto widths = std::to_array<std::pair<std::string_view, std::size_t>>(
        {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT2", 4}, {"MAT3", 9}, {"MAT4", 16}});
    const Field type = document_.follow(reference.required(), "accessors")["type"];
    for (const auto& [name, size] : widths) {
        if (type.text() == name) return size;
    }
    type.fail(fmt::format("there is no type \"{}\"", type.text()));
}

template <class Number> std::vector<Number> Accessors::numbers(const Field& reference, std::size_t wanted_width) {
    const Field accessor = document_.follow(reference, "accessors");
    const Run run{.count = count(reference),
                  .width = width(reference),
                  .component_type = accessor["componentType"].whole(),
                  .normalized = accessor["normalized"].flag()};
    if (run.width != wanted_width)
        accessor.fail(fmt::format("each element has {} numbers, where {} are needed", run.width, wanted_width));
    if (run.count > (max_numbers - numbers_read_) / run.width)
        accessor.fail(fmt::format("with its {} elements the model passes {} numbers", run.count, max_numbers));
    numbers_read_ += run.count * run.width;

    return within(accessor.place(), [&] {
        std::vector<Number> all = accessor["bufferView"] ? read_view<Number>(document_, accessor, run)
                                                         : std::vector<Number>(run.count * run.width);
        if (const Field sparse = accessor["sparse"]) replace_sparse(document_, sparse, run, all);
        return all;
    });
}

std::vector<float> Accessors::floats(const Field& reference, std::size_t width) {
    return numbers<float>(reference, width);
}

std::vector<std::uint32_t> Accessors::integers(const Field& reference, std::size_t width) {
    return numbers<std::uint32_t>(reference, width);
}

} // namespace septet::polygon::gltf
