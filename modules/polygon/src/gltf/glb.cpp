#include "gltf/glb.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <cstdint>
#include <cstring>

namespace septet::polygon::gltf {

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

} // namespace septet::polygon::gltf
