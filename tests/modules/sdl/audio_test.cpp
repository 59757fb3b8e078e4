#include "environment.hpp"
#include "mixer/mixer.hpp"

#include <septet/sdl.hpp>
#include <support/display.hpp>
#include <support/test.hpp>

#include <sndfile.h>

#include <cstring>
#include <numbers>
#include <utility>

namespace septet::test {
namespace {

/// One sample of each channel, in hundredths of full scale.
using Level = glm::ivec2;
using Samples = std::vector<float>;

constexpr double tau = 2 * std::numbers::pi;

Samples sine_wave(double hertz, std::size_t count, int rate = 44100) {
    Samples samples(count);
    for (std::size_t i = 0; i < count; ++i)
        samples[i] = static_cast<float>(std::sin(tau * hertz * static_cast<double>(i) / rate) / 2);
    return samples;
}

Samples noise(std::size_t count) {
    Random random;
    Samples samples(count);
    for (float& sample : samples) sample = random.real(-0.5F, 0.5F);
    return samples;
}

int waves_in(const Samples& samples) {
    int waves = 0;
    bool high = false;
    for (const float sample : samples) {
        if (!high && sample > 0.25F) waves += 1;
        if (std::abs(sample) > 0.25F) high = sample > 0;
    }
    return waves;
}

/// A file of any of libsndfile's formats, with the same samples in each channel.
std::string encoded(const Samples& samples, int format, int rate = 44100, int channels = 1) {
    const TempFolder folder;
    SF_INFO info{0, rate, channels, format, 0, 0};
    SNDFILE* file = sf_open(std::string(folder / "sound").c_str(), SFM_WRITE, &info);
    REQUIRE(file != nullptr);
    Samples frames;
    for (const float sample : samples) frames.insert(frames.end(), static_cast<std::size_t>(channels), sample);
    sf_write_float(file, frames.data(), std::ssize(frames));
    sf_close(file);
    return folder.read("sound");
}

constexpr int ogg_format = int{SF_FORMAT_OGG} | SF_FORMAT_VORBIS;
constexpr int mp3_format = int{SF_FORMAT_MPEG} | SF_FORMAT_MPEG_LAYER_III;
constexpr int flac_format = int{SF_FORMAT_FLAC} | SF_FORMAT_PCM_16;

constexpr int wav_format(int samples) {
    return SF_FORMAT_WAV | samples;
}

std::string wav_chunk(const std::string& name, const std::string& body) {
    std::string size;
    for (unsigned shift = 0; shift < 32; shift += 8) size += static_cast<char>(body.size() >> shift);
    return name + size + body + std::string(body.size() % 2, '\0');
}

std::string end_tag() {
    return "TAG" + std::string(125, ' ');
}

/// With no stated length, and a large tag that is taken for more of the sound.
std::string with_length_overestimated(std::string mp3) {
    mp3.replace(mp3.find("Xing"), 4, 4, '\0');
    return std::string("ID3\3\0\0\0\1\x7f\x7f", 10) + std::string(32767, '\0') + mp3;
}

/// The mixer with no device, so that a test decides how far it has come.
struct Tape {
    std::shared_ptr<sdl::Mixer> audio = std::make_shared<sdl::Mixer>();
    std::shared_ptr<IFilesystem> files = std::make_shared<MemoryFilesystem>();
    Assets assets{files};
    int made = 0;

    Asset<Sound> sound(const Samples& samples, int rate = 44100) {
        return assets.make<Sound>(std::to_string(++made), [&] { return Sound::from_samples(samples, rate); });
    }
    Asset<Sound> flat(float level, std::size_t count = 1000) { return sound(Samples(count, level)); }
    Asset<Sound> file(const std::string& bytes) {
        const std::string name = "file" + std::to_string(++made);
        files->write(name, bytes);
        return assets.load<Sound>(name);
    }

    /// The next so many frames, left and right by turns.
    std::vector<std::int16_t> mixed(std::size_t frames) const {
        std::vector<std::int16_t> samples(2 * frames);
        for (std::size_t at = 0; at < samples.size(); at += 2000) {
            audio->update();
            audio->decode_music();
            audio->mix(std::span(samples).subspan(at, std::min<std::size_t>(2000, samples.size() - at)));
        }
        return samples;
    }
    Samples left(std::size_t frames) const {
        const auto both = mixed(frames);
        Samples samples(frames);
        for (std::size_t i = 0; i < frames; ++i) samples[i] = static_cast<float>(both[2 * i]) / 32768;
        return samples;
    }
    std::ptrdiff_t count_at(float level, std::size_t frames) const {
        return std::ranges::count_if(left(frames), [&](float sample) { return std::abs(sample - level) < 0.005F; });
    }
    /// After so many frames; by default, when the last change has taken effect.
    Level now(std::size_t frames = 300) const {
        const auto both = mixed(frames);
        return {std::lround(both[both.size() - 2] / 327.68), std::lround(both.back() / 327.68)};
    }
    void play_once(const Asset<Sound>& sound, bool as_music) const {
        if (as_music) {
            audio->play_music({.sound = sound, .loop = false});
        } else {
            audio->play({sound});
        }
    }
};

} // namespace

TEST_CASE_METHOD(Tape, "a sound plays once, from end to end") {
    CHECK(audio->play({}) == SoundId{1});
    CHECK(audio->play({flat(0.5F, 3000)}) == SoundId{2});
    CHECK(count_at(0.5F, 4000) == 3000);
    audio->play({.sound = flat(0, 0), .loop = true});
    audio->play_music({flat(0, 0)});
    CHECK(now() == Level(0));
}

TEST_CASE_METHOD(Tape, "a looping sound goes on, follows its volume and pan, and stops") {
    const SoundId id = audio->play({.sound = flat(0.8F, 70), .volume = 0.5F, .pan = -1, .loop = true});
    CHECK(now() == Level(40, 0));
    audio->adjust(id, 1, 0.5F);
    CHECK(now() == Level(40, 80));
    audio->adjust(id, 7, 9);
    CHECK(now() == Level(0, 80));
    audio->stop(id);
    CHECK(now() == Level(0));
}

TEST_CASE_METHOD(Tape, "pitch changes the note and the length, also while a sound or music plays") {
    audio->play({.sound = flat(0.5F, 3000), .pitch = 2});
    CHECK(count_at(0.5F, 3000) == 1500);

    const auto tone = sound(sine_wave(441, 1000));
    const SoundId id = audio->play({.sound = tone, .loop = true, .pitch = 1.5F});
    CHECK(waves_in(left(4000)) == 60);
    audio->set_pitch(id, 0.5F);
    CHECK(waves_in(left(4000)) == 20);
    audio->stop(id);
    now();
    audio->play_music({.sound = tone, .pitch = 3});
    CHECK(waves_in(left(4000)) == 120);
    audio->play_music({tone});
    CHECK(waves_in(left(4000)) == 40);
}

TEST_CASE_METHOD(Tape, "a loop at 48 kHz is a pure tone with no click, as a sound and as music") {
    const auto tone = sound(sine_wave(480, 4800, 48000), 48000);
    if (GENERATE(false, true)) {
        audio->play_music({tone});
    } else {
        audio->play({.sound = tone, .loop = true});
    }
    const Samples heard = left(70'000); // more than the music's buffer holds
    const Samples pure = sine_wave(480, heard.size());
    float worst = 0;
    for (std::size_t i = 2; i < heard.size(); ++i) worst = std::max(worst, std::abs(heard[i] - pure[i]));
    CHECK(worst < 0.0005F);
}

TEST_CASE_METHOD(Tape, "music plays its introduction once, and then goes round between its loop points") {
    Samples samples(100, 0.1F);
    samples.resize(150, 0.2F);
    samples.resize(200, 0.3F);
    samples.resize(300, 0.9F);
    const int format = GENERATE(wav_format(SF_FORMAT_PCM_16), flac_format);
    MusicRequest music{.sound = file(encoded(samples, format)),
                       .loop_start_seconds = 100.0 / 44100,
                       .loop_end_seconds = 200.0 / 44100};
    audio->play_music(music);
    const Samples heard = left(1000);
    for (std::size_t i = 0; i < heard.size(); ++i)
        REQUIRE(heard[i] == Approx(samples[i < 100 ? i : 100 + i % 100]).margin(0.001));

    audio->play_music({});
    now();
    music.start_seconds = 460.0F / 44100;
    audio->play_music(music);
    CHECK(count_at(0.3F, 60) == 40);
}

TEST_CASE_METHOD(Tape, "music can begin part way, where a loop wraps round and other music is over") {
    Samples samples(44100, 0.25F);
    samples.resize(88200, 0.5F);
    const auto two_notes = sound(samples);
    audio->play_music({.sound = two_notes, .loop = false, .start_seconds = 3.5F});
    CHECK(now() == Level(0));
    audio->play_music({.sound = two_notes, .start_seconds = 3.5F});
    CHECK(now(1) == Level(50));
}

TEST_CASE_METHOD(Tape, "old music fades out while new music fades in, at an even power") {
    audio->play_music({flat(0.5F)});
    REQUIRE(now() == Level(50));
    audio->play_music({.sound = flat(0.2F), .fade_seconds = 0.2F});
    CHECK(now(4410) == Level(49)); // both, times the root of a half
    CHECK(now(4500) == Level(20));
    audio->play_music({.fade_seconds = 0.2F});
    CHECK(now(4410) == Level(14));
    audio->play_music({});
    CHECK(now() == Level(0));
}

TEST_CASE_METHOD(Tape, "asking for the music that is playing only changes its volume") {
    const auto music = flat(0.8F);
    audio->play_music({music});
    REQUIRE(now() == Level(80));
    audio->play_music({.sound = music, .volume = 0.5F, .fade_seconds = 100});
    CHECK(now() == Level(40));
}

TEST_CASE_METHOD(Tape, "music that does not loop ends whatever chunks its WAV has, and can be asked for again") {
    const std::string plain = Sound::from_samples(Samples(3000, 0.5F)).bytes();
    const std::string format = plain.substr(12, 24);
    const std::string data = plain.substr(36);
    std::string one_loop(60, '\0');
    one_loop[28] = 1;   // how many loops
    one_loop[48] = 100; // its end
    const std::string sampler = wav_chunk("smpl", one_loop);
    const std::string odd = wav_chunk("note", "odd");
    const std::string list = wav_chunk("LIST", "INFO" + wav_chunk("INAM", "a b"));
    const std::string large = wav_chunk("JUNK", std::string(100'001, 'x'));
    const std::string streamed = "data\xff\xff\xff\xff" + data.substr(8);
    const std::string peak = wav_chunk("PEAK", std::string(16, '\0'));
    const std::string malformed = wav_chunk("PEAK", "x") + wav_chunk("smpl", "") + wav_chunk("cue ", "12");
    const std::array layouts{format + data + sampler,
                             data + format,
                             peak + format + data,
                             odd + data + peak + list + format + sampler,
                             format + malformed + data + malformed,
                             format + data + "LIST\xff\xff\xff\xff",
                             sampler + format + data,
                             odd + format + odd + data,
                             list + format + data + odd + list,
                             large + format + data + odd,
                             wav_chunk("fact", "1234") + format + data,
                             format + streamed};
    for (const std::string& chunks : layouts) {
        const auto jingle = file(wav_chunk("RIFF", "WAVE" + chunks));
        for (const bool as_music : {false, true, true}) {
            play_once(jingle, as_music);
            CHECK(count_at(0.5F, 3500) == 3000);
        }
    }
}

TEST_CASE_METHOD(Tape, "a WAV plays with an odd length of samples before its format, and with no sizes filled in") {
    const std::string bytes = encoded(Samples(3001, 0.5F), wav_format(SF_FORMAT_PCM_U8));
    const std::string format = bytes.substr(12, 24);
    const std::string samples = bytes.substr(44, 3001);
    const std::string reversed = wav_chunk("RIFF", "WAVE" + wav_chunk("data", samples) + format);
    const std::string unclosed = std::string("RIFF\x08\0\0\0WAVE", 12) + format + wav_chunk("data", "") + samples;
    for (const std::string& wav : {reversed, unclosed}) {
        const auto sound = file(wav);
        CHECK(std::lround(sound->seconds() * 44100) == 3001);
        audio->play({sound});
        CHECK(count_at(0.5F, 3500) == 3001);
    }
}

TEST_CASE_METHOD(Tape, "a WAV that lacks its format or some of its samples is refused, however many chunks it has") {
    const std::string plain = Sound::from_samples(Samples(3000, 0.5F)).bytes();
    std::string notes;
    for (int i = 0; i < 200; ++i) notes += wav_chunk("note", "odd");
    CHECK(error_of([&] { file(wav_chunk("RIFF", "WAVE" + plain.substr(36))); }) ==
          "file1: the sound is damaged or cut short: it has no whole \"fmt \" chunk");
    CHECK(error_of([&] { file(wav_chunk("RIFF", "WAVE" + notes + plain.substr(12, 1000))); }) ==
          "file2: the sound is damaged or cut short: it has no whole \"data\" chunk");
}

TEST_CASE_METHOD(Tape, "every format plays at its pitch and loops, and is refused by name when it is cut short") {
    const auto [format, channels] =
        GENERATE(std::pair(wav_format(SF_FORMAT_PCM_U8), 1), std::pair(wav_format(SF_FORMAT_PCM_24), 2),
                 std::pair(wav_format(SF_FORMAT_DOUBLE), 1), std::pair(wav_format(SF_FORMAT_ULAW), 1),
                 std::pair(wav_format(SF_FORMAT_MS_ADPCM), 2), std::pair(wav_format(SF_FORMAT_IMA_ADPCM), 1),
                 std::pair(wav_format(SF_FORMAT_GSM610), 1), std::pair(int{SF_FORMAT_WAVEX} | SF_FORMAT_FLOAT, 6),
                 std::pair(wav_format(SF_FORMAT_PCM_16) | SF_ENDIAN_BIG, 2), std::pair(ogg_format, 2),
                 std::pair(mp3_format, 2), std::pair(flac_format, 1));
    CAPTURE(format);
    const std::string bytes = encoded(sine_wave(440, 5512, 22050), format, 22050, channels);
    const auto tone = file(bytes);
    for (const bool as_music : {false, true}) {
        play_once(tone, as_music);
        CHECK(waves_in(left(11'024)) == Approx(110).margin(2));
        CHECK(now(3000) == Level(0)); // after the padding of ADPCM's last block
    }
    audio->play_music({.sound = tone, .loop_start_seconds = 0.1, .loop_end_seconds = 0.2});
    CHECK(waves_in(left(22'050)) == Approx(220).margin(2));
    for (const std::size_t size : {std::size_t{20}, bytes.size() / 2}) {
        const std::string name = "file" + std::to_string(made + 1);
        CHECK_THAT(error_of([&] { file(bytes.substr(0, size)); }), mentions(name + ": "));
    }
}

TEST_CASE_METHOD(Tape, "an Ogg file with a tag at its end plays, and so does an MP3 whose length is overestimated") {
    const Samples tone = sine_wave(440, 11025);
    const std::string mp3 = with_length_overestimated(encoded(tone, mp3_format));
    for (const std::string& bytes : {encoded(tone, ogg_format) + end_tag(), mp3}) {
        play_once(file(bytes), true);
        CHECK(waves_in(left(16'000)) == Approx(110).margin(2));
    }
}

TEST_CASE_METHOD(Tape, "an MP3 that is begun part way sounds as it does when it has played up to there") {
    Samples samples(30'000);
    Random random;
    for (std::size_t i = 0; i < samples.size(); ++i) samples[i] = i % 9000 < 6000 ? 0 : random.real(-0.5F, 0.5F);
    const auto music = file(encoded(samples, mp3_format));
    audio->play_music({.sound = music, .loop = false});
    const Samples whole = left(31'000);
    audio->play_music({.sound = music, .start_seconds = 25'000.0F / 44100});
    const Samples rest = left(2000);
    for (std::size_t i = 0; i < rest.size(); ++i) REQUIRE(rest[i] == Approx(whole[25'000 + i]).margin(0.001));
}

TEST_CASE_METHOD(Tape, "long music that is cut short is refused, and so is a short sound with a damaged middle") {
    const int format = GENERATE(ogg_format, mp3_format, flac_format);
    CAPTURE(format);
    const std::string bytes = encoded(sine_wave(440, 210'000), format);
    CHECK(file(bytes)->seconds() == Approx(210'000.0 / 44100));
    CHECK_THAT(error_of([&] { file(bytes.substr(0, bytes.size() * 9 / 10)); }), mentions("damaged or cut short"));

    std::string damaged = encoded(sine_wave(440, 20'000), flac_format);
    damaged.replace(damaged.size() / 2, 50, 50, 'x');
    CHECK_THAT(error_of([&] { file(damaged); }), mentions("damaged or cut short"));
}

TEST_CASE_METHOD(Tape,
                 "damage in the middle of a long file is an error that names it, at loading or when it is reached") {
    const int format = GENERATE(ogg_format, mp3_format, flac_format);
    CAPTURE(format);
    std::string bytes = encoded(noise(300'000), format);
    if (format == mp3_format && GENERATE(false, true)) bytes = with_length_overestimated(bytes);
    bytes.replace(bytes.size() / 2, 3000, 3000, 'x');
    const auto check_refused = [&](const auto& play) {
        const std::string name = "file" + std::to_string(made + 1);
        const auto listen = [&] {
            play(file(bytes));
            mixed(300'000);
        };
        CHECK_THAT(error_of(listen), mentions(name + ": the sound is damaged"));
    };
    check_refused([&](const Asset<Sound>& sound) { audio->play({sound}); });
    check_refused([&](const Asset<Sound>& sound) { audio->play_music({.sound = sound, .loop = false}); });
    check_refused([&](const Asset<Sound>& sound) { audio->play_music({.sound = sound, .loop_end_seconds = 5}); });
    audio->play_music({flat(0.5F)});
    CHECK(now() == Level(50));
}

TEST_CASE_METHOD(Tape, "a tag at the end of a file is not taken for damage, wherever a loop goes back to") {
    const int format = GENERATE(ogg_format, mp3_format, flac_format);
    CAPTURE(format);
    SoundDecoder decoder(*file(encoded(sine_wave(440, 30'000), format) + end_tag()), "tagged");
    std::vector<StereoFrame> frames(31'000);
    for (std::int64_t start = 0; start < 30'000; start += 499) {
        REQUIRE(decoder.seek(start));
        REQUIRE(std::cmp_equal(decoder.read(frames), 30'000 - start));
    }
}

TEST_CASE_METHOD(Tape, "a sound or a piece of music that is saved again is heard in its new form") {
    const TempFolder folder;
    Assets live(std::make_shared<DiskFilesystem>());
    const auto save = [&](float level) {
        live.files().write(folder / "tone.wav", Sound::from_samples(Samples(1000, level)).bytes());
        live.reload_changed();
    };
    save(0.2F);
    const auto tone = live.load<Sound>(folder / "tone.wav");
    const SoundId first = audio->play({.sound = tone, .loop = true});
    CHECK(now() == Level(20));
    audio->stop(first);
    save(0.4F);
    const SoundId second = audio->play({.sound = tone, .loop = true});
    CHECK(now() == Level(40));
    audio->stop(second);

    audio->play_music({.sound = tone, .fade_seconds = 0});
    CHECK(now() == Level(40));
    save(0.6F);
    CHECK(now() == Level(60));
}

TEST_CASE_METHOD(Tape, "a finished sound's id does nothing to the sound that took its place") {
    const SoundId old = audio->play({.sound = flat(0.1F), .pan = 1});
    now(1100);
    audio->play({.sound = flat(0.3F), .loop = true});
    audio->adjust(old, 0, -1);
    audio->stop(old);
    audio->stop(SoundId::none);
    CHECK(now() == Level(30));
}

TEST_CASE_METHOD(Tape, "the volumes scale sounds and music that are already playing") {
    audio->play({.sound = flat(0.4F), .pan = -1, .loop = true});
    audio->play_music({flat(0.32F)});
    CHECK(now() == Level(72, 32));
    audio->set_volumes({.master = 0.5F, .sounds = 1, .music = 0.5F});
    CHECK(audio->volumes().music == 0.5F);
    CHECK(now() == Level(28, 8));
}

TEST_CASE_METHOD(Tape, "when every voice is busy a new sound is heard, and no loop is cut off for it") {
    audio->play({.sound = flat(0.2F), .loop = true});
    const auto silence = flat(0);
    for (int i = 0; i < sdl::max_sounds * 2; ++i) audio->play({silence});
    audio->play({.sound = flat(0.4F), .pan = 1, .loop = true});
    CHECK(now() == Level(20, 60));
}

TEST_CASE_METHOD(Tape, "a bus has a volume, and is ducked while a sound plays on another") {
    audio->set_bus("music", {.ducked_by = "speech", .ducked_volume = 0.25F, .duck_seconds = 0.1F});
    audio->set_bus("speech", {.volume = 0.5F});
    audio->play_music({flat(0.4F)});
    CHECK(now() == Level(40));
    audio->play({.sound = flat(0.6F, 5000), .pan = 1, .bus = "speech"});
    CHECK(now(2205) == Level(25, 55));
    CHECK(now(2500) == Level(10, 40));
    CHECK(now(5000) == Level(40));
    audio->set_bus("master", {.volume = 0.5F});
    CHECK(now() == Level(20));
}

TEST_CASE_METHOD(Tape, "a low-pass filter takes 12 dB an octave from its own bus") {
    const auto peak_of = [&](double hertz, const std::string& bus) {
        const SoundId id = audio->play({.sound = sound(sine_wave(hertz, 4410)), .loop = true, .bus = bus});
        now(1000);
        const float peak = std::ranges::max(left(1000));
        audio->stop(id);
        return peak;
    };
    audio->set_bus("sounds", {.low_pass = 500});
    CHECK(peak_of(100, "") == Approx(0.5).margin(0.005));
    CHECK(peak_of(500, "") == Approx(0.354).margin(0.005));
    CHECK(peak_of(2000, "") == Approx(0.031).margin(0.005));
    CHECK(peak_of(2000, "menus") == Approx(0.5).margin(0.005));
    audio->set_bus("sounds", {});
    CHECK(peak_of(2000, "") == Approx(0.5).margin(0.005));
}

TEST_CASE_METHOD(Tape, "a scene's loops pause under a menu, go on from there, and end with the scene") {
    Samples samples(1200, 0.2F);
    samples.resize(3000, 0.4F);
    StateStack states({.audio = audio});
    SoundId held = SoundId::none;
    states.push([&](Scene& scene) {
        scene.audio().play({.sound = sound(samples), .loop = true});
        held = scene.audio().play({.sound = flat(0.1F), .loop = true});
        scene.audio().set_paused(held, true);
    });
    CHECK(now() == Level(20));
    states.push([&](Scene& menu) { menu.audio().play({.sound = flat(0.5F), .pan = 1, .loop = true}); });
    CHECK(now(1500) == Level(0, 50));
    states.pop();
    CHECK(now() == Level(20));
    states.top_scene()->audio().set_paused(held, false);
    CHECK(now() == Level(30));
    states.replace([](Scene&) {});
    CHECK(now() == Level(0));
}

TEST_CASE_METHOD(Tape, "a bad sound, pitch, loop or bus is an error that names it, and the music plays on") {
    audio->play_music({flat(0.5F)});
    const auto nothing = assets.make<Sound>("nothing.wav", [] { return Sound(); });
    CHECK_THAT(error_of([&] { audio->play({nothing}); }), mentions("nothing.wav: cannot be decoded"));
    CHECK_THAT(error_of([&] { audio->play_music({nothing}); }), mentions("nothing.wav: cannot be decoded"));

    Scene headless;
    const auto second = assets.make<Sound>("a.wav", [] { return Sound::from_samples(Samples(100), 100); });
    const float nan = std::numeric_limits<float>::quiet_NaN();
    const float endless = std::numeric_limits<float>::infinity();
    for (IAudio* any : {static_cast<IAudio*>(audio.get()), &headless.audio()}) {
        CHECK_THAT(error_of([&] { any->play({.sound = second, .pitch = nan}); }),
                   mentions("a.wav: a sound's pitch cannot be nan"));
        CHECK_THAT(error_of([&] { any->play_music({.sound = second, .pitch = -1}); }), mentions("cannot be -1"));
        CHECK_THAT(error_of([&] { any->set_pitch(SoundId{1}, endless); }), mentions("pitch cannot be inf"));
        CHECK_THAT(error_of([&] { any->play_music({.sound = second, .loop_start_seconds = 2}); }),
                   mentions("a.wav: music of 1 seconds cannot loop from 2 to 1"));
        CHECK_THAT(error_of([&] { any->set_bus("music", {.low_pass = nan}); }), mentions("its low_pass cannot be nan"));
    }
    CHECK(now() == Level(50));
}

TEST_CASE_METHOD(Tape, "the device writes the mix, and its music goes on with no update") {
    const TempFolder folder;
    const Environment environment{
        {{"SDL_AUDIODRIVER", "disk"}, {"SDL_DISKAUDIOFILE", folder / "mix"}, {"SDL_DISKAUDIODELAY", "1"}}};
    const auto device = sdl::open_audio();
    CHECK_THAT(error_of([] { sdl::open_audio(); }), mentions("open already"));
    device->play({.sound = flat(0.25F, 8000), .pan = 1, .pitch = 2});
    device->play_music({.sound = flat(-0.5F, 80'000), .loop = false});
    // Samples are counted, not timed, so it does not matter how fast the device runs.
    std::array<int, 2> heard{};
    CHECK(eventually([&] {
        const std::string bytes = folder.read("mix");
        heard = {};
        for (std::size_t at = 0; at + 4 <= bytes.size(); at += 4) {
            std::array<std::int16_t, 2> ears{};
            std::memcpy(ears.data(), &bytes[at], 4);
            heard[0] += ears[1] - ears[0] > 8000 ? 1 : 0;
            heard[1] += ears[0] < -16000 ? 1 : 0;
        }
        return heard[1] >= 80'000 && heard[0] >= 4000;
    }));
    CHECK(heard == std::array{4000, 80'000});
}

} // namespace septet::test
