#include "notice.hpp"

#include <septet/engine/platform/renderer.hpp>
#include <septet/engine/view/screen.hpp>

namespace septet::detail {

Notice::Notice() {
    scene_.add_system("Notice", Pass::render, [this](const Scene& scene, RenderContext& /*context*/) {
        scene.debug().text(glm::vec2(scene.singleton<Screen>().size) * glm::vec2(0.5F, 0.3F), text_, colors::white);
    });
}

void Notice::draw(IRenderer& renderer, std::string text) {
    text_ = std::move(text);
    scene_.singleton<Screen>() = {.size = renderer.size(), .background = colors::transparent};
    scene_.render(renderer, {.debug_draw = true});
}

} // namespace septet::detail
