#include "gui/cursor.hpp"

#include <septet/engine/scene/scene.hpp>
#include <septet/engine/view/screen.hpp>
#include <septet/ui/theme.hpp>

#include <algorithm>

namespace septet::ui {
namespace {

/// Session data: what the window was last given.
struct ShownCursor {
    static constexpr Storage storage = Storage::transient;

    CursorShape shape = CursorShape::arrow;
    const Texture* texture = nullptr;
    IntRect source{};
    glm::ivec2 hotspot{};
    int zoom = 0; ///< Zero until it has been given any.

    bool operator==(const ShownCursor&) const = default;
};

Image enlarged(const Image& image, const IntRect& part, int zoom) {
    Image large(part.size * zoom);
    for (int y = 0; y < large.size().y; ++y)
        for (int x = 0; x < large.size().x; ++x) large.at({x, y}) = image.at(part.position + glm::ivec2(x, y) / zoom);
    return large;
}

} // namespace

void show_cursor(Scene& scene, CursorShape shape) {
    const Cursors& all = scene.session<Theme>().cursors;
    const std::array pictures{&all.arrow, &all.hand, &all.text, &all.move};
    const CursorPicture* own = pictures.at(static_cast<std::size_t>(shape));
    if (!own->texture) own = &all.arrow;

    ShownCursor wanted{.shape = shape, .zoom = 1};
    if (own->texture) {
        const auto& screen = scene.singleton<Screen>();
        const IntRect whole{{}, own->texture->size()};
        const int zoom = screen.viewport(scene.window().size()).size.y / std::max(screen.size.y, 1);
        wanted = {CursorShape::arrow, own->texture.get(), own->source.empty() ? whole : own->source.clipped(whole),
                  own->hotspot, std::clamp(zoom, 1, 8)};
    }
    if (std::exchange(scene.session<ShownCursor>(), wanted) == wanted) return;
    scene.window().set_cursor({wanted.shape,
                               own->texture ? enlarged(own->texture->image(), wanted.source, wanted.zoom) : Image(),
                               wanted.hotspot * wanted.zoom});
}

} // namespace septet::ui
