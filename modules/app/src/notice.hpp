#pragma once

#include <septet/engine/scene/scene.hpp>

namespace septet::detail {

/// A few lines of plain text over the game. It needs no font, so any game can show it.
class Notice {
public:
    Notice();

    void draw(IRenderer& renderer, std::string text);

private:
    std::string text_;
    Scene scene_;
};

} // namespace septet::detail
