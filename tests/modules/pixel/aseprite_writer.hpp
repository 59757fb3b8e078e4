#pragma once

#include "sprite_support.hpp"

#include <zlib.h>

// Writes the parts of .aseprite files, field by field as the format's specification lists them.
namespace septet::pixel::testing::ase {

/// Little-endian numbers of `size` bytes each.
inline std::string numbers(int size, std::initializer_list<std::int64_t> values) {
    std::string bytes;
    for (const std::int64_t value : values) {
        for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
    }
    return bytes;
}

inline std::string zeros(std::size_t count) {
    std::string bytes(count, '\0');
    return bytes;
}

inline std::string text(const std::string& letters) {
    return numbers(2, {std::ssize(letters)}) + letters;
}

inline std::string deflated(const std::string& bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed = zeros(size);
    compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
             bytes.size());
    return packed.substr(0, size);
}

inline std::string rgba(const Image& image) {
    std::string bytes;
    for (const Color color : image.pixels()) bytes += numbers(1, {color.r, color.g, color.b, color.a});
    return bytes;
}

inline std::string chunk(int type, const std::string& body) {
    return numbers(4, {std::ssize(body) + 6}) + numbers(2, {type}) + body;
}

struct LayerFields {
    int flags = 1;
    int type = 0;
    int level = 0;
    int blend = 0;
    int opacity = 255;
};

inline std::string layer(const LayerFields& f = {}) {
    return chunk(0x2004, numbers(2, {f.flags, f.type, f.level, 0, 0, f.blend}) + numbers(4, {f.opacity}) +
                             text("Paint") + (f.type == 2 ? zeros(4) : ""));
}

struct CelFields {
    int layer = 0;
    glm::ivec2 at{};
    int opacity = 255;
    int z_index = 0;
};

inline std::string cel(const CelFields& f, int type, const std::string& body) {
    return chunk(0x2005, numbers(2, {f.layer, f.at.x, f.at.y}) + numbers(1, {f.opacity}) +
                             numbers(2, {type, f.z_index}) + zeros(5) + body);
}

inline std::string cel(const CelFields& f, glm::ivec2 size, const std::string& pixels) {
    return cel(f, 2, numbers(2, {size.x, size.y}) + deflated(pixels));
}

inline std::string cel(const CelFields& f, const Image& image) {
    return cel(f, image.size(), rgba(image));
}

inline constexpr std::int64_t flip_x = 0x80000000;
inline constexpr std::int64_t flip_y = 0x40000000;
inline constexpr std::int64_t flip_diagonal = 0x20000000;

/// One row of tiles.
inline std::string tilemap_cel(const CelFields& f, std::initializer_list<std::int64_t> tiles) {
    return cel(f, 3,
               numbers(2, {std::ssize(tiles), 1, 32}) + numbers(4, {0x1fffffff, flip_x, flip_y, flip_diagonal}) +
                   zeros(10) + deflated(numbers(4, tiles)));
}

/// Square tiles, one below the other.
inline std::string tileset(const Image& tiles) {
    const int side = tiles.size().x;
    const std::string data = deflated(rgba(tiles));
    return chunk(0x2023, numbers(4, {0, 6, tiles.size().y / side}) + numbers(2, {side, side, 1}) + zeros(14) +
                             text("Tiles") + numbers(4, {std::ssize(data)}) + data);
}

inline std::string palette(int first, const std::vector<Color>& entries) {
    std::string body = numbers(4, {256, first, first + std::ssize(entries) - 1}) + zeros(8);
    for (const Color c : entries) body += numbers(2, {1}) + numbers(1, {c.r, c.g, c.b, c.a}) + text("name");
    return chunk(0x2019, body);
}

inline std::string tag(const std::string& name, int from, int to, int direction, int repeat) {
    return chunk(0x2018, numbers(2, {1}) + zeros(8) + numbers(2, {from, to}) + numbers(1, {direction}) +
                             numbers(2, {repeat}) + zeros(10) + text(name));
}

inline std::string user_data(const std::string& note) {
    return chunk(0x2020, numbers(4, {1}) + text(note));
}

struct HeaderFields {
    glm::ivec2 size{1, 1};
    int depth = 32;
    int flags = 1;
    int transparent = 0;
};

/// The nth frame lasts 50 n milliseconds.
inline std::string file(const HeaderFields& f, const std::vector<std::vector<std::string>>& frames) {
    std::string body;
    std::int64_t milliseconds = 0;
    for (const auto& chunks : frames) {
        std::string all;
        for (const std::string& one : chunks) all += one;
        body += numbers(4, {std::ssize(all) + 16}) + numbers(2, {0xF1FA, std::ssize(chunks), milliseconds += 50, 0});
        body += numbers(4, {std::ssize(chunks)}) + all;
    }
    return numbers(4, {std::ssize(body) + 128}) +
           numbers(2, {0xA5E0, std::ssize(frames), f.size.x, f.size.y, f.depth}) + numbers(4, {f.flags}) +
           numbers(2, {100}) + zeros(8) + numbers(1, {f.transparent}) + zeros(99) + body;
}

} // namespace septet::pixel::testing::ase
