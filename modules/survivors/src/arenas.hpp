#pragma once

#include <septet/engine/input/intent.hpp>
#include <septet/engine/scene/scene.hpp>
#include <septet/engine/view/viewport.hpp>

#include <algorithm>

namespace septet::survivors {

/// What the camera shows; in split screen, as much as that round each player.
class Arenas {
public:
    explicit Arenas(const Scene& scene) : rects_{scene.singleton<Camera2D>().view(scene.singleton<Screen>())} {
        if (!scene.singleton<SplitScreen>().enabled || scene.count<Player>() < 2) return;
        count_ = 0;
        scene.each<Player>([&](const Entity& player, const Player&) {
            if (count_ < rects_.size()) rects_[count_++] = Rect::centered(player.position, rects_[0].size);
        });
    }

    std::span<const Rect> all() const { return std::span(rects_).first(count_); }
    bool contain(glm::vec2 point, float margin = 0) const {
        return std::ranges::any_of(all(),
                                   [&](const Rect& rect) { return rect.grown(glm::vec2(margin)).contains(point); });
    }

private:
    std::array<Rect, SplitScreen::max_panes> rects_;
    std::size_t count_ = 1;
};

} // namespace septet::survivors
