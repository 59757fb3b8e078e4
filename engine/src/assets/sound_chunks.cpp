#include "sound_chunks.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <cstdint>

namespace septet {

std::string without_spare_chunks(std::string file, std::string_view name) {
    const bool big_endian = file.starts_with("RIFX");
    if (!(big_endian || file.starts_with("RIFF")) || file.size() < 12 || file.compare(8, 4, "WAVE") != 0) return file;
    const auto size_of = [big_endian](std::string_view chunk) {
        std::uint64_t size = 0;
        for (std::size_t i = 0; i < 4; ++i)
            size = size << 8U | static_cast<std::uint8_t>(chunk[big_endian ? 4 + i : 7 - i]);
        return size;
    };

    std::string_view format;
    std::string_view data;
    for (std::string_view rest = std::string_view(file).substr(12); rest.size() >= 8;) {
        const std::uint64_t size = size_of(rest);
        const bool is_data = rest.starts_with("data");
        // A program that writes to a pipe, or is stopped, cannot go back to fill the sizes in.
        const bool runs_to_end = is_data && (size >= 0x7FFF0000 || (size == 0 && size_of(file) == 8));
        if (!runs_to_end && size > rest.size() - 8) break;
        const std::string_view chunk =
            runs_to_end ? rest : rest.substr(0, static_cast<std::size_t>(8 + size + size % 2));
        if (chunk.starts_with("fmt ") && format.empty()) format = chunk;
        if (is_data && data.empty()) data = chunk;
        rest.remove_prefix(chunk.size());
    }
    if (format.empty() || data.empty()) {
        throw Error(fmt::format("{}: the sound is damaged or cut short: it has no whole \"{}\" chunk", name,
                                format.empty() ? "fmt " : "data"));
    }
    return file.substr(0, 12).append(format).append(data);
}

} // namespace septet
