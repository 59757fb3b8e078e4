#include "light/shadow_map.hpp"

#include <algorithm>

namespace septet::pixel {

template <class Meet> void ShadowMap::trace(glm::vec2 from, glm::vec2 to, int side, const Meet& meet) {
    const float half = static_cast<float>(side) / 2;
    const float twice_area = cross(from, to);
    for (int quarter = 0; quarter < 4; ++quarter) {
        // The direction (1, t) meets the edge if it is clockwise of one end and anticlockwise of the other.
        float low = -1;
        float high = 1;
        const auto require = [&](float factor, float least) { // factor * t >= least
            if (factor > 0) low = std::max(low, least / factor);
            if (factor < 0) high = std::min(high, least / factor);
            if (factor == 0 && least > 0) high = -2;
        };
        require(from.x, from.y);
        require(-to.x, -to.y);
        if (low <= high) {
            const glm::vec2 slope = (to - from) / twice_area;
            const int last = static_cast<int>(std::floor((high + 1) * half - 0.5F));
            for (int i = static_cast<int>(std::ceil((low + 1) * half - 0.5F)); i <= last; ++i) {
                const float t = (static_cast<float>(i) + 0.5F) / half - 1;
                meet(static_cast<std::size_t>(quarter) * static_cast<std::size_t>(side) + static_cast<std::size_t>(i),
                     slope.y - t * slope.x);
            }
        }
        from = {from.y, -from.x};
        to = {to.y, -to.x};
    }
}

ShadowMap::Run ShadowMap::add(const Circle& light, float pixels, std::span<const Ray> edges, float wall_depth) {
    // A texel is then a pixel wide at the light's rim.
    const int side = 2 * static_cast<int>(glm::clamp(std::ceil(pixels), 8.0F, float{width} / 8));
    const auto count = static_cast<std::size_t>(side) * 4;
    entry_nearness_.assign(count, 0);
    exit_nearness_.assign(count, 0);
    back_edges_.clear();
    const Rect bounds = light.bounds();
    for (const Ray& edge : edges) {
        if (!overlaps(Rect::between(edge.from, edge.to), bounds)) continue;
        const Ray seen{(edge.from - light.center) / light.radius, (edge.to - light.center) / light.radius};
        const float turn = cross(seen.from, seen.to);
        if (turn > 0) back_edges_.push_back(seen);
        if (!(turn < 0)) continue;
        trace(seen.to, seen.from, side,
              [this](std::size_t i, float nearness) { entry_nearness_[i] = std::max(entry_nearness_[i], nearness); });
    }
    for (const Ray& edge : back_edges_) {
        trace(edge.from, edge.to, side, [this](std::size_t i, float nearness) {
            // With a margin, since the two sides of a thin occluder are the same line.
            const bool behind_entry = nearness <= entry_nearness_[i] * 1.0001F;
            exit_nearness_[i] = std::max(exit_nearness_[i], behind_entry ? nearness : 0);
        });
    }

    if (next_.x + 4 * side > width) next_ = {0, next_.y + 1};
    if (next_.y >= image_.size().y) {
        Image taller({width, std::max(2 * image_.size().y, 4)});
        std::ranges::copy(image_.pixels(), taller.pixels().begin());
        image_ = std::move(taller);
    }
    Color* const texels = &image_.at(next_);
    const float reach = std::max(wall_depth, 0.0F) / light.radius;
    for (std::size_t i = 0; i < count; ++i) {
        constexpr float deepest = 0xffff;
        const float entry = 1 / std::max(entry_nearness_[i], 1.0F);
        const float end = std::min(entry + reach, 1 / std::max(exit_nearness_[i], 1.0F));
        const auto first = static_cast<std::uint32_t>(static_cast<int>(entry * deepest));
        const auto last = static_cast<std::uint32_t>(static_cast<int>(end * deepest));
        texels[i] = {static_cast<std::uint8_t>(first >> 8U), static_cast<std::uint8_t>(first),
                     static_cast<std::uint8_t>(last >> 8U), static_cast<std::uint8_t>(last)};
    }
    return {std::exchange(next_, {next_.x + 4 * side, next_.y}), side};
}

const ITexture& ShadowMap::upload(IRenderer& renderer) {
    if (texture_ && texture_->size() == image_.size()) {
        texture_->update(image_, {});
    } else {
        texture_ = renderer.create_texture(image_, {});
    }
    return *texture_;
}

} // namespace septet::pixel
