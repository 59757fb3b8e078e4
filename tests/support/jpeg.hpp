#pragma once

#include <string>

namespace septet::test {

/// A grey JPEG of 3 x 2 blocks of 8 pixels, whose levels are 144, 160 and so on by rows. Its Exif segment follows a
/// comment, and has the orientation as its second entry.
inline std::string jpeg_with_orientation(int orientation, bool big_endian) {
    using namespace std::string_literals;
    const auto segment = [](char marker, const std::string& body) {
        return std::string{'\xFF', marker, 0, static_cast<char>(body.size() + 2)} + body;
    };
    const auto number = [&](unsigned value, unsigned size) {
        std::string bytes;
        for (unsigned i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * (big_endian ? size - 1 - i : i)));
        return bytes;
    };
    const auto entry = [&](unsigned tag, int value) {
        return number(tag, 2) + number(3, 2) + number(1, 4) + number(static_cast<unsigned>(value), 2) + number(0, 2);
    };
    const std::string exif = "Exif\0\0"s + (big_endian ? "MM" : "II") + number(42, 2) + number(8, 4) + number(2, 2) +
                             entry(0x0100, 24) + entry(0x0112, orientation) + number(0, 4);
    // Each Huffman table has one code, so that a block is one byte: 16 levels more, and no detail.
    return "\xFF\xD8" + segment('\xFE', "Exif") + segment('\xE1', exif) + segment('\xDB', '\0' + std::string(64, 8)) +
           segment('\xC0', {8, 0, 16, 0, 24, 1, 1, 0x11, 0}) +
           segment('\xC4', std::string{0x00, 0, 1} + std::string(14, 0) + '\5') +
           segment('\xC4', std::string{0x10, 1} + std::string(16, 0)) + segment('\xDA', {1, 1, 0, 0, 63, 0}) +
           std::string(6, 0x20) + "\xFF\xD9";
}

} // namespace septet::test
