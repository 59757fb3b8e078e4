#include "draw/draw_queue.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

namespace septet::detail {
namespace {

/// A number that sorts as the depth does.
std::uint32_t depth_key(float depth) {
    const auto bits = std::bit_cast<std::int32_t>(depth + 0.0F); // the sum turns -0 into 0
    return static_cast<std::uint32_t>(bits ^ ((bits >> 31) | INT32_MIN));
}

/// By their upper halves. A radix sort: stable, linear, and unlike std::stable_sort it allocates nothing.
void sort_by_upper_half(std::vector<std::uint64_t>& items, std::vector<std::uint64_t>& spare, std::uint32_t differing) {
    constexpr int widest_digit = 11;
    const int lowest_bit = std::countr_zero(differing);
    const int bits = static_cast<int>(std::bit_width(differing)) - lowest_bit;
    const int passes = (bits + widest_digit - 1) / widest_digit;
    const int digit_bits = (bits + passes - 1) / passes;
    const std::uint64_t mask = (std::uint64_t{1} << digit_bits) - 1;
    spare.resize(items.size());
    std::array<std::uint32_t, std::size_t{1} << widest_digit> room;
    const std::span starts = std::span(room).first(mask + 1);
    for (int pass = 0; pass < passes; ++pass) {
        const int shift = 32 + lowest_bit + pass * digit_bits;
        std::ranges::fill(starts, 0);
        for (const std::uint64_t item : items) ++starts[item >> shift & mask];
        std::uint32_t total = 0;
        for (std::uint32_t& start : starts) total += std::exchange(start, total);
        for (const std::uint64_t item : items) spare[starts[item >> shift & mask]++] = item;
        items.swap(spare);
    }
}

} // namespace

void DrawQueue::clear() {
    runs_.clear();
    customs_.clear();
    count_ = 0;
    batch_count_ = 0;
}

void DrawQueue::begin_run(int layer, const Material& material) {
    runs_.push_back({layer, material, count_});
}

void DrawQueue::grow() {
    const std::size_t size = std::max<std::size_t>(256, 2 * sprites_.size());
    depths_.resize(size);
    run_of_.resize(size);
    batch_.resize(size);
    sprites_.resize(size);
}

void DrawQueue::add(const DrawOrder& order, std::function<void(IRenderer&)> custom) {
    customs_.push_back(std::move(custom));
    add(order, Material{.custom = static_cast<std::uint32_t>(customs_.size())});
}

void DrawQueue::draw(IRenderer& renderer, const RenderPass& pass) {
    // Whatever a custom call queues is too late for this picture, and must not move the runs from under it.
    drawn_runs_.assign(runs_.begin(), runs_.end());
    std::uint32_t end = count_;
    for (std::size_t i = drawn_runs_.size(); i-- > 0;) drawn_runs_[i].end = std::exchange(end, drawn_runs_[i].first);
    std::ranges::sort(drawn_runs_, {}, [](const Run& run) { return std::tuple(run.layer, run.first); });
    for (auto first = drawn_runs_.begin(); first != drawn_runs_.end();) {
        const auto last =
            std::find_if(first, drawn_runs_.end(), [&](const Run& run) { return run.layer != first->layer; });
        draw_layer(renderer, pass, {first, last});
        first = last;
    }
    flush_batch(renderer, pass);
}

void DrawQueue::sort_by_depth(std::span<const Run> layer) {
    std::size_t count = 0;
    for (const Run& run : layer) count += run.end - run.first;
    order_.resize(count);
    std::uint64_t* next = order_.data();
    const std::uint32_t some_key = depth_key(depths_[layer.front().first]);
    std::uint32_t differing = 0;
    for (const Run& run : layer) {
        for (std::uint32_t call = run.first, end = run.end; call < end; ++call) {
            const std::uint32_t key = depth_key(depths_[call]);
            differing |= key ^ some_key;
            *next++ = std::uint64_t{key} << 32U | call;
        }
    }
    constexpr std::size_t few = 128;
    if (differing == 0 || std::ranges::is_sorted(order_)) return;
    count <= few ? void(std::ranges::sort(order_)) : sort_by_upper_half(order_, spare_, differing);
}

void DrawQueue::draw_layer(IRenderer& renderer, const RenderPass& pass, std::span<const Run> layer) {
    sort_by_depth(layer);
    const bool mixed = std::ranges::any_of(layer, [&](const Run& run) { return run.material != layer[0].material; });
    for (std::uint32_t run = 0; mixed && run < layer.size(); ++run) {
        std::fill(run_of_.begin() + layer[run].first, run_of_.begin() + layer[run].end, run);
    }
    const auto call_at = [this](std::size_t place) { return static_cast<std::uint32_t>(order_[place]); };
    for (std::size_t place = 0, end = 0; place < order_.size(); place = end) {
        const Material& material = layer[mixed ? run_of_[call_at(place)] : 0].material;
        end = mixed ? place + 1 : order_.size();
        while (end < order_.size() && layer[run_of_[call_at(end)]].material == material) ++end;

        if (material != batch_material_) flush_batch(renderer, pass);
        batch_material_ = material;
        if (material.custom != 0) {
            std::exchange(customs_[material.custom - 1], nullptr)(renderer);
            renderer.begin_pass(pass);
            continue;
        }
        // In this order the sprites lie all over the memory, and waiting for each would take most of the time.
        constexpr std::size_t ahead = 24;
        const SpriteInstance* const sprites = sprites_.data();
        SpriteInstance* next = batch_.data() + batch_count_;
        for (std::size_t i = place; i < end; ++i) {
            const SpriteInstance& coming = sprites[call_at(std::min(i + ahead, end - 1))];
            __builtin_prefetch(&coming);
            __builtin_prefetch(&coming.flash);
            *next++ = sprites[call_at(i)];
        }
        batch_count_ += end - place;
    }
}

void DrawQueue::flush_batch(IRenderer& renderer, const RenderPass& pass) {
    if (batch_count_ == 0) return;
    const Material& material = batch_material_;
    renderer.draw_sprites({batch_.data(), std::exchange(batch_count_, 0)},
                          {.transform = projection_2d({glm::vec2(0), glm::vec2(pass.viewport->size)}),
                           .textures = {material.texture == nullptr ? nullptr : &material.texture->on(renderer)},
                           .shader = material.shader,
                           .blend = material.blend});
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
    return disc_.emplace(std::move(image), TextureOptions{.filter = TextureFilter::mipmapped});
}

} // namespace septet::detail
