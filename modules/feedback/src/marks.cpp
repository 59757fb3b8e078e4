#include <septet/feedback/marks.hpp>

#include <septet/engine/scene/scene.hpp>

#include <algorithm>
#include <bit>

namespace septet::feedback {
namespace {

/// Scene component: the latest so many marks of one kind.
template <class Mark, std::size_t Capacity> class Marks {
public:
    void add(const Scene& scene, const Mark& mark) { entries_[added_++ % Capacity] = {mark, scene.time()}; }

    /// Calls `fn(mark, progress)`, with a progress from 0 to 1, for those younger than `seconds`.
    template <class Fn> void each(const Scene& scene, const RenderContext& context, float seconds, Fn fn) const {
        const float early = (1 - context.alpha()) * scene.dt();
        for (const auto& [mark, made] : std::span(entries_).first(std::min(added_, Capacity))) {
            const float age = static_cast<float>(scene.time() - made) - early;
            if (age < seconds) fn(mark, std::max(age, 0.0F) / seconds);
        }
    }

private:
    std::array<std::pair<Mark, double>, Capacity> entries_{};
    std::size_t added_ = 0;
};

struct Ring {
    Circle circle;
    Color color;
};
struct Lightning {
    Ray ray;
    Color color;
};
using Rings = Marks<Ring, 32>;
using Lightnings = Marks<Lightning, 96>;

constexpr float ring_seconds = 0.35F;
constexpr float lightning_seconds = 0.2F;

void draw_ring(RenderContext& context, const Ring& ring, float progress) {
    const float left = 1 - progress;
    const Circle grown{ring.circle.center, ring.circle.radius * (1 - 0.6F * left * left * left)};
    context.fill(grown, ring.color.faded(0.3F * left), {layers::shadows - 1});
    context.outline(grown, ring.color.faded(left), 1 + std::floor(3 * left), {layers::effects - 1});
    context.outline(grown, colors::white.faded(left * left), 1, {layers::effects - 1});
}

void draw_lightning(RenderContext& context, const Lightning& lightning, float progress) {
    constexpr float piece_length = 9;
    const glm::vec2 way = lightning.ray.to - lightning.ray.from;
    const glm::vec2 across = direction_of(glm::vec2(-way.y, way.x));
    const int pieces = static_cast<int>(std::clamp(glm::length(way) / piece_length, 2.0F, 32.0F));
    // Seeded by its place, so that it keeps its shape from frame to frame, and changes it once.
    const std::uint64_t seed = std::bit_cast<std::uint32_t>(lightning.ray.to.x) + (progress < 0.5F ? 0U : 1U);
    for (const bool core : {false, true}) {
        Random kinks(seed);
        glm::vec2 from = lightning.ray.from;
        for (int i = 1; i <= pieces; ++i) {
            const float kink = i < pieces ? kinks.real(-4, 4) : 0;
            const glm::vec2 to =
                lightning.ray.from + way * (static_cast<float>(i) / static_cast<float>(pieces)) + across * kink;
            const Color color = core ? colors::white : lightning.color.faded(0.7F);
            context.line(from, to, color.faded(1 - progress * progress), core ? 1 : 3, {layers::effects});
            from = to;
        }
    }
}

} // namespace

void show_ring(Scene& scene, const Circle& circle, Color color) {
    scene.singleton<Rings>().add(scene, {circle, color});
}

void show_lightning(Scene& scene, glm::vec2 from, glm::vec2 to, Color color) {
    scene.singleton<Lightnings>().add(scene, {{from, to}, color});
}

void MarkSystem::render(const Scene& scene, RenderContext& context) {
    scene.singleton<Rings>().each(scene, context, ring_seconds,
                                  [&](const Ring& ring, float progress) { draw_ring(context, ring, progress); });
    scene.singleton<Lightnings>().each(scene, context, lightning_seconds, [&](const Lightning& one, float progress) {
        draw_lightning(context, one, progress);
    });
}

} // namespace septet::feedback
