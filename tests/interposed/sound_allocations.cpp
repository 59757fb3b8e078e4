#ifdef SEPTET_HAS_SOUND

#include "counting_new.hpp"

#include <mixer/mixer.hpp>
#include <septet/feedback/sounds.hpp>
#include <support/test.hpp>

namespace septet {

TEST_CASE("a steady frame of music, sounds and emitters that come into range allocates nothing, nor does its mix") {
    const auto mixer = std::make_shared<sdl::Mixer>();
    Scene scene({.audio = mixer});
    scene.add_bundle<feedback::SoundBundle>();
    const auto hum = scene.assets().make<Sound>("hum", [] { return Sound::from_samples(std::vector(900, 0.1F)); });
    Entity& source = scene.spawn();
    source.add<feedback::SoundEmitter>({.sound = hum, .bus = "machines"});
    scene.audio().play_music({hum});
    std::array<std::int16_t, 1470> samples{};
    const auto play = [&](int frames) {
        for (int i = 0; i < frames; ++i) {
            source.position.x = static_cast<float>(i % 10) * 100;
            scene.audio().play({.sound = hum, .pitch = 1.3F});
            scene.audio().set_bus("music", {.low_pass = 900, .ducked_by = "machines"});
            scene.step();
            mixer->update();
            mixer->decode_music();
            mixer->mix(samples);
        }
    };
    play(10);
    const std::size_t warmed_up = test::allocations();
    play(30);
    const std::size_t at_end = test::allocations();
    CHECK(at_end == warmed_up);
    CHECK(samples.front() > 0);
}

} // namespace septet

#endif
