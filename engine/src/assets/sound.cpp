#include <septet/engine/assets/sound.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace septet {
namespace {

std::uint32_t little_endian(std::string_view bytes) {
    std::uint32_t number = 0;
    for (std::size_t i = bytes.size(); i-- > 0;) number = number << 8U | static_cast<unsigned char>(bytes[i]);
    return number;
}

void check_wav(std::string_view bytes, const std::string& path) {
    bool has_format = false;
    for (std::size_t at = 12; at + 8 <= bytes.size();) {
        const std::string_view name = bytes.substr(at, 4);
        const std::size_t size = little_endian(bytes.substr(at + 4, 4));
        const std::string_view body = bytes.substr(at + 8, size);
        // A program that writes to a pipe cannot go back to fill the size in, and leaves it near the largest.
        const bool streamed = name == "data" && size >= 0x7FFF0000;
        if (body.size() < size && !streamed)
            throw Error(fmt::format("{}: byte {}: the WAV file is cut short", path, at));
        if (name == "fmt ") {
            has_format = size >= 16 && little_endian(body.substr(2, 2)) > 0 && little_endian(body.substr(4, 4)) > 0;
        }
        if (name == "data") {
            if (has_format) return;
            break;
        }
        at += 8 + size + size % 2;
    }
    throw Error(fmt::format("{}: the WAV file has no {}", path, has_format ? "samples" : "valid format chunk"));
}

void check_ogg(std::string_view bytes, const std::string& path) {
    constexpr std::size_t header_bytes = 27;
    constexpr std::uint32_t last_page_flag = 4;
    for (std::size_t at = 0;;) {
        const auto need = [&](bool good) {
            if (!good) throw Error(fmt::format("{}: byte {}: the Ogg file is damaged or cut short", path, at));
        };
        const std::string_view page = bytes.substr(at);
        need(page.size() >= header_bytes && page.starts_with("OggS"));
        const std::size_t segments = little_endian(page.substr(header_bytes - 1, 1));
        std::size_t size = header_bytes + segments;
        for (const char length : page.substr(header_bytes, segments)) size += static_cast<unsigned char>(length);
        need(size <= page.size());
        if (at == 0 && !page.substr(header_bytes + segments).starts_with("\x01vorbis")) {
            throw Error(path + ": the Ogg file does not hold Vorbis; export it as Ogg Vorbis or WAV");
        }
        if ((little_endian(page.substr(5, 1)) & last_page_flag) != 0 || (at > 0 && size == page.size())) return;
        at += size;
    }
}

} // namespace

Sound Sound::load(Assets& assets, const std::string& path) {
    Sound sound;
    sound.bytes_ = assets.files().read(path);
    const std::string_view bytes = sound.bytes_;
    if (bytes.starts_with("OggS")) {
        check_ogg(bytes, path);
    } else if (bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WAVE") {
        check_wav(bytes, path);
    } else {
        throw Error(path + ": it is not a WAV or Ogg Vorbis file");
    }
    return sound;
}

Sound Sound::from_samples(std::span<const float> samples, int samples_a_second) {
    if (samples_a_second <= 0) throw Error(fmt::format("a Sound cannot have {} samples a second", samples_a_second));
    Sound sound;
    std::string& wav = sound.bytes_;
    const auto put = [&wav](auto number, unsigned bytes) {
        for (unsigned i = 0; i < bytes; ++i) wav += static_cast<char>(static_cast<std::uint32_t>(number) >> (8 * i));
    };
    wav += "RIFF";
    put(36 + 2 * samples.size(), 4);
    wav += "WAVEfmt ";
    put(16, 4); // the size of this chunk
    put(1, 2);  // PCM
    put(1, 2);  // channels
    put(samples_a_second, 4);
    put(std::int64_t{2} * samples_a_second, 4); // bytes a second
    put(2, 2);                                  // bytes a sample
    put(16, 2);                                 // bits a sample
    wav += "data";
    put(2 * samples.size(), 4);
    for (const float sample : samples) put(std::lround(std::clamp(sample, -1.0F, 1.0F) * 32767), 2);
    return sound;
}

} // namespace septet
