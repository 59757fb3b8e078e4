#include "draw/draw_queue.hpp"

#include <bit>
#include <utility>

namespace septet::detail {
namespace {

/// A number that sorts as the layer and then the depth do.
std::uint64_t sort_key(const DrawOrder& order) {
    constexpr std::uint32_t sign = 0x80000000U;
    const auto depth = std::bit_cast<std::uint32_t>(order.depth + 0.0F); // the sum turns -0 into 0
    return std::uint64_t{static_cast<std::uint32_t>(order.layer) ^ sign} << 32U |
           ((depth & sign) != 0 ? ~depth : depth | sign);
}

} // namespace

void DrawQueue::clear() {
    entries_.clear();
    materials_.clear();
    sprites_.clear();
    customs_.clear();
}

void DrawQueue::add(const DrawOrder& order, const Material& material, const SpriteInstance& sprite) {
    if (materials_.empty() || materials_.back() != material) materials_.push_back(material);
    entries_.push_back({sort_key(order), static_cast<std::uint32_t>(sprites_.size()),
                        static_cast<std::uint32_t>(materials_.size() - 1)});
    sprites_.push_back(sprite);
}

void DrawQueue::add(const DrawOrder& order, std::function<void(IRenderer&)> custom) {
    entries_.push_back({sort_key(order), static_cast<std::uint32_t>(customs_.size()), custom_material});
    customs_.push_back(std::move(custom));
}

/// A radix sort: stable, linear, and unlike std::stable_sort it allocates nothing.
void DrawQueue::sort() {
    std::uint64_t differing = 0;
    for (const Entry& entry : entries_) differing |= entry.key ^ entries_.front().key;
    sorted_.resize(entries_.size());
    for (unsigned shift = 0; shift < 64; shift += 8) {
        if ((differing >> shift & 0xFFU) == 0) continue;
        std::array<std::uint32_t, 256> starts{};
        for (const Entry& entry : entries_) ++starts[entry.key >> shift & 0xFFU];
        std::uint32_t total = 0;
        for (std::uint32_t& start : starts) total += std::exchange(start, total);
        for (const Entry& entry : entries_) sorted_[starts[entry.key >> shift & 0xFFU]++] = entry;
        entries_.swap(sorted_);
    }
}

void DrawQueue::draw(IRenderer& renderer, const RenderPass& pass) {
    sort();
    DrawState state{.transform = projection_2d({glm::vec2(0), glm::vec2(pass.viewport->size)})};
    for (std::size_t next = 0; next < sorted_.size();) {
        if (entries_[next].material == custom_material) {
            std::exchange(customs_[entries_[next++].index], nullptr)(renderer);
            renderer.begin_pass(pass);
            continue;
        }
        const Material material = materials_[entries_[next].material];
        batch_.clear();
        for (; next < sorted_.size(); ++next) {
            const Entry& entry = entries_[next];
            if (entry.material == custom_material || materials_[entry.material] != material) break;
            batch_.push_back(sprites_[entry.index]);
        }
        state.textures[0] = material.texture == nullptr ? nullptr : &material.texture->on(renderer);
        state.shader = material.shader;
        state.blend = material.blend;
        renderer.draw_sprites(batch_, state);
    }
}

const Texture& DrawQueue::disc() {
    if (disc_) return *disc_;
    constexpr int radius = 128;
    Image image(glm::ivec2(2 * radius));
    for (int y = 0; y < 2 * radius; ++y) {
        for (int x = 0; x < 2 * radius; ++x) {
            image.at({x, y}) = colors::white.faded(radius - glm::length(glm::vec2(x, y) + 0.5F - float{radius}));
        }
    }
    return disc_.emplace(std::move(image), TextureOptions{.filter = Filter::mipmapped});
}

} // namespace septet::detail
