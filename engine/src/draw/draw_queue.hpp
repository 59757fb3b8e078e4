#pragma once

#include <septet/engine/draw/render_context.hpp>

namespace septet::detail {

/// What one picture has been asked to draw. A scene keeps it from picture to picture, for its memory.
class DrawQueue {
public:
    /// What neighbours must share to go into one draw call.
    struct Material {
        const Texture* texture = nullptr;
        const IShader* shader = nullptr;
        Blend blend = Blend::alpha;

        bool operator==(const Material&) const = default;
    };

    void clear();
    /// The sprite is in the viewport's pixels.
    void add(const DrawOrder& order, const Material& material, const SpriteInstance& sprite);
    void add(const DrawOrder& order, std::function<void(IRenderer&)> custom);
    void draw(IRenderer& renderer, const RenderPass& pass);

    /// A white disc, for circles.
    const Texture& disc();

private:
    struct Entry {
        std::uint64_t key;
        std::uint32_t index;
        std::uint32_t material; ///< `custom_material` if `index` is into `customs_`.
    };
    static constexpr std::uint32_t custom_material = UINT32_MAX;

    void sort();

    std::vector<Entry> entries_;
    std::vector<Entry> sorted_;
    std::vector<Material> materials_;
    std::vector<SpriteInstance> sprites_;
    std::vector<std::function<void(IRenderer&)>> customs_;
    std::vector<SpriteInstance> batch_;
    std::optional<Texture> disc_;
};

} // namespace septet::detail
