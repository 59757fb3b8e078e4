#include <septet/engine/assets/sound.hpp>

#include <septet/engine/assets/assets.hpp>
#include <septet/engine/assets/sound_decoder.hpp>
#include <septet/engine/base/error.hpp>

#include "sound_chunks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace septet {

Sound Sound::load(Assets& assets, const std::string& path) {
    Sound sound;
    sound.set_bytes(without_spare_chunks(assets.files().read(path), path));
    SoundDecoder decoder(sound, path);
    sound.seconds_ = static_cast<double>(decoder.checked_length()) / decoder.frames_a_second();
    return sound;
}

Sound Sound::from_samples(std::span<const float> samples, int samples_a_second) {
    if (samples_a_second <= 0) throw Error(fmt::format("a Sound cannot have {} samples a second", samples_a_second));
    std::string wav;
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
    Sound sound;
    sound.set_bytes(wav);
    sound.seconds_ = static_cast<double>(samples.size()) / samples_a_second;
    return sound;
}

const std::string& Sound::bytes() const {
    static const std::string none;
    return bytes_.get() != nullptr ? *bytes_ : none;
}

void Sound::set_bytes(const std::string& bytes) {
    bytes_ = decltype(bytes_)::from([&] { return std::make_shared<const std::string>(bytes); });
}

} // namespace septet
