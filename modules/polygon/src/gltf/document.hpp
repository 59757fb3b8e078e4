#pragma once

#include <septet/engine/base/error.hpp>
#include <septet/engine/data/value.hpp>
#include <septet/engine/platform/filesystem.hpp>
#include <septet/polygon/model.hpp>

#include <tiny_gltf.h>

namespace septet::polygon::gltf {

/// An index that `check_schema` has passed, if the file gives one.
inline std::optional<std::size_t> given(int index) {
    return index < 0 ? std::nullopt : std::optional(static_cast<std::size_t>(index));
}

template <class T> const T& item(const std::vector<T>& list, int index) {
    return list.at(static_cast<std::size_t>(index));
}

/// Runs `action`, and puts `place: ` before what it throws.
template <class Action> auto within(const std::string& place, Action action) {
    try {
        return action();
    } catch (const Error& error) {
        if (std::string_view(error.what()).starts_with(place + ":")) throw;
        throw Error(place + ": " + error.what());
    }
}

/// glTF's colours are linear, and the engine's sRGB.
Color from_linear(glm::vec4 channels);

/// A parsed file and its data. tinygltf never sees a buffer or an image, so all reading of bytes is checked here.
class Document {
public:
    /// Over all accessors, counting each use.
    static constexpr std::size_t max_numbers = std::size_t{1} << 27U;

    Document(const IFilesystem& files, std::string path);

    const tinygltf::Model& source() const { return source_; }

    /// How many numbers make one element of an accessor.
    std::size_t width(int accessor) const;
    /// An accessor's numbers, all finite, with sparse values in place and normalised ones from -1 or 0 to 1.
    /// Throws unless each element is `width` numbers.
    std::vector<float> floats(int accessor, std::size_t width);
    std::vector<std::uint32_t> integers(int accessor, std::size_t width);

    Image image(std::size_t index) const;

private:
    void load_buffer(const Value& buffer, std::string_view binary_chunk);
    std::string fetch(const std::string& uri) const;
    std::string_view view_bytes(int view) const;
    template <class Number> std::vector<Number> numbers(int index, std::size_t wanted_width);

    const IFilesystem& files_;
    std::string path_;
    tinygltf::Model source_;
    std::vector<std::string> buffers_;
    std::size_t buffer_bytes_ = 0;
    Value::List images_;
    std::size_t numbers_read_ = 0;
};

} // namespace septet::polygon::gltf
