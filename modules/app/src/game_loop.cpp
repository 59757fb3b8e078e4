#include <septet/app/game_loop.hpp>

#include "device_feed.hpp"
#include "notice.hpp"
#include "playback.hpp"

#include <septet/engine/input/input.hpp>
#include <septet/engine/platform/audio.hpp>
#include <septet/engine/platform/renderer.hpp>
#include <septet/engine/view/screen.hpp>

namespace septet {
namespace {

/// Along the bottom edge. It is cleared rather than drawn, so that a seek waits for no shader to be compiled.
void draw_progress_bar(IRenderer& renderer, float progress) {
    constexpr int height = 8;
    const glm::ivec2 size = renderer.size();
    const auto fill = [&](int width, Color color) {
        if (width > 0 && size.y >= height)
            renderer.begin_pass({.viewport = IntRect{{0, size.y - height}, {width, height}}, .clear_color = color});
    };
    fill(size.x, Color::rgb(0x202028));
    fill(static_cast<int>(static_cast<float>(size.x) * progress), Color::rgb(0x4aa3ff));
    renderer.begin_pass({});
}

} // namespace

struct GameLoop::Parts {
    Parts(StateStack& states, IRenderer& output, IInputProvider& input, const LoopOptions& given)
        : own_timeline(std::in_place, states),
          own_playback(std::in_place, *own_timeline, detail::PlaybackOptions{.frames = given.frames}),
          playback(*own_playback),
          renderer(output),
          devices(&input),
          options(given) {}
    Parts(detail::Playback& driven, IRenderer& output, IInputProvider* input, const LoopOptions& given)
        : playback(driven), renderer(output), devices(input), options(given) {}

    std::optional<detail::Timeline> own_timeline;
    std::optional<detail::Playback> own_playback;
    detail::Playback& playback;
    IRenderer& renderer;
    IInputProvider* devices;
    LoopOptions options;
    detail::Timeline& timeline = playback.timeline();
    IOverlay* overlay = options.overlay;
    bool shown = false; ///< Whether the game has been drawn yet. It is not, on its way to where `--seek` starts it.
    detail::FullscreenKeys fullscreen;
    std::vector<DeviceEvent> events;
    std::optional<detail::Notice> notice;

    bool overlay_is_open() const { return overlay != nullptr && overlay->is_open(); }

    std::optional<GameView> game_view() const {
        const std::optional<GameView> pane = overlay != nullptr ? overlay->game_view() : std::nullopt;
        return pane && pane->target != nullptr && !pane->area.empty() ? pane : std::nullopt;
    }

    /// False if the user has quit.
    bool handle(DeviceEvent event) {
        if (fullscreen.handle(event, timeline.window())) return true;
        if (overlay != nullptr && overlay->handle(event) && !detail::is_release(event)) return true;
        if (std::holds_alternative<device::QuitAsked>(event)) return false;
        if (timeline.seeking() && !detail::is_release(event)) return true;

        auto* mouse = std::get_if<device::MouseMoved>(&event);
        if (detail::Run* run = timeline.run(); run != nullptr && playback.match() == nullptr) {
            if (mouse != nullptr && overlay_is_open() && run->window().wanted().relative_mouse) return true;
            if (detail::is_play(event, run->input())) timeline.take_over();
        }
        glm::ivec2 drawable = renderer.size();
        if (const auto pane = game_view(); pane && mouse != nullptr) {
            drawable = pane->target->color().size();
            mouse->position = (mouse->position - pane->area.position) * glm::vec2(drawable) / pane->area.size;
        }
        detail::feed(playback.device_input(), timeline.states(), std::move(event), drawable);
        return true;
    }

    /// Only to a game whose screen follows it, so that no other records it.
    void feed_window_size() {
        const Scene* scene = timeline.states().top_scene();
        Input& input = playback.device_input();
        if (scene == nullptr || input.playing() || timeline.seeking()) return;
        const auto& screen = scene->singleton<Screen>();
        const bool starts_filling = scene->singleton<FillWindow>().wanted && screen.has_default_shape();
        if (starts_filling) input.fill_window();
        if (!starts_filling && !screen.least_size) return;
        const std::optional<GameView> pane = game_view();
        input.set_window_size(pane ? pane->target->color().size() : renderer.size());
    }

    /// Text input is off while nothing wants it, so that an input method cannot swallow the keys of play.
    std::optional<IntRect> text_input_area() const {
        if (overlay_is_open()) return IntRect{};
        const Scene* scene = timeline.states().top_scene();
        const std::optional<Rect> area = timeline.states().services().input->text_area();
        if (scene == nullptr || !area) return std::nullopt;
        const auto& screen = scene->singleton<Screen>();
        const IntRect shown_in = screen.viewport(renderer.size());
        const glm::vec2 zoom = glm::vec2(shown_in.size) / glm::vec2(screen.size);
        return IntRect{shown_in.position + glm::ivec2(area->position * zoom), area->size * zoom};
    }

    void draw_overlay(float seconds) {
        detail::Run* const run = timeline.run();
        const bool watched = overlay->is_open() && run != nullptr && run->can_save();
        if (watched) run->arena()->begin_watch();
        overlay->draw(playback, renderer, seconds);
        if (watched) run->end_watch();
    }

    void draw(float alpha, float seconds) {
        const bool debug = options.debug_draw || (overlay != nullptr && overlay->wants_debug_draw());
        const std::optional<GameView> pane = game_view();
        shown = shown || !timeline.seeking();
        const RenderOptions render{.alpha = alpha, .target = pane ? pane->target : nullptr, .debug_draw = debug};
        if (shown) playback.try_drawing([&] { timeline.states().render(renderer, render); });
        if (pane || !shown) renderer.begin_pass({.clear_color = colors::black});
        if (overlay != nullptr) draw_overlay(seconds);
        if (std::string text = playback.match() != nullptr ? playback.match()->notice() : ""; !text.empty())
            (notice ? *notice : notice.emplace()).draw(renderer, std::move(text));
        const std::optional<float> progress = playback.seek_progress();
        if (progress && !overlay_is_open()) draw_progress_bar(renderer, *progress);
    }
};

GameLoop::GameLoop(StateStack& states, IRenderer& renderer, IInputProvider& devices, const LoopOptions& options)
    : parts_(std::make_unique<Parts>(states, renderer, devices, options)) {}

GameLoop::GameLoop(detail::Playback& playback, IRenderer& renderer, IInputProvider* devices, const LoopOptions& options)
    : parts_(std::make_unique<Parts>(playback, renderer, devices, options)) {}

GameLoop::~GameLoop() = default;

bool GameLoop::advance(double seconds) {
    Parts& parts = *parts_;
    detail::Timeline& timeline = parts.timeline;
    parts.events.clear();
    if (parts.devices != nullptr) parts.devices->poll(parts.events);
    for (DeviceEvent& event : parts.events) {
        if (!parts.handle(std::move(event))) return false;
    }
    if (parts.devices != nullptr) parts.feed_window_size();
    parts.playback.catch_errors_after_edits(parts.overlay != nullptr); // which can show them
    if (!parts.playback.advance(seconds)) return false;
    if (parts.playback.match() != nullptr) parts.overlay = nullptr; // An edit on one machine would end the match.
    if (timeline.replaying() && !timeline.seeking() && timeline.frame() == timeline.last_frame())
        timeline.drop_future(); // Nobody holds the keys that the recording ends with.

    parts.draw(parts.playback.alpha(), static_cast<float>(seconds));
    if (parts.devices != nullptr) parts.devices->set_text_input(parts.text_input_area());
    if (detail::Run* run = timeline.run()) run->window().free_mouse(parts.overlay_is_open());
    timeline.window().present();
    timeline.states().services().audio->update();
    return true;
}

Image GameLoop::screenshot() {
    parts_->playback.hide_save_notice();
    // An overlay's windows take a few frames to find their sizes.
    const int frames = parts_->overlay != nullptr ? 3 : 1;
    for (int i = 0; i < frames; ++i) parts_->draw(1, parts_->timeline.states().services().dt);
    return parts_->renderer.read_pixels(nullptr);
}

IPlayback& GameLoop::playback() {
    return parts_->playback;
}

} // namespace septet
