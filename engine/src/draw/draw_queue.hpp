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
        std::uint32_t custom = 0; ///< One more than an index into `customs_`, for a call that is no sprite.

        bool operator==(const Material&) const = default;
    };

    void clear();
    /// The sprite to fill in, in the viewport's pixels. The reference holds until the next call.
    SpriteInstance& add(const DrawOrder& order, const Material& material) {
        if (runs_.empty() || runs_.back().layer != order.layer || runs_.back().material != material) [[unlikely]] {
            begin_run(order.layer, material);
        }
        if (count_ == sprites_.size()) [[unlikely]]
            grow();
        depths_[count_] = order.depth;
        return sprites_[count_++];
    }
    void add(const DrawOrder& order, std::function<void(IRenderer&)> custom);
    void draw(IRenderer& renderer, const RenderPass& pass);

    /// A white disc, for circles.
    const Texture& disc();

private:
    /// Calls in a row that have one layer and material.
    struct Run {
        int layer;
        Material material;
        std::uint32_t first;
        std::uint32_t end = 0;
    };

    void begin_run(int layer, const Material& material);
    void grow();
    void sort_by_depth(std::span<const Run> layer);
    void draw_layer(IRenderer& renderer, const RenderPass& pass, std::span<const Run> layer);
    void flush_batch(IRenderer& renderer, const RenderPass& pass);

    std::vector<Run> runs_;
    std::vector<Run> drawn_runs_;
    std::vector<std::function<void(IRenderer&)>> customs_;

    // By call, of which there are `count_`. These only grow.
    std::uint32_t count_ = 0;
    std::vector<SpriteInstance> sprites_;
    std::vector<float> depths_;
    std::vector<std::uint32_t> run_of_; ///< Within its layer.

    std::vector<std::uint64_t> order_; ///< Of one layer: the depth above the number of the call.
    std::vector<std::uint64_t> spare_;
    std::vector<SpriteInstance> batch_;
    std::size_t batch_count_ = 0;
    Material batch_material_;
    std::optional<Texture> disc_;
};

} // namespace septet::detail
