#pragma once

#include "device_feed.hpp"
#include "playback.hpp"

#include <septet/engine/platform/renderer.hpp>

namespace septet::detail {

/// What stands between a person and a game that `run` plays: the picture, the devices, and an overlay over both.
class View {
public:
    /// `overlay` may be null. The rest must outlive this.
    View(Timeline& timeline, Playback& playback, IRenderer& renderer, std::unique_ptr<IOverlay> overlay)
        : timeline_(timeline), playback_(playback), renderer_(renderer), overlay_(std::move(overlay)) {}

    /// Reads the devices, moves the game on by so many real seconds, and shows it. False, with no picture, once the
    /// game has ended or the user has quit.
    bool advance(IInputProvider& devices, IWindow& window, double seconds);
    /// The last step as it is, with the overlay.
    Image screenshot();

private:
    bool handle(DeviceEvent event, IWindow& window);
    std::optional<GameView> game_view() const;
    void draw(float alpha, float seconds);

    Timeline& timeline_;
    Playback& playback_;
    IRenderer& renderer_;
    std::unique_ptr<IOverlay> overlay_;
    bool shown_ = false; ///< Whether the game has been drawn yet. It is not, on its way to where `--seek` starts it.
    FullscreenKeys fullscreen_;
    std::vector<DeviceEvent> events_;
};

} // namespace septet::detail
