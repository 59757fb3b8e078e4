#pragma once

#include "gltf/field.hpp"

#include <septet/engine/platform/filesystem.hpp>
#include <septet/polygon/model.hpp>

#include <map>

namespace septet::polygon::gltf {

/// A glTF file's JSON and the bytes that it refers to.
class Document {
public:
    /// Checks the version, the required extensions and the lengths of the lists, and reads the buffers.
    Document(const IFilesystem& files, std::string path);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    /// A member of the top level, such as `nodes`.
    Field operator[](std::string_view key) const;
    /// The index that `reference` holds. Throws unless the top-level `list` has such an item.
    std::size_t index(const Field& reference, std::string_view list) const;
    /// The item at that index, which is absent if `reference` is.
    Field follow(const Field& reference, std::string_view list) const;

    std::string_view view_bytes(const Field& view) const;
    Image decode_image(const Field& image) const;

private:
    void check_support() const;
    void load_buffer(const Field& buffer, std::string_view binary_chunk);
    std::string read_uri(const std::string& uri) const;

    const IFilesystem& files_;
    std::string path_;
    std::map<std::string, Value, std::less<>> top_level_;
    std::vector<std::string> buffers_;
    std::size_t buffer_bytes_ = 0;
};

} // namespace septet::polygon::gltf
