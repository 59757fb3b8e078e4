#pragma once

#include "draw/batcher.hpp"

namespace septet::detail {

/// What one picture has been asked to draw, and the order of it.
class DrawQueue {
public:
    void clear();
    /// The sprite to fill in, in the viewport's pixels. The reference holds until the next call.
    [[gnu::always_inline]] SpriteInstance& add(const DrawOrder& order, const Material& material) {
        if (runs_.empty() || !runs_.back().takes(order, material)) [[unlikely]]
            begin_run(order, material);
        if (count_ == sprites_.size()) [[unlikely]]
            grow();
        depths_[count_] = order.depth;
        return sprites_[count_++];
    }
    void add_triangles(const DrawOrder& order, const Material& material,
                       FunctionRef<void(std::vector<MeshVertex>&)> append_corners);
    void add_custom(const DrawOrder& order, std::function<void(IRenderer&)> custom);

    /// Ends the queue, and drops what the context does not show.
    void sort(const RenderContext& context);
    /// Goes on from where the last call ended.
    void draw_up_to(int last_layer, Batcher& batcher, const RenderContext& context);
    /// After `sort`.
    bool has_normal_maps() const;

private:
    enum class Kind : std::uint8_t { quads, triangles, custom };

    /// Quads in a row that have one layer, space and material, or one call of another kind.
    struct Run {
        int layer;
        Space space;
        Kind kind;
        Material material;
        std::uint32_t first;
        std::uint32_t end = 0;
        IndexRange items{}; ///< Of `corners_` or `customs_`.

        bool takes(const DrawOrder& order, const Material& other) const {
            return layer == order.layer && space == order.space && kind == Kind::quads && material == other;
        }
    };

    void begin_run(const DrawOrder& order, const Material& material);
    void add_alone(const DrawOrder& order, const Material& material, Kind kind, IndexRange items);
    void grow();
    void sort_by_depth(std::span<const Run> layer);
    void draw_layer(std::span<const Run> layer, Batcher& batcher, const RenderContext& context);

    std::vector<Run> runs_;
    std::vector<Run> drawn_runs_;
    std::span<const Run> undrawn_;
    std::vector<std::function<void(IRenderer&)>> customs_;
    std::vector<MeshVertex> corners_;

    // By call, of which there are `count_`. These only grow.
    std::uint32_t count_ = 0;
    std::vector<SpriteInstance> sprites_;
    std::vector<float> depths_;
    std::vector<std::uint32_t> run_of_; ///< Within its layer.

    std::vector<std::uint64_t> order_; ///< Of one layer: the depth above the number of the call.
    std::vector<std::uint64_t> spare_;
};

} // namespace septet::detail
