// What a RenderContext does to all that is drawn for a while: transforms, clips and fades.

#include <septet/engine/draw/render_context.hpp>

#include "draw/drawing_tools.hpp"

#include <algorithm>
#include <cmath>

namespace septet {

RenderContext::Scope RenderContext::transformed(const Transform2D& transform) {
    Modifiers inner = modifiers_;
    inner.transform = inner.transform * transform;
    return {*this, inner};
}

RenderContext::Scope RenderContext::faded(float opacity) {
    Modifiers inner = modifiers_;
    inner.opacity *= opacity > 0 ? std::min(opacity, 1.0F) : 0;
    return {*this, inner};
}

RenderContext::Scope RenderContext::clipped(const Rect& box, Space space) {
    const Rect bounds = modifiers_.transform.bounds(box);
    const glm::vec2 whole(pass_.viewport->size);
    const auto pixel_of = [&](glm::vec2 point) {
        const glm::vec2 pixel = glm::floor(point * scale_of(space) - camera_of(space) + 0.5137F); // as quads are
        return glm::ivec2(std::fmin(std::fmax(pixel.x, 0.0F), whole.x), std::fmin(std::fmax(pixel.y, 0.0F), whole.y));
    };
    const glm::ivec2 first = pixel_of(bounds.position);
    const IntRect pixels{first, glm::max(pixel_of(bounds.end()) - first, glm::ivec2(0))};

    std::vector<IntRect>& clips = tools_.clips;
    const IntRect clip = modifiers_.clip == 0 ? pixels : pixels.clipped(clips[modifiers_.clip - 1]);
    if (clips.empty() || clips.back() != clip) clips.push_back(clip);
    Modifiers inner = modifiers_;
    inner.clip = static_cast<std::uint32_t>(clips.size());
    return {*this, inner};
}

void RenderContext::use(const Modifiers& modifiers) {
    modifiers_ = modifiers;
    modified_ = modifiers.opacity < 1 || modifiers.transform != Transform2D{};
}

std::optional<IntRect> RenderContext::scissor_of(std::uint32_t clip) const {
    if (clip == 0) return std::nullopt;
    const IntRect& pixels = tools_.clips[clip - 1];
    return IntRect{pixels.position + pass_.viewport->position, pixels.size};
}

} // namespace septet
