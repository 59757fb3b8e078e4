#include "gltf/document.hpp"

#include "gltf/schema.hpp"

#include <septet/engine/data/json.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstring>

namespace septet::polygon::gltf {
namespace {

struct Chunks {
    std::string_view json;
    std::string_view binary{};
};

/// A file is binary if it starts so, whatever its name.
Chunks split_chunks(std::string_view bytes) {
    if (bytes.empty()) throw Error("it is empty");
    if (!std::string_view("glTF").starts_with(bytes.substr(0, 4))) return {bytes};
    const auto word = [&](std::size_t at) {
        std::uint32_t value = 0;
        if (bytes.size() < at + sizeof value) throw Error("it is cut short, inside a header");
        std::memcpy(&value, &bytes[at], sizeof value);
        return std::size_t{value};
    };
    if (word(4) != 2) throw Error(fmt::format("it is binary glTF {}; export it as glTF 2.0", word(4)));
    if (word(8) > bytes.size()) {
        throw Error(fmt::format("it is cut short: it has {} of its {} bytes", bytes.size(), word(8)));
    }
    bytes = bytes.substr(0, word(8));
    Chunks chunks{};
    for (std::size_t at = 12; at + 8 <= bytes.size() && chunks.binary.empty(); at += 8 + word(at)) {
        if (word(at) > bytes.size() - at - 8) throw Error(fmt::format("its chunk at byte {} is cut short", at));
        const std::string_view type = bytes.substr(at + 4, 4);
        if (type == "JSON" && at == 12) chunks.json = bytes.substr(at + 8, word(at));
        if (type == std::string_view("BIN\0", 4)) chunks.binary = bytes.substr(at + 8, word(at));
    }
    chunks.json = chunks.json.substr(0, chunks.json.find_last_not_of('\0') + 1); // some tools pad with zeros
    if (chunks.json.empty()) throw Error("its first chunk is not JSON");
    return chunks;
}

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

Value::List take_list(Value& json, std::string_view key) {
    Value* list = json.find(key);
    Value::List items = list ? std::move(list->as_list()) : Value::List();
    json.erase(key);
    return items;
}

} // namespace

Color from_linear(glm::vec4 channels) {
    for (int i = 0; i < 3; ++i) {
        const float light = std::clamp(channels[i], 0.0F, 1.0F);
        channels[i] = light <= 0.0031308F ? light * 12.92F : 1.055F * std::pow(light, 1 / 2.4F) - 0.055F;
    }
    return Color::from_floats(channels);
}

Document::Document(const IFilesystem& files, std::string path) : files_(files), path_(std::move(path)) {
    const std::string bytes = files_.read(path_);
    const Chunks chunks = split_chunks(bytes);
    Value json = parse_json(chunks.json, path_);
    check_schema(json);

    for (const Value& buffer : take_list(json, "buffers")) {
        within(fmt::format("buffers[{}]", buffers_.size()), [&] { load_buffer(buffer, chunks.binary); });
    }
    images_ = take_list(json, "images");
    for (const std::string_view unused : {"cameras", "extensions", "extras"}) json.erase(unused);

    const std::string text = to_json(json, JsonStyle::one_line);
    std::string error;
    std::string warning;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&source_, &error, &warning, text.data(),
                                                  static_cast<unsigned>(text.size()), "")) {
        error.erase(error.find_last_not_of(".\n ") + 1);
        throw Error(error.substr(error.rfind('\n') + 1)); // earlier lines are of what it forgave
    }
}

void Document::load_buffer(const Value& buffer, std::string_view binary_chunk) {
    const auto length = static_cast<std::size_t>(buffer.at("byteLength").as_integer());
    buffer_bytes_ += length;
    if (buffer_bytes_ > max_file_bytes) throw Error(fmt::format("the buffers pass {} bytes in all", max_file_bytes));
    const Value* uri = buffer.find("uri");
    if (!uri && (!buffers_.empty() || binary_chunk.empty())) throw Error("it has no uri, and no binary chunk");
    const std::string bytes = uri ? fetch(uri->as_string()) : std::string(binary_chunk);
    if (bytes.size() < length)
        throw Error(fmt::format("it is cut short: it has {} of its {} bytes", bytes.size(), length));
    buffers_.push_back(bytes.substr(0, length));
}

std::string Document::fetch(const std::string& uri) const {
    if (uri.starts_with("data:")) {
        // tinygltf knows only a few media types, and the type does not matter.
        constexpr std::string_view marker = ";base64,";
        const std::size_t start = uri.find(marker);
        std::vector<unsigned char> bytes;
        std::string type;
        if (start == std::string::npos ||
            !tinygltf::DecodeDataURI(&bytes, type, "data:application/octet-stream" + uri.substr(start), 0, false)) {
            throw Error("its data: uri is not base64");
        }
        return {bytes.begin(), bytes.end()};
    }
    if (uri.find("://") != std::string::npos) {
        throw Error(fmt::format("\"{}\" is not a path; put the file beside the model", uri));
    }
    const std::string decoded = path_beside(path_, percent_decoded(uri));
    const std::string plain = path_beside(path_, uri); // some tools do not escape a %
    return files_.read(files_.exists(decoded) || !files_.exists(plain) ? decoded : plain);
}

std::string_view Document::view_bytes(int view) const {
    const tinygltf::BufferView& range = item(source_.bufferViews, view);
    const std::string_view buffer = item(buffers_, range.buffer);
    if (range.byteOffset > buffer.size() || range.byteLength > buffer.size() - range.byteOffset) {
        throw Error(fmt::format("bufferViews[{}] ends at byte {} of a buffer of {}", view,
                                range.byteOffset + range.byteLength, buffer.size()));
    }
    return buffer.substr(range.byteOffset, range.byteLength);
}

Image Document::image(std::size_t index) const {
    const std::string place = fmt::format("images[{}]", index);
    return within(place, [&] {
        const Value& image = images_.at(index);
        // Texture coordinates count from the first stored pixel: glTF's JPEG is JFIF, which has no orientation.
        if (const Value* uri = image.find("uri"))
            return Image::decode(fetch(uri->as_string()), place, Image::Exif::ignore);
        const Value* view = image.find("bufferView");
        if (!view) throw Error("it has neither a uri nor a bufferView");
        return Image::decode(view_bytes(static_cast<int>(view->as_integer())), place, Image::Exif::ignore);
    });
}

} // namespace septet::polygon::gltf
