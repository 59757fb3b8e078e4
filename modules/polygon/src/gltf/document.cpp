#include "gltf/document.hpp"

#include "gltf/glb.hpp"

#include <septet/engine/base/text.hpp>
#include <septet/engine/data/json.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace septet::polygon::gltf {
namespace {

constexpr auto supported_extensions = std::to_array<std::string_view>(
    {"KHR_lights_punctual", "KHR_materials_emissive_strength", "KHR_materials_pbrSpecularGlossiness",
     "KHR_materials_unlit", "KHR_mesh_quantization", "KHR_texture_transform"});

/// What to do about a required extension that is not supported.
std::string_view remedy_for(std::string_view extension) {
    if (extension == "KHR_draco_mesh_compression")
        return "turn off \"Compression\" in Blender's glTF export, or Draco in another tool";
    if (extension.ends_with("_meshopt_compression"))
        return "turn off meshopt compression in the export, which is gltfpack's -c or -cc";
    if (extension == "KHR_texture_basisu")
        return "turn off KTX2 texture compression in the export, which is gltfpack's -tc, and keep PNG or JPEG";
    if (extension == "EXT_texture_webp" || extension == "EXT_texture_avif")
        return "set \"Images\" to Automatic in Blender's glTF export, or choose PNG or JPEG in another tool";
    return "export without it";
}

/// Of accessors and of buffer views, since each channel of each clip has its own.
constexpr std::size_t max_views = std::size_t{1} << 20U;

std::string percent_decoded(std::string_view uri) {
    std::string path;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = &uri[i] + 1;
        if (uri[i] == '%' && i + 2 < uri.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2 &&
            byte != 0) {
            path += static_cast<char>(byte);
            i += 2;
        } else {
            path += uri[i];
        }
    }
    return path;
}

} // namespace

Document::Document(const IFilesystem& files, std::string path) : files_(files), path_(std::move(path)) {
    const std::string bytes = files_.read(path_);
    const Chunks chunks = split_chunks(bytes);
    Value json = parse_json(chunks.json, path_);
    if (!json.find("asset")) throw Error("it is not a glTF file: it has no \"asset\"");
    for (auto& [key, value] : json.as_object()) top_level_.emplace(key, std::move(value));
    check_support();
    for (const Field& buffer : (*this)["buffers"].items()) load_buffer(buffer, chunks.binary);
}

void Document::check_support() const {
    if (const std::string version = (*this)["asset"]["version"].text(); !version.starts_with("2.")) {
        throw Error(fmt::format("it is glTF {}; export it as glTF 2.0", version));
    }
    for (const Field& name : (*this)["extensionsRequired"].items()) {
        if (std::ranges::find(supported_extensions, name.text()) != supported_extensions.end()) continue;
        throw Error(fmt::format("it requires the extension {}, which is not supported; {}", name.text(),
                                remedy_for(name.text())));
    }
    for (const auto& [key, list] : top_level_) {
        const std::size_t most = key == "accessors" || key == "bufferViews" ? max_views : Model::max_nodes;
        if (list.is_list() && list.as_list().size() > most)
            throw Error(fmt::format("it has {} {}; the limit is {}", list.as_list().size(), key, most));
    }
}

Field Document::operator[](std::string_view key) const {
    const auto found = top_level_.find(key);
    return {found == top_level_.end() ? nullptr : &found->second, std::string(key)};
}

std::size_t Document::index(const Field& reference, std::string_view list) const {
    const std::size_t wanted = reference.whole();
    const std::size_t size = (*this)[list].size();
    if (wanted >= size) reference.fail(fmt::format("there is no {}[{}]; the file has {}", list, wanted, size));
    return wanted;
}

Field Document::follow(const Field& reference, std::string_view list) const {
    return reference ? (*this)[list].item(index(reference, list)).required() : reference;
}

void Document::load_buffer(const Field& buffer, std::string_view binary_chunk) {
    const std::size_t length = buffer["byteLength"].whole();
    buffer_bytes_ += length;
    if (buffer_bytes_ > max_file_bytes) buffer.fail(fmt::format("the buffers pass {} bytes in all", max_file_bytes));
    const Field uri = buffer["uri"];
    if (!uri && (!buffers_.empty() || binary_chunk.empty())) buffer.fail("it has no uri, and no binary chunk");
    const std::string bytes =
        uri ? within(buffer.place(), [&] { return read_uri(uri.text()); }) : std::string(binary_chunk);
    if (bytes.size() < length)
        buffer.fail(fmt::format("it is cut short: it has {} of its {} bytes", bytes.size(), length));
    buffers_.push_back(bytes.substr(0, length));
}

std::string Document::read_uri(const std::string& uri) const {
    if (uri.starts_with("data:")) {
        constexpr std::string_view marker = ";base64,";
        const std::size_t start = uri.find(marker);
        std::optional<std::string> bytes;
        if (start != std::string::npos) bytes = from_base64(std::string_view(uri).substr(start + marker.size()));
        if (!bytes) throw Error("its data: uri is not base64");
        return std::move(*bytes);
    }
    if (uri.find("://") != std::string::npos) {
        throw Error(fmt::format("\"{}\" is not a path; put the file beside the model", uri));
    }
    const std::string decoded = path_beside(path_, percent_decoded(uri));
    const std::string plain = path_beside(path_, uri); // some tools do not escape a %
    return files_.read(files_.exists(decoded) || !files_.exists(plain) ? decoded : plain);
}

std::string_view Document::view_bytes(const Field& view) const {
    const std::string_view buffer = buffers_[index(view.required()["buffer"], "buffers")];
    const std::size_t offset = view["byteOffset"].whole_or(0);
    const std::size_t length = view["byteLength"].whole();
    if (offset + length > buffer.size()) {
        throw Error(fmt::format("{} ends at byte {} of a buffer of {}", view.place(), offset + length, buffer.size()));
    }
    return buffer.substr(offset, length);
}

Image Document::decode_image(const Field& image) const {
    const Field uri = image["uri"];
    const Field view = follow(image["bufferView"], "bufferViews");
    if (!uri && !view) image.fail("it has neither a uri nor a bufferView");
    return within(image.place(), [&] {
        // Texture coordinates count from the first stored pixel: glTF's JPEG is JFIF, which has no orientation.
        const std::string file = uri ? read_uri(uri.text()) : "";
        return Image::decode(uri ? file : view_bytes(view), image.place(), Image::Exif::ignore);
    });
}

} // namespace septet::polygon::gltf
