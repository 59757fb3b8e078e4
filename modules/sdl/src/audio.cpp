#include <septet/sdl/audio.hpp>

#include "mixer/mixer.hpp"
#include "subsystem.hpp"

#include <septet/engine/base/error.hpp>

#include <fmt/format.h>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
EM_JS_DEPS(sdl_audio, "$autoResumeAudioContext,$dynCall") // SDL calls these without saying so.
#endif

#include <future>
#include <optional>

namespace septet::sdl {
namespace {

/// ALSA prints a dozen lines of its own when there is no sound card. This silences it while the device is opened.
class QuietAlsa {
public:
    QuietAlsa() : library_(SDL_LoadObject("libasound.so.2")) { set_handler(ignore); }
    QuietAlsa(const QuietAlsa&) = delete;
    QuietAlsa& operator=(const QuietAlsa&) = delete;
    ~QuietAlsa() { set_handler(nullptr); }

private:
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);

    // NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA fixes the signature.
    static void ignore(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

    void set_handler(Handler handler) const {
        void* setter = library_ ? SDL_LoadFunction(library_.get(), "snd_lib_error_set_handler") : nullptr;
        if (setter != nullptr) reinterpret_cast<int (*)(Handler)>(setter)(handler);
    }

    Owned<void, SDL_UnloadObject> library_;
};

/// A `Mixer` that the default device draws on, with a thread that decodes its music.
class DeviceAudio final : public Mixer {
public:
    DeviceAudio() {
        if (is_open) throw Error("the audio device is open already");
        open_device();
#ifndef __EMSCRIPTEN__
        // Not on the game's thread, since music must go on through a long frame, such as one that loads a level.
        decoding_ = std::async(std::launch::async, [this, closed = closing_.get_future()] {
            while (closed.wait_for(std::chrono::milliseconds(20)) == std::future_status::timeout) decode_music();
        });
#endif
        is_open = true;
        SDL_PauseAudioDevice(device_, 0);
    }
    DeviceAudio(const DeviceAudio&) = delete;
    DeviceAudio& operator=(const DeviceAudio&) = delete;
    ~DeviceAudio() override {
        SDL_CloseAudioDevice(device_);
        closing_.set_value();
        is_open = false;
    }

    void update() override {
        Mixer::update();
        if (!decoding_.valid()) decode_music();
    }

private:
    static inline bool is_open = false;

    static void fill(void* self, Uint8* bytes, int size) {
        static_cast<Mixer*>(self)->mix({reinterpret_cast<std::int16_t*>(bytes), static_cast<std::size_t>(size) / 2});
    }

    void open_device() {
        const QuietAlsa quiet;
        system_.emplace(SDL_INIT_AUDIO);
        SDL_AudioSpec wanted{};
        wanted.freq = usual_rate;
        wanted.format = AUDIO_S16SYS;
        wanted.channels = 2;
        wanted.samples = in_browser ? 2048 : 512; // 12 ms, but a page mixes on the game's own thread
        wanted.callback = fill;
        wanted.userdata = static_cast<Mixer*>(this);
        SDL_AudioSpec given{};
        if (system_->running())
            device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, &given, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE);
        if (device_ == 0) {
            const std::string cause = SDL_GetError();
            system_.reset(); // While ALSA is still quiet: SDL has a thread that goes on asking it for devices.
            throw Error(fmt::format("no audio device ({})", cause));
        }
        set_rate(given.freq);
    }

    std::optional<Subsystem> system_;
    SDL_AudioDeviceID device_ = 0;
    std::promise<void> closing_;
    std::future<void> decoding_; ///< Its destructor waits for the thread.
};

} // namespace

std::unique_ptr<IAudio> open_audio() {
    return std::make_unique<DeviceAudio>();
}

} // namespace septet::sdl
