#include "view.hpp"

namespace septet::detail {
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

bool View::advance(IInputProvider& devices, IWindow& window, double seconds) {
    events_.clear();
    devices.poll(events_);
    for (DeviceEvent& event : events_) {
        if (!handle(std::move(event), window)) return false;
    }
    playback_.forgive_edits(overlay_ != nullptr); // which can show the problem
    if (!playback_.advance(seconds)) return false;
    if (timeline_.replaying() && !timeline_.seeking() && timeline_.frame() == timeline_.last_frame())
        timeline_.drop_future(); // Nobody holds the keys that the recording ends with.

    draw(playback_.alpha(), static_cast<float>(seconds));
    timeline_.take().window().free_mouse(overlay_ && overlay_->is_open());
    window.present();
    timeline_.states().services().audio->update();
    return true;
}

bool View::handle(DeviceEvent event, IWindow& window) {
    if (fullscreen_.handle(event, window)) return true;
    if (overlay_ && overlay_->handle(event) && !is_release(event)) return true;
    if (std::holds_alternative<device::QuitAsked>(event)) return false;
    if (timeline_.seeking() && !is_release(event)) return true;

    const bool mouse_is_lent = overlay_ && overlay_->is_open() && timeline_.take().window().wants_relative_mouse();
    if (mouse_is_lent && std::holds_alternative<device::MouseMoved>(event)) return true;
    if (timeline_.replaying() && is_play(event, timeline_.take().input())) timeline_.drop_future();

    glm::ivec2 drawable = renderer_.size();
    if (const auto pane = game_view()) {
        drawable = pane->target->color().size();
        if (auto* mouse = std::get_if<device::MouseMoved>(&event))
            mouse->position = (mouse->position - pane->area.position) * glm::vec2(drawable) / pane->area.size;
    }
    feed(timeline_.states(), std::move(event), drawable);
    return true;
}

std::optional<GameView> View::game_view() const {
    const std::optional<GameView> pane = overlay_ ? overlay_->game_view() : std::nullopt;
    return pane && pane->target != nullptr && !pane->area.empty() ? pane : std::nullopt;
}

void View::draw(float alpha, float seconds) {
    StateStack& states = timeline_.states();
    const bool debug = states.services().debug_draw || (overlay_ && overlay_->wants_debug_draw());
    const std::optional<GameView> pane = game_view();
    shown_ = shown_ || !timeline_.seeking();
    const RenderOptions options{.alpha = alpha, .target = pane ? pane->target : nullptr, .debug_draw = debug};
    if (shown_) playback_.draw_forgiving([&] { states.render(renderer_, options); });
    if (pane || !shown_) renderer_.begin_pass({.clear_color = colors::black});
    if (overlay_) overlay_->draw(playback_, renderer_, seconds);
    const std::optional<float> progress = playback_.seek_progress();
    if (progress && !(overlay_ && overlay_->is_open())) draw_progress_bar(renderer_, *progress);
}

Image View::screenshot() {
    // An overlay's windows take a few pictures to find their sizes.
    const int pictures = overlay_ ? 3 : 1;
    for (int i = 0; i < pictures; ++i) draw(1, timeline_.states().services().dt);
    return renderer_.read_pixels(nullptr);
}

} // namespace septet::detail
