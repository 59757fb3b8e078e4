#include <septet/engine/view/screen.hpp>

#include <septet/engine/assets/image.hpp>
#include <septet/engine/base/error.hpp>
#include <septet/engine/data/visitor.hpp>
#include <septet/engine/view/camera2d.hpp>

#include <fmt/format.h>

namespace septet {

IntRect Screen::viewport(glm::ivec2 drawable) const {
    if (size.x <= 0 || size.y <= 0) throw Error(fmt::format("Screen: its size cannot be {} x {}", size.x, size.y));
    const glm::vec2 room = glm::vec2(drawable) / glm::vec2(size);
    float scale = glm::min(room.x, room.y);
    if (scaling == Scaling::whole && scale >= 1) scale = glm::floor(scale);
    const glm::ivec2 covered = glm::max(glm::ivec2(glm::round(glm::vec2(size) * scale)), glm::ivec2(1));
    return {(drawable - covered) / 2, covered};
}

glm::vec2 Screen::from_drawable(glm::vec2 point, glm::ivec2 drawable) const {
    const IntRect covered = viewport(drawable);
    return (point - glm::vec2(covered.position)) * glm::vec2(size) / glm::vec2(covered.size);
}

bool Screen::has_default_shape() const {
    return size == Screen{}.size && scaling == Screen{}.scaling && !least_size;
}

glm::ivec2 Screen::size_in(glm::vec2 window) const {
    constexpr float most_stretch = 3;
    if (!least_size || !(window.x > 0 && window.y > 0) || !std::isfinite(window.x + window.y)) return size;
    const glm::vec2 least = glm::clamp(*least_size, 1, Image::max_side);
    const glm::vec2 room = window / least;
    return glm::round(least * glm::min(glm::vec2(most_stretch), room / glm::min(room.x, room.y)));
}

void Screen::visit(IVisitor& v) {
    v.field("size", size, {.min = 1});
    v.field("scaling", scaling);
    v.field("background", background);
    v.field("least_size", least_size, {.min = 1, .tooltip = "With this, the size follows the window's shape"});
}

void Camera2D::visit(IVisitor& v) {
    v.field("scroll", scroll);
    v.field("offset", offset);
    v.field("zoom", zoom, {.min = 0.001});
}

} // namespace septet
