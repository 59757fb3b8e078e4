// The numbers that accessors describe, out of their buffers.

#include "gltf/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace septet::polygon::gltf {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's numbers are copied as they are");

/// Evenly spaced elements in a buffer view.
struct Run {
    std::string_view bytes;
    std::size_t offset = 0;
    std::size_t stride = 0; ///< Zero is packed.
    std::size_t count = 0;
    std::size_t width = 1;
    int component = 0;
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
    if (run.component == TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE) return read_stored<std::uint8_t, Number>(run);
    if (run.component == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT) return read_stored<std::uint16_t, Number>(run);
    if (run.component == TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT) return read_stored<std::uint32_t, Number>(run);
    if constexpr (std::is_floating_point_v<Number>) {
        if (run.component == TINYGLTF_COMPONENT_TYPE_BYTE) return read_stored<std::int8_t, Number>(run);
        if (run.component == TINYGLTF_COMPONENT_TYPE_SHORT) return read_stored<std::int16_t, Number>(run);
        if (run.component == TINYGLTF_COMPONENT_TYPE_FLOAT) return read_stored<float, Number>(run);
    }
    throw Error(fmt::format("its componentType cannot be {} here", run.component));
}

} // namespace

std::size_t Document::width(int accessor) const {
    const auto type = static_cast<std::uint32_t>(item(source_.accessors, accessor).type);
    return static_cast<std::size_t>(tinygltf::GetNumComponentsInType(type));
}

template <class Number> std::vector<Number> Document::numbers(int index, std::size_t wanted_width) {
    const tinygltf::Accessor& accessor = item(source_.accessors, index);
    if (width(index) != wanted_width) {
        throw Error(fmt::format("each element has {} numbers, where {} are needed", width(index), wanted_width));
    }
    if (accessor.count > (max_numbers - numbers_read_) / wanted_width) {
        throw Error(fmt::format("with its {} elements the model passes {} numbers", accessor.count, max_numbers));
    }
    numbers_read_ += accessor.count * wanted_width;

    std::vector<Number> all;
    if (accessor.bufferView < 0) {
        all.resize(accessor.count * wanted_width);
    } else {
        all = read_run<Number>({view_bytes(accessor.bufferView), accessor.byteOffset,
                                item(source_.bufferViews, accessor.bufferView).byteStride, accessor.count, wanted_width,
                                accessor.componentType, accessor.normalized});
    }
    if (!accessor.sparse.isSparse) return all;

    const auto& sparse = accessor.sparse;
    const auto count = static_cast<std::size_t>(sparse.count);
    if (count > accessor.count) throw Error(fmt::format("it replaces {} of {} elements", count, accessor.count));
    const auto places = read_run<std::uint32_t>({view_bytes(sparse.indices.bufferView),
                                                 static_cast<std::size_t>(sparse.indices.byteOffset), 0, count, 1,
                                                 sparse.indices.componentType});
    const auto values =
        read_run<Number>({view_bytes(sparse.values.bufferView), static_cast<std::size_t>(sparse.values.byteOffset), 0,
                          count, wanted_width, accessor.componentType, accessor.normalized});
    for (std::size_t i = 0; i < count; ++i) {
        if (places[i] >= accessor.count) {
            throw Error(fmt::format("its sparse index {} is past its {} elements", places[i], accessor.count));
        }
        std::copy_n(&values[i * wanted_width], wanted_width, &all[places[i] * wanted_width]);
    }
    return all;
}

std::vector<float> Document::floats(int accessor, std::size_t width) {
    return within(fmt::format("accessors[{}]", accessor), [&] { return numbers<float>(accessor, width); });
}

std::vector<std::uint32_t> Document::integers(int accessor, std::size_t width) {
    return within(fmt::format("accessors[{}]", accessor), [&] { return numbers<std::uint32_t>(accessor, width); });
}

} // namespace septet::polygon::gltf
