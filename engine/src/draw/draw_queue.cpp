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
    const std::size_t mask = (std::size_t{1} << digit_bits) - 1;
    spare.resize(items.size());
    std::array<std::uint32_t, std::size_t{1} << widest_digit> room;
    const std::span starts = std::span(room).first(mask + 1);
    for (int pass = 0; pass < passes; ++pass) {
        const int shift = 32 + lowest_bit + pass * digit_bits;
        const auto digit_of = [=](std::uint64_t item) { return static_cast<std::size_t>(item >> shift) & mask; };
        std::ranges::fill(starts, 0);
        for (const std::uint64_t item : items) ++starts[digit_of(item)];
        std::uint32_t total = 0;
        for (std::uint32_t& start : starts) total += std::exchange(start, total);
        for (const std::uint64_t item : items) spare[starts[digit_of(item)]++] = item;
        items.swap(spare);
    }
}

} // namespace

void DrawQueue::clear() {
    runs_.clear();
    customs_.clear();
    corners_.clear();
    count_ = 0;
}

void DrawQueue::begin_run(const DrawOrder& order, const Material& material) {
    runs_.push_back({order.layer, order.space, Kind::quads, material, count_});
}

void DrawQueue::grow() {
    const std::size_t size = std::max<std::size_t>(256, 2 * sprites_.size());
    depths_.resize(size);
    run_of_.resize(size);
    sprites_.resize(size);
}

void DrawQueue::add_alone(const DrawOrder& order, const Material& material, Kind kind, IndexRange items) {
    begin_run(order, material);
    add(order, material);
    runs_.back().kind = kind;
    runs_.back().items = items;
}

void DrawQueue::add_custom(const DrawOrder& order, std::function<void(IRenderer&)> custom) {
    add_alone(order, {}, Kind::custom, {static_cast<std::uint32_t>(customs_.size()), 1});
    customs_.push_back(std::move(custom));
}

void DrawQueue::add_triangles(const DrawOrder& order, const Material& material,
                              FunctionRef<void(std::vector<MeshVertex>&)> append_corners) {
    const auto first = static_cast<std::uint32_t>(corners_.size());
    append_corners(corners_);
    add_alone(order, material, Kind::triangles, {first, static_cast<std::uint32_t>(corners_.size()) - first});
}

bool DrawQueue::has_normal_maps() const {
    return std::ranges::any_of(drawn_runs_, [](const Run& run) {
        return run.material.shading != nullptr && run.material.shading->normal_map;
    });
}

void DrawQueue::sort(const RenderContext& context) {
    // Whatever a custom call queues is too late for this picture, and must not move the runs from under it.
    drawn_runs_.assign(runs_.begin(), runs_.end());
    std::uint32_t end = count_;
    for (std::size_t i = drawn_runs_.size(); i-- > 0;) drawn_runs_[i].end = std::exchange(end, drawn_runs_[i].first);
    std::erase_if(drawn_runs_,
                  [&](const Run& run) { return !context.shows({.layer = run.layer, .space = run.space}); });
    std::ranges::sort(drawn_runs_, {}, [](const Run& run) { return std::tuple(run.layer, run.first); });
    undrawn_ = drawn_runs_;
}

void DrawQueue::draw_up_to(int last_layer, Batcher& batcher, const RenderContext& context) {
    while (!undrawn_.empty() && undrawn_.front().layer <= last_layer) {
        const int layer = undrawn_.front().layer;
        const auto next = std::ranges::find_if(undrawn_, [layer](const Run& run) { return run.layer != layer; });
        batcher.enter_layer(layer);
        draw_layer({undrawn_.begin(), next}, batcher, context);
        undrawn_ = {next, undrawn_.end()};
    }
    batcher.finish();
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

void DrawQueue::draw_layer(std::span<const Run> layer, Batcher& batcher, const RenderContext& context) {
    sort_by_depth(layer);
    const auto quads_of = [](const Material& material, const Run& run) {
        return run.kind == Kind::quads && run.material == material;
    };
    const bool mixed = !std::ranges::all_of(layer, [&](const Run& run) { return quads_of(layer[0].material, run); });
    for (std::uint32_t run = 0; mixed && run < layer.size(); ++run) {
        std::fill(run_of_.data() + layer[run].first, run_of_.data() + layer[run].end, run);
    }
    const auto call_at = [this](std::size_t place) { return static_cast<std::uint32_t>(order_[place]); };
    for (std::size_t place = 0, end = 0; place < order_.size(); place = end) {
        const Run& run = layer[mixed ? run_of_[call_at(place)] : 0];
        end = mixed ? place + 1 : order_.size();
        if (run.kind == Kind::custom) {
            batcher.flush();
            std::exchange(customs_[run.items.first], nullptr)(context.renderer());
            context.renderer().begin_pass(context.pass());
            continue;
        }
        if (run.kind == Kind::triangles) {
            batcher.add_triangles(run.material, std::span(corners_).subspan(run.items.first, run.items.count));
            continue;
        }
        while (end < order_.size() && quads_of(run.material, layer[run_of_[call_at(end)]])) ++end;
        // In this order the sprites lie all over the memory, and waiting for each would take most of the time.
        constexpr std::size_t ahead = 24;
        const SpriteInstance* const sprites = sprites_.data();
        SpriteInstance* next = batcher.add_quads(run.material, end - place);
        for (std::size_t i = place; i < end; ++i) {
            const SpriteInstance& coming = sprites[call_at(std::min(i + ahead, end - 1))];
            __builtin_prefetch(&coming);
            __builtin_prefetch(&coming.flash);
            *next++ = sprites[call_at(i)];
        }
    }
}

} // namespace septet::detail
