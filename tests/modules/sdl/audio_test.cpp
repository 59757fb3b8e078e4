#include "environment.hpp"
#include "tape.hpp"

#include <septet/sdl.hpp>
#include <support/eventually.hpp>

#include <cstring>

namespace septet::test {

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
