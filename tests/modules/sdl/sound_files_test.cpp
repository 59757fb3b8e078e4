#include "tape.hpp"

#include <utility>

namespace septet::test {
namespace {

Samples noise(std::size_t count) {
    Random random;
    Samples samples(count);
    for (float& sample : samples) sample = random.real(-0.5F, 0.5F);
    return samples;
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

} // namespace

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

} // namespace septet::test
