#include "environment.hpp"

#include <septet/sdl.hpp>
#include <support/display.hpp>
#include <support/test.hpp>

#include <cstring>
#include <filesystem>

namespace septet::test {
namespace {

/// The real mixer, writing to a file. The tests count samples, not time, so they do not mind how fast it runs.
struct Tape {
    /// One sample of each channel, in hundredths of full scale.
    using Level = glm::ivec2;
    /// More than the mixer and the file's buffer can hold back.
    static constexpr std::size_t slack = 8192;

    TempFolder folder;
    Environment environment{
        {{"SDL_AUDIODRIVER", "disk"}, {"SDL_DISKAUDIOFILE", folder / "mix"}, {"SDL_DISKAUDIODELAY", "1"}}};
    Assets assets{std::make_shared<DiskFilesystem>()};
    std::unique_ptr<IAudio> audio = sdl::open_audio();

    /// A sound that stays at one level.
    Asset<Sound> flat(float level, std::size_t samples = 1000) {
        return assets.make<Sound>(std::to_string(level) + "x" + std::to_string(samples),
                                  [&] { return Sound::from_samples(std::vector(samples, level)); });
    }

    std::size_t length() const { return std::filesystem::file_size(folder / "mix") / 4; }

    /// Everything so far, after waiting for so many more samples.
    std::vector<Level> after(std::size_t samples) const {
        const std::size_t wanted = length() + samples + slack;
        REQUIRE(eventually([&] {
            audio->update();
            return length() >= wanted;
        }));
        const std::string bytes = folder.read("mix");
        std::vector<Level> levels(bytes.size() / 4);
        for (std::size_t i = 0; i < levels.size(); ++i) {
            std::array<std::int16_t, 2> pair{};
            std::memcpy(pair.data(), &bytes[i * 4], 4);
            levels[i] = {std::lround(pair[0] / 327.67), std::lround(pair[1] / 327.67)};
        }
        return levels;
    }

    Level now() const { return after(0).back(); }
};

} // namespace

TEST_CASE_METHOD(Tape, "a sound plays once, from end to end") {
    CHECK(audio->play({}) == SoundId{1});
    CHECK(audio->play({flat(0.5F, 3000)}) == SoundId{2});
    const auto levels = after(3000);
    CHECK(std::ranges::count(levels, Level(50)) == 3000);
    CHECK(levels.back() == Level(0));
}

TEST_CASE_METHOD(Tape, "music can begin part way, where a loop wraps round and other music is over") {
    const auto two_notes = assets.make<Sound>("two notes", [] {
        std::vector samples(44100, 0.25F);
        samples.resize(88200, 0.5F);
        return Sound::from_samples(samples);
    });
    audio->play_music({.sound = two_notes, .loop = false, .start_seconds = 3.5F});
    CHECK(now() == Level(0));
    audio->play_music({.sound = two_notes, .start_seconds = 3.5F});
    const auto levels = after(4000);
    const auto first = std::ranges::find_if(levels, [](Level level) { return level != Level(0); });
    REQUIRE(first != levels.end());
    CHECK(*first == Level(50));
}

TEST_CASE_METHOD(Tape, "a looping sound goes on, follows its volume and pan, and stops") {
    const SoundId id = audio->play({.sound = flat(0.8F), .volume = 0.5F, .pan = -1, .loop = true});
    CHECK(now() == Level(40, 0));
    audio->adjust(id, 1, 0.5F);
    CHECK(now() == Level(40, 80));
    audio->adjust(id, 7, 9);
    CHECK(now() == Level(0, 80));
    audio->stop(id);
    CHECK(now() == Level(0));
}

TEST_CASE_METHOD(Tape, "a sound or a piece of music that is saved again is heard in its new form") {
    const auto save = [&](float level) {
        assets.files().write(folder / "tone.wav", Sound::from_samples(std::vector(1000, level)).bytes());
        assets.reload_changed();
    };
    save(0.2F);
    const auto tone = assets.load<Sound>(folder / "tone.wav");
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
    after(1000);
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

TEST_CASE_METHOD(Tape, "when every channel is busy a new sound is heard, and no loop is cut off for it") {
    audio->play({.sound = flat(0.2F), .loop = true});
    const auto long_silence = flat(0, 400'000);
    for (int i = 0; i < sdl::max_sounds * 2; ++i) audio->play({long_silence});
    audio->play({.sound = flat(0.4F), .pan = 1, .loop = true});
    CHECK(now() == Level(20, 60));
}

TEST_CASE_METHOD(Tape, "old music fades out before new music fades in") {
    audio->play_music({flat(0.5F)});
    REQUIRE(now() == Level(50));
    audio->play_music({.sound = flat(-0.5F), .fade_seconds = 0.25F});
    REQUIRE(eventually([&] { return now() == Level(-50); }));

    const auto levels = after(0);
    const auto start = std::ranges::find(levels, Level(50));
    CHECK(std::is_sorted(start, levels.end(), [](Level a, Level b) { return a.x > b.x; }));
    const auto seconds_between = [&](int low, int high) {
        return static_cast<double>(std::ranges::count_if(levels, [&](Level l) { return l.x > low && l.x < high; })) /
               44100;
    };
    CHECK(seconds_between(0, 50) == Approx(0.25).margin(0.05));
    CHECK(seconds_between(-50, 0) == Approx(0.25).margin(0.05));

    audio->play_music({});
    CHECK(now() == Level(0));
}

TEST_CASE_METHOD(Tape, "asking for the music that is playing only changes its volume") {
    audio->play_music({flat(0.8F)});
    REQUIRE(now() == Level(80));
    audio->play_music({.sound = flat(0.8F), .volume = 0.5F, .fade_seconds = 100});
    CHECK(now() == Level(40));
}

TEST_CASE_METHOD(Tape, "music that does not loop plays once, and can be asked for again") {
    const MusicRequest jingle{.sound = flat(0.5F, 3000), .loop = false};
    audio->play_music(jingle);
    CHECK(std::ranges::count(after(3000), Level(50)) == 3000);
    audio->play_music(jingle);
    CHECK(std::ranges::count(after(3000), Level(50)) == 6000);
}

TEST_CASE_METHOD(Tape, "an Ogg file plays at its pitch, as a sound and as music") {
    // sox -n -r 22050 -c 1 -C 0 --comment "" tone.ogg synth 0.25 sine 440 vol 0.5
    const auto tone = assets.load<Sound>(project_file("tests/modules/sdl/tone.ogg"));
    if (GENERATE(false, true)) {
        audio->play_music({.sound = tone, .loop = false});
    } else {
        audio->play({tone});
    }
    int waves = 0;
    bool high = false;
    for (const Level level : after(11025)) {
        if (!high && level.x > 25) waves += 1;
        if (std::abs(level.x) > 25) high = level.x > 0;
    }
    CHECK(waves == Approx(110).margin(2));
}

TEST_CASE_METHOD(Tape, "a sound that cannot be decoded is an error that names it, and the music plays on") {
    audio->play_music({flat(0.5F)});
    const auto nothing = assets.make<Sound>("nothing.wav", [] { return Sound(); });
    CHECK_THAT(error_of([&] { audio->play({nothing}); }), mentions("nothing.wav: cannot be decoded"));
    CHECK_THAT(error_of([&] { audio->play_music({nothing}); }), mentions("nothing.wav: cannot be decoded"));
    CHECK_THAT(error_of([] { sdl::open_audio(); }), mentions("open already"));
    CHECK(now() == Level(50));
}

} // namespace septet::test
