#include <septet/engine/assets/sound_decoder.hpp>

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>
#include <sndfile.h>
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <mutex>
#include <vector>

namespace septet {
namespace {

/// A sound's bytes, as libsndfile reads them.
struct SoundBytes {
    Sound sound;
    sf_count_t place = 0;

    static SoundBytes& of(void* self) { return *static_cast<SoundBytes*>(self); }
    static sf_count_t size(void* self) { return static_cast<sf_count_t>(of(self).sound.bytes().size()); }
    static sf_count_t tell(void* self) { return of(self).place; }
    static sf_count_t seek(sf_count_t offset, int from, void* self) {
        const sf_count_t base = from == SEEK_SET ? 0 : (from == SEEK_CUR ? tell(self) : size(self));
        if (offset < -base || offset > SF_COUNT_MAX - base) return -1;
        return of(self).place = base + offset;
    }
    static sf_count_t read(void* into, sf_count_t count, void* self) {
        count = std::min(count, size(self) - tell(self));
        if (count <= 0) return 0;
        of(self).sound.bytes().copy(static_cast<char*>(into), static_cast<std::size_t>(count),
                                    static_cast<std::size_t>(tell(self)));
        of(self).place += count;
        return count;
    }
};

/// libsndfile 1.2.0 leaks memory each time that it refuses such a file, so it must not see one.
bool has_damaged_vorbis_headers(const Sound& sound) {
    if (!sound.bytes().starts_with("OggS") || sound.bytes().find("\1vorbis") == std::string::npos) return false;
    const auto read = [](void* into, std::size_t size, std::size_t count, void* self) {
        return static_cast<std::size_t>(SoundBytes::read(into, static_cast<sf_count_t>(size * count), self)) / size;
    };
    SoundBytes bytes{sound};
    OggVorbis_File file;
    if (ov_test_callbacks(&bytes, &file, nullptr, 0, {read, nullptr, nullptr, nullptr}) != 0) return true;
    ov_clear(&file);
    return false;
}

/// Channels after the first two, as of surround sound, go to both ears.
StereoFrame to_stereo(std::span<const float> channels) {
    // A file of floats may hold anything, and one infinity would silence a filter for good.
    const auto tame = [](float sample) { return std::isnan(sample) ? 0 : std::clamp(sample, -4.0F, 4.0F); };
    float shared = 0;
    for (std::size_t i = 2; i < channels.size(); ++i) shared += channels[i] / 2;
    return {tame(channels[0] + shared), tame(channels[channels.size() > 1 ? 1 : 0] + shared)};
}

} // namespace

struct SoundDecoder::File {
    static constexpr std::size_t frames_a_read = 1024;

    SoundBytes bytes;
    std::string name;
    SF_INFO info{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> handle{nullptr, sf_close};
    std::vector<float> interleaved{};
    sf_count_t next_frame = 0;

    void open() {
        static std::mutex opening; // libsndfile keeps the cause of a failure in a global
        const std::scoped_lock lock(opening);
        SF_VIRTUAL_IO access{SoundBytes::size, SoundBytes::seek, SoundBytes::read, nullptr, SoundBytes::tell};
        bytes.place = 0;
        next_frame = 0;
        info = {};
        handle.reset(sf_open_virtual(&access, SFM_READ, &info, &bytes));
        if (handle) return;
        throw Error(
            fmt::format("{}: cannot be decoded: it is damaged, or is not WAV, Ogg Vorbis, MP3 or FLAC (libsndfile: {})",
                        name, sf_strerror(nullptr)));
    }

    [[noreturn]] void refuse_damage() const {
        throw Error(fmt::format("{}: the sound is damaged or cut short, found {:.1f} seconds into it", name,
                                static_cast<double>(next_frame) / info.samplerate));
    }

    /// Gives how many it has decoded into `interleaved`. Throws where it meets damage.
    sf_count_t decode(sf_count_t frames) {
        if (frames == 0) return 0;
        frames = std::min(frames, sf_count_t{frames_a_read});
        const sf_count_t got = std::max(sf_readf_float(handle.get(), interleaved.data(), frames), sf_count_t{0});
        next_frame += got;
        const bool failed = sf_error(handle.get()) != SF_ERR_NO_ERROR;
        if (failed || got < frames) { // At the end, a decoder may fail on a tag.
            if (states_length() ? next_frame < info.frames : failed && !is_near_last_byte()) refuse_damage();
        }
        if (has_skipped_ogg_page()) refuse_damage();
        return got;
    }

    /// False if there is no such frame. Throws if there should be.
    bool jump(sf_count_t frame) {
        if (is(SF_FORMAT_FLAC)) open(); // It cannot always seek once it has read a tag at its end.
        next_frame = frame;
        if (sf_seek(handle.get(), frame, SEEK_SET) == frame) return true;
        if (frame >= 0 && frame < info.frames && states_length()) refuse_damage();
        return false;
    }

    sf_count_t skip(sf_count_t frames) {
        sf_count_t skipped = 0;
        while (const sf_count_t got = decode(frames - skipped)) skipped += got;
        return skipped;
    }

    bool is(int container) const { return (info.format & SF_FORMAT_TYPEMASK) == container; }

    /// An MP3 with neither of these headers has its length guessed from its size.
    bool is_length_a_guess() const {
        using namespace std::string_view_literals;
        const auto lacks = [this](std::string_view tag) { return bytes.sound.bytes().find(tag) == std::string::npos; };
        return is(SF_FORMAT_MPEG) && lacks("Xing\0\0\0"sv) && lacks("Info\0\0\0"sv);
    }

    bool states_length() const { return info.frames != SF_COUNT_MAX && !is_length_a_guess(); }

    bool is_near_last_byte() const {
        const sf_count_t size = std::ssize(bytes.sound.bytes());
        return size - bytes.place < 4096 + size / 20;
    }

    /// libsndfile plays what is left of an Ogg file that is damaged or cut short, and tells of that only here.
    std::string log() const {
        std::array<char, 4096> text{};
        sf_command(handle.get(), SFC_GET_LOG_INFO, text.data(), static_cast<int>(text.size()));
        return text.data();
    }

    bool has_skipped_ogg_page() const {
        return is(SF_FORMAT_OGG) && log().find("libogg reports a hole") != std::string::npos;
    }

    /// It also says so after it has skipped a tag at the end of a whole file.
    bool is_truncated_ogg() const {
        const std::string text = log();
        return text.find("ended unexpectedly") != std::string::npos && text.find("Skipped") == std::string::npos;
    }
};

SoundDecoder::SoundDecoder(const Sound& sound, std::string_view name)
    : file_(std::make_unique<File>(File{.bytes = {sound}, .name = std::string(name)})) {
    if (has_damaged_vorbis_headers(sound))
        throw Error(fmt::format("{}: cannot be decoded: its Ogg Vorbis headers are damaged or cut short", name));
    file_->open();
    file_->interleaved.resize(File::frames_a_read * static_cast<std::size_t>(file_->info.channels));
}

SoundDecoder::~SoundDecoder() = default;

int SoundDecoder::frames_a_second() const {
    return file_->info.samplerate;
}

std::size_t SoundDecoder::read(std::span<StereoFrame> frames) {
    const auto channels = static_cast<std::size_t>(file_->info.channels);
    const std::span<float> interleaved = file_->interleaved;
    std::size_t filled = 0;
    while (filled < frames.size()) {
        const auto got = static_cast<std::size_t>(file_->decode(static_cast<sf_count_t>(frames.size() - filled)));
        if (got == 0) break;
        for (std::size_t i = 0; i < got; ++i) frames[filled++] = to_stereo(interleaved.subspan(i * channels, channels));
    }
    return filled;
}

bool SoundDecoder::seek(std::int64_t frame) {
    if (file_->info.seekable == 0) { // GSM and the like can only be read from the start
        file_->open();
        return file_->skip(frame) == frame;
    }
    // An MP3's frames borrow bits from earlier ones, so the first few after a jump are wrong.
    const sf_count_t lead = file_->is(SF_FORMAT_MPEG) ? std::min<sf_count_t>(frame, 8192) : 0;
    return file_->jump(frame - lead) && file_->skip(lead) == lead;
}

std::int64_t SoundDecoder::checked_length() {
    const auto need = [this](bool good, std::string_view problem = "the sound is damaged or cut short") {
        if (!good) throw Error(fmt::format("{}: {}", file_->name, problem));
    };
    const sf_count_t stated = file_->info.frames;
    if (stated == SF_COUNT_MAX) { // unknown, as of an Ogg file with a tag at its end
        const sf_count_t counted = file_->skip(stated);
        need(counted > 0 && !file_->is_truncated_ogg());
        return counted;
    }
    need(stated > 0 || !file_->is_truncated_ogg());
    if (file_->is_length_a_guess()) {
        // It is not read past the guess, so that must not be far too low.
        need(file_->skip(1) == 1);
        need(!seek(stated) || file_->is_near_last_byte(),
             "the MP3 does not state its length, so its end would be lost; export it again");
        return stated;
    }
    constexpr sf_count_t short_sound = 200'000;
    const sf_count_t first = stated > short_sound && file_->info.seekable != 0 ? stated - 1 : 0;
    need((first == 0 || seek(first)) && first + file_->skip(stated - first) == stated);
    return stated;
}

} // namespace septet
